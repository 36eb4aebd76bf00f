// Who gets a key: the page around an embed, a dialog, the focused control, or a shortcut.

import { isGuest } from "../screen";
import { dialogIsOpen } from "./popups";

export interface Binding {
  /** KeyboardEvent.key in lower case, after "mod+" for Ctrl or Command and then "shift+". */
  keys: string[];
  /** It acts again while its key is held. */
  repeats?: boolean;
  /** It acts in a text field and in a dialog too, where the browser would take it otherwise. */
  anywhere?: boolean;
  run(key: string): void;
}

function nameOf(event: KeyboardEvent): string {
  // A layout without Latin letters has them printed on its keys, in their American places.
  const printed = /[^ -~]/.test(event.key) && event.code.match(/^Key(.)$/)?.[1];
  const key = (printed || event.key).toLowerCase();
  // Some layouts type "/" or "?" with AltGr, which Windows reports as Ctrl and Alt.
  if (event.getModifierState("AltGraph")) return printed ? "" : key;
  if (event.altKey || event.isComposing) return "";
  if (!event.ctrlKey && !event.metaKey) return key;
  return `mod+${event.shiftKey ? "shift+" : ""}${key}`;
}

/** A control that has the focus only because it was clicked leaves Space to the page. */
function hasUseFor(control: EventTarget | null, key: string, clicked: boolean): boolean {
  if (!(control instanceof HTMLElement) || control.matches("body, canvas")) return false;
  if (control.matches("[type=text], [type=search], [type=number], textarea, #editor-text"))
    return true;
  if (key === " ") return !clicked && !control.matches("[type=range]");
  if (control.matches("select")) return !key.startsWith("mod+") && key !== "escape";
  return key.startsWith("arrow") && (!clicked || control.matches("[type=range]"));
}

export function connectKeys(bindings: Binding[]): void {
  // data-clicked: the focus was last moved by a pointer, rather than by Tab.
  const root = document.documentElement;
  let taken = "";
  addEventListener("pointerdown", () => root.toggleAttribute("data-clicked", true));
  addEventListener("keydown", (event) => {
    // A browser that fills in a form sends events that have no key.
    if (!event.key || isGuest()) return;
    if (event.key === "Tab") root.removeAttribute("data-clicked");
    const clicked = root.hasAttribute("data-clicked");
    const key = nameOf(event);
    const binding = bindings.find(({ keys }) => keys.includes(key));
    if (!binding) return;
    if (!binding.anywhere && (dialogIsOpen() || hasUseFor(event.target, key, clicked))) return;
    event.preventDefault();
    taken = event.code;
    if (binding.repeats || !event.repeat) binding.run(key);
  });
  // Firefox presses a focused button when Space comes up.
  addEventListener("keyup", (event) => {
    if (event.code !== taken) return;
    event.preventDefault();
    taken = "";
  });
}
