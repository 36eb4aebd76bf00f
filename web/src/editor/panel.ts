// The editor's panel. It shows the selected effect's file, and the picture follows what is typed.

import { deflateSync, strToU8 } from "fflate";
import { button, byId, element, onClick } from "../dom";
import type { Engine } from "../engine/engine";
import type { Effect } from "../engine/state";
import { save } from "../export/files";
import { warn } from "../notice";
import { ofTab, recall, remember } from "../preferences";
import { closeDialogs, openDialog } from "../views/popups";
import { asOwnCode } from "./own-code";
import { STARTERS } from "./starters";
import { TextView } from "./text-view";

const TYPING_MS = 120;
/** After a pause this long, further typing is another step to undo. */
const STEP_MS = 1500;

const AT_A_LINE = /^[\w-]+\.glsl:(\d+): (.*)$/s;

/** It stands in the stack for code that does not compile yet. */
const PLACEHOLDER = `// @title Draft
// @summary Leaves the picture as it is, until the code's mistake is mended.
// @category tone
// @stage point keep

vec4 keep(vec4 color, ivec2 cell) { return color; }
`;

/** As a link's `def=` holds it. */
function packed(text: string): string {
  const bytes = Array.from(deflateSync(strToU8(text), { level: 9 }), (byte) =>
    String.fromCharCode(byte),
  );
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

class Panel {
  private readonly view = new TextView(byId("editor-text"), () => this.typed());
  /** The layer whose file is on show, and the code that it draws with. */
  private shown: { layer: number; code: string } | undefined;
  private faultLine: number | undefined;
  private typing = false;
  private applying = false;
  private stepEnd = 0;

  constructor(private readonly engine: Engine) {
    onClick("editor-done", () => this.close());
    onClick("editor-save", () => this.saveFile());
    onClick("editor-status", () => this.faultLine && this.view.focusLine(this.faultLine));
    engine.subscribe(() => this.follow());
  }

  /** `draft` is text with a mistake, to be shown in place of the effect's own. */
  open(draft?: string): void {
    closeDialogs();
    document.documentElement.toggleAttribute("data-editing", true);
    this.follow();
    if (draft) {
      this.view.show(draft);
      this.keepDraft();
      this.apply();
    }
    // The header has been read under "How it works", so the cursor starts at the code.
    const code = this.view.text.split("\n").findIndex((line) => /^\w/.test(line));
    if (this.shown) this.view.focusLine(this.faultLine ?? code + 1);
  }

  private close(): void {
    document.documentElement.removeAttribute("data-editing");
    byId("explain").focus();
  }

  private get effect(): Effect | undefined {
    const effect = this.engine.state.stack[this.engine.state.selection.layer];
    return effect?.origin === "preset" ? undefined : effect;
  }

  private follow(): void {
    if (!("editing" in document.documentElement.dataset)) return;
    const { effect, engine } = this;
    const { layer } = engine.state.selection;
    byId("editor-title").textContent = effect?.title ?? "Code";
    byId("editor").toggleAttribute("data-empty", !effect);
    const last = this.shown;
    this.shown = effect && { layer, code: effect.code };
    if (!effect || this.applying || (last?.layer === layer && last.code === effect.code)) return;

    // Text with a mistake is in no document, so the tab keeps it, beside the code that it began as.
    const draft = recall(`draft ${effect.code}`, ofTab);
    this.view.show(draft || engine.page.effectSource(layer));
    this.report("");
    if (draft) this.typed();
  }

  private keepDraft(): void {
    if (this.shown) remember(`draft ${this.shown.code}`, this.view.text, ofTab);
  }

  private typed(): void {
    this.keepDraft();
    if (this.typing) return;
    this.typing = true;
    void this.engine.busy(
      new Promise((resume) => setTimeout(resume, TYPING_MS)).then(() => this.apply()),
    );
  }

  private apply(): void {
    const { engine, shown } = this;
    this.typing = false;
    if (!shown) return;
    this.applying = true;
    const fault = asOwnCode(() =>
      engine.attempt("rewriteEffect", shown.layer, packed(this.view.text)),
    );
    this.applying = false;
    this.report(fault);
    if (!fault) remember(`draft ${shown.code}`, "", ofTab);
    clearTimeout(this.stepEnd);
    this.stepEnd = window.setTimeout(() => engine.command("endGesture"), STEP_MS);
  }

  private report(fault: string): void {
    const [, line, cause = fault] = fault.match(AT_A_LINE) ?? [];
    this.faultLine = line ? Number(line) : undefined;
    this.view.markFault(this.faultLine, cause);
    const status = byId("editor-status");
    status.className = fault ? "error" : "muted";
    status.textContent = fault
      ? `${line ? `Line ${line}: ` : ""}${cause}. The last good version is on show.`
      : "The picture follows as you type, and the link carries your code.";
  }

  private saveFile(): void {
    save(new Blob([this.view.text], { type: "text/plain" }), `${this.effect?.id}.glsl`);
  }
}

let panel: Panel | undefined;

/** On the selected effect. */
export function openEditor(engine: Engine, draft?: string): void {
  panel ??= new Panel(engine);
  panel.open(draft);
}

/** Adds an effect from its file's text. `name` is for a message. */
export function addEffect(engine: Engine, text: string, name: string): void {
  const add = (code: string): string =>
    asOwnCode(() => engine.attempt("addWrittenEffect", packed(code)));
  const fault = add(text);
  const refusal = AT_A_LINE.test(fault) ? add(PLACEHOLDER) : fault;
  if (refusal) warn(`“${name}” was not opened: ${refusal}`);
  else openEditor(engine, fault && text);
}

export function chooseStarter(engine: Engine): void {
  const choices = STARTERS.map(({ title, summary, text }) =>
    button(
      { "data-starter": title },
      () => addEffect(engine, text, title),
      element("strong", {}, title),
      element("span", { class: "muted" }, summary),
    ),
  );
  byId("starters").replaceChildren(...choices);
  openDialog("starter-dialog");
}
