// GLSL with an effect's header, for CodeMirror, in the colours of styles/dialogs.css.

import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { KEYWORDS, TYPES } from "../views/glsl-words";

const language = StreamLanguage.define<{ within: "code" | "line" | "block" }>({
  startState: () => ({ within: "code" }),
  languageData: {
    commentTokens: { line: "//", block: { open: "/*", close: "*/" } },
  },
  token(stream, state) {
    if (stream.sol() && state.within === "line") state.within = "code";
    if (state.within === "line") {
      if (stream.match(/^@\w+/)) return "meta";
      stream.skipToEnd();
      return "comment";
    }
    if (state.within === "block" || stream.match("/*")) {
      state.within = stream.match(/^.*?\*\//) ? "code" : "block";
      if (state.within === "block") stream.skipToEnd();
      return "comment";
    }
    if (stream.match(/^\/\/\s*/)) {
      state.within = "line";
      return "comment";
    }
    if (stream.match(/^\.?\d[\w.]*/)) return "number";
    if (stream.match(/^#\w+/)) return "keyword";
    if (!stream.match(/^\w+/)) {
      stream.next();
      return null;
    }
    const word = stream.current();
    if (TYPES.test(word)) return "typeName";
    if (KEYWORDS.test(word)) return "keyword";
    return stream.peek() === "(" ? "variableName.function" : null;
  },
});

const colors = HighlightStyle.define([
  { tag: tags.comment, color: "var(--code-comment)" },
  { tag: [tags.keyword, tags.meta], color: "var(--code-keyword)" },
  { tag: tags.typeName, color: "var(--code-type)" },
  { tag: tags.function(tags.variableName), color: "var(--accent)" },
  { tag: tags.number, color: "var(--code-number)" },
]);

const theme = EditorView.theme(
  {
    "&": { height: "100%" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: "inherit" },
    ".cm-content": { padding: "10px 0", caretColor: "var(--accent)" },
    ".cm-gutters": { border: "none", background: "var(--backdrop)", color: "var(--code-comment)" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "#ffffff0a" },
    // Its own marks are pictures at data: addresses, which the page's policy forbids.
    ".cm-lintRange-error": {
      backgroundImage: "none",
      textDecoration: "underline wavy var(--fault)",
    },
    ".cm-lint-marker-error": {
      content: "normal",
      background: "var(--fault)",
      borderRadius: "50%",
      scale: "0.6",
    },
    ".cm-tooltip": { border: "1px solid var(--line)", background: "var(--panel)" },
  },
  { dark: true },
);

export const glsl: Extension = [language, syntaxHighlighting(colors), theme];
