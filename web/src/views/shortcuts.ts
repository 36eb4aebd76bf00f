// Keyboard shortcuts, and their list under "?".

import { byId, element } from "../dom";
import type { Engine } from "../engine/engine";

interface Shortcut {
  shown: string;
  does: string;
  /** KeyboardEvent.key in lower case, after "mod+" for Ctrl or Command and then "shift+". */
  keys: string[];
  run(key: string): void;
}

const PAN_STEP = 60;

function shortcutsOf(engine: Engine): Shortcut[] {
  const clicks = (shown: string, does: string, id: string, ...keys: string[]): Shortcut => ({
    shown,
    does,
    keys,
    run: () => byId(id).click(),
  });
  const pan = (key: string): void => {
    const along = (back: string, forth: string): number =>
      PAN_STEP * (Number(key === back) - Number(key === forth));
    engine.command("view", "pan", along("arrowleft", "arrowright"), along("arrowup", "arrowdown"));
  };
  return [
    clicks("Ctrl O", "Open a file", "open", "mod+o"),
    clicks("Ctrl S", "Save a PNG", "save-png", "mod+s"),
    clicks("E", "Export", "export", "e"),
    clicks("L", "Copy the link", "copy-link", "l"),
    clicks("Ctrl Z", "Undo", "undo", "mod+z"),
    clicks("Ctrl Shift Z", "Redo", "redo", "mod+shift+z", "mod+y"),
    { shown: "/", does: "Search the gallery", keys: ["/"], run: () => byId("search").focus() },
    clicks("Space", "Play or pause", "play", " "),
    clicks("B", "Before and after", "split", "b"),
    clicks("+", "Zoom in", "zoom-in", "+", "="),
    clicks("−", "Zoom out", "zoom-out", "-"),
    { shown: "0", does: "Fit the picture", keys: ["0"], run: () => engine.command("view", "fit") },
    { shown: "1", does: "Actual pixels", keys: ["1"], run: () => engine.command("view", "actual") },
    {
      shown: "Arrows",
      does: "Pan (or drag with Shift)",
      keys: ["arrowleft", "arrowright", "arrowup", "arrowdown"],
      run: pan,
    },
    clicks("F", "Frame statistics", "statistics", "f"),
    clicks("P", "Plain controls", "plain", "p"),
    clicks("?", "This list", "help", "?"),
  ];
}

/** Whether the focused element has its own use for the key. */
function belongsTo(target: EventTarget | null, key: string): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.closest("dialog")) return true;
  if (target.matches("input[type=text], input[type=search]"))
    return !["mod+s", "mod+o"].includes(key);
  if (target.matches("select")) return !key.startsWith("mod+");
  return (key === " " || key.startsWith("arrow")) && !target.matches("body, canvas");
}

export function connectShortcuts(engine: Engine): void {
  const shortcuts = shortcutsOf(engine);
  byId("shortcuts").append(
    ...shortcuts.map(({ shown, does }) =>
      element("div", {}, element("dt", {}, element("kbd", {}, shown)), element("dd", {}, does)),
    ),
  );
  addEventListener("keydown", (event) => {
    const mod = event.ctrlKey || event.metaKey;
    const key = `${mod ? "mod+" : ""}${mod && event.shiftKey ? "shift+" : ""}${event.key.toLowerCase()}`;
    const shortcut = shortcuts.find(({ keys }) => keys.includes(key));
    if (!shortcut || event.altKey || belongsTo(event.target, key)) return;
    event.preventDefault();
    shortcut.run(key);
  });
}
