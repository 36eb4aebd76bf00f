// A dialog that asks for a piece of text.

import { byId } from "../dom";

export interface Question {
  title: string;
  label: string;
  help: string;
  value: string;
  /** Returns what is wrong with the answer, or "" to close the dialog. */
  accept(answer: string): string | Promise<string>;
  /** A second thing that can be done with the answer. */
  other?: { label: string; accept: Question["accept"] };
}

export function ask({ title, label, help, value, accept, other }: Question): void {
  const dialog = byId<HTMLDialogElement>("ask-dialog");
  const form = byId<HTMLFormElement>("ask-form");
  const input = byId<HTMLInputElement>("ask-input");
  byId("ask-title").textContent = title;
  byId("ask-label").textContent = label;
  byId("ask-help").textContent = help;
  byId("ask-error").textContent = "";
  input.value = value;
  const answer = async (take: Question["accept"]): Promise<void> => {
    const error = await take(input.value);
    byId("ask-error").textContent = error;
    if (!error) dialog.close();
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    void answer(accept);
  };
  Object.assign(byId("ask-other"), {
    hidden: !other,
    textContent: other?.label ?? "",
    onclick: () => other && answer(other.accept),
  });
  dialog.showModal();
  input.focus();
  input.select();
}
