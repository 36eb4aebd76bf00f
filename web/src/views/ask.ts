// A dialog that asks for a piece of text.

import { byId } from "../dom";

export interface Question {
  title: string;
  label: string;
  help: string;
  value: string;
  /** Returns what is wrong with the answer, or "" to close the dialog. */
  accept(answer: string): string | Promise<string>;
}

export function ask({ title, label, help, value, accept }: Question): void {
  const dialog = byId<HTMLDialogElement>("ask-dialog");
  const form = byId<HTMLFormElement>("ask-form");
  const input = byId<HTMLInputElement>("ask-input");
  byId("ask-title").textContent = title;
  byId("ask-label").textContent = label;
  byId("ask-help").textContent = help;
  byId("ask-error").textContent = "";
  input.value = value;
  form.onsubmit = async (event) => {
    event.preventDefault();
    const error = await accept(input.value);
    byId("ask-error").textContent = error;
    if (!error) dialog.close();
  };
  dialog.showModal();
  input.focus();
  input.select();
}
