// The gallery's tabs. In a compact window one more, Adjust, shows the stack in the gallery's place.

import { byId, onClick } from "../dom";
import { compact } from "../screen";

let shelf = "looks";
let adjusting = false;

const buttons = (): HTMLButtonElement[] => [...byId("tabs").querySelectorAll("button")];

function showTab(): void {
  const tab = adjusting && compact.matches ? "adjust" : shelf;
  document.documentElement.dataset.tab = tab;
  for (const button of buttons()) button.setAttribute("aria-pressed", String(button.value === tab));
}

/** The tab whose tiles the gallery holds, even while Adjust hides it. */
export const galleryTab = (): string => shelf;

/** The editor lies over the gallery. */
const closeEditor = (): void => document.documentElement.removeAttribute("data-editing");

export function focusSearch(): void {
  closeEditor();
  adjusting = false;
  showTab();
  byId("search").focus();
}

/** `chosen` is called when the gallery is to start afresh. */
export function connectTabs(chosen: () => void): void {
  for (const button of buttons()) {
    button.addEventListener("click", () => {
      adjusting = button.value === "adjust";
      if (!adjusting) shelf = button.value;
      showTab();
      if (!adjusting) chosen();
    });
  }
  compact.addEventListener("change", showTab);
  onClick("add-effect", () => {
    closeEditor();
    const effects = buttons().find(({ value }) => value === "effects");
    effects?.click();
    effects?.focus();
  });
}
