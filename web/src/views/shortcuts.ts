// Keyboard shortcuts, and their list under "?".

import { byId, element } from "../dom";
import type { Engine } from "../engine/engine";
import { enterAnswer } from "./ask";
import { enterTypedValue } from "./controls";
import { type Binding, connectKeys } from "./keys";
import { closeDialogs, closePopup } from "./popups";
import { focusSearch } from "./tabs";

interface Shortcut extends Binding {
  shown: string;
  does: string;
}

const PAN_STEP = 60;

function openFile(): void {
  closeDialogs();
  byId("open").click();
}

/** What has been typed counts, whether or not it was entered. */
async function savePng(): Promise<void> {
  if (enterTypedValue() && (await enterAnswer())) byId("save-png").click();
}

function shortcutsOf(engine: Engine): Shortcut[] {
  const runs = (shown: string, does: string, run: Binding["run"], ...keys: string[]): Shortcut => ({
    shown,
    does,
    keys,
    run,
  });
  const clicks = (shown: string, does: string, id: string, ...keys: string[]): Shortcut =>
    runs(shown, does, () => byId(id).click(), ...keys);
  const anywhere = (shortcut: Shortcut): Shortcut => ({ ...shortcut, anywhere: true });
  const held = (shortcut: Shortcut): Shortcut => ({ ...shortcut, repeats: true });
  const pan = (key: string): void => {
    const along = (back: string, forth: string): number =>
      PAN_STEP * (Number(key === back) - Number(key === forth));
    engine.command("pan", {
      x: along("arrowleft", "arrowright"),
      y: along("arrowup", "arrowdown"),
    });
  };
  const arrows = ["arrowleft", "arrowright", "arrowup", "arrowdown"];
  return [
    anywhere(runs("Ctrl O", "Open a file", openFile, "mod+o")),
    anywhere(runs("Ctrl S", "Save a PNG", () => void engine.busy(savePng()), "mod+s")),
    clicks("E", "Export", "export", "e"),
    clicks("L", "Copy the link", "copy-link", "l"),
    held(clicks("Ctrl Z", "Undo", "undo", "mod+z")),
    held(clicks("Ctrl Shift Z", "Redo", "redo", "mod+shift+z", "mod+y")),
    runs("/", "Search the gallery", focusSearch, "/"),
    clicks("Space", "Play or pause", "play", " "),
    clicks("B", "Before and after", "split", "b"),
    held(clicks("+", "Zoom in", "zoom-in", "+", "=")),
    held(clicks("−", "Zoom out", "zoom-out", "-")),
    runs("0", "Fit the picture", () => engine.command("fitView"), "0"),
    runs("1", "Actual pixels", () => engine.command("showActualPixels"), "1"),
    held(runs("Arrows", "Pan (or drag with Shift)", pan, ...arrows)),
    clicks("F", "Frame statistics", "statistics", "f"),
    clicks("P", "Plain controls", "plain", "p"),
    runs("Esc", "Close a list or a dialog", () => closePopup(engine), "escape"),
    clicks("?", "This list", "help", "?"),
  ];
}

export function connectShortcuts(engine: Engine): void {
  const shortcuts = shortcutsOf(engine);
  byId("shortcuts").append(
    ...shortcuts.map(({ shown, does }) =>
      element("div", {}, element("dt", {}, element("kbd", {}, shown)), element("dd", {}, does)),
    ),
  );
  connectKeys(shortcuts);
}
