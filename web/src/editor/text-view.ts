// CodeMirror, set up for one effect's file.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentUnit } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { glsl } from "./glsl";

/** Left to itself, Chromium keeps the colour of the old text in a style that the policy forbids. */
const typingOverSelections = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), {
      userEvent: "input.type",
      scrollIntoView: true,
    });
    return true;
  },
});

/** The page opens a dropped file, so its text is not to be put in as well. */
const leavingFiles = EditorView.domEventHandlers({
  drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
});

export class TextView {
  private readonly view: EditorView;
  private readonly extensions: Extension;

  /** `typed` is called after each change by the user. */
  constructor(host: HTMLElement, typed: () => void) {
    this.extensions = [
      lintGutter(),
      lineNumbers(),
      history(),
      bracketMatching(),
      highlightActiveLine(),
      indentUnit.of("    "),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      glsl,
      typingOverSelections,
      leavingFiles,
      EditorView.contentAttributes.of({ "aria-label": "The effect's code", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && typed()),
    ];
    // In a shadow tree it styles itself without a <style>, which the page's policy forbids.
    const root = host.attachShadow({ mode: "open" });
    this.view = new EditorView({ root, parent: root });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** The text's own history starts afresh. */
  show(text: string): void {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
  }

  focusLine(number: number): void {
    const { from } = this.line(number);
    this.view.dispatch({
      selection: { anchor: from },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    this.view.focus();
  }

  /** Without a line, it clears the mark. */
  markFault(number: number | undefined, message: string): void {
    const line = number === undefined ? undefined : this.line(number);
    const marks = line
      ? [{ from: line.from, to: line.to, severity: "error" as const, message }]
      : [];
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  private line(number: number): { from: number; to: number } {
    const { doc } = this.view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }
}
