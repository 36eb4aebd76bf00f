// What lies over the page for a while: its dialogs, and ImGui's popups (see src/ui/popup.hpp).

import { byId } from "../dom";
import type { Engine } from "../engine/engine";

export const dialogIsOpen = (): boolean => document.querySelector("dialog[open]") !== null;

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** One dialog is open at a time. */
export function openDialog(id: string): void {
  closeDialogs();
  byId<HTMLDialogElement>(id).showModal();
}

/** Returns whether ImGui had one open. */
export function closePopup(engine: Engine): boolean {
  if (!engine.page.popupIsOpen()) return false;
  engine.page.pressEscape();
  engine.touch();
  return true;
}

export function connectPopups(engine: Engine): void {
  for (const opener of document.querySelectorAll<HTMLElement>("[data-opens]"))
    opener.addEventListener("click", () => openDialog(opener.dataset.opens ?? ""));
  for (const closer of document.querySelectorAll("[data-closes]"))
    closer.addEventListener("click", closeDialogs);

  // ImGui sees only the presses on its canvas, and cannot draw over a message.
  addEventListener(
    "pointerdown",
    ({ target }) => target === engine.context.canvas || closePopup(engine),
  );
  engine.onFrame(() =>
    document.documentElement.toggleAttribute("data-popup", engine.page.popupIsOpen()),
  );
}
