// A dialog that asks for a piece of text.

import { button, byId } from "../dom";
import { openDialog } from "./popups";

export interface Question {
  title: string;
  label: string;
  help: string;
  value: string;
  /** Returns what is wrong with the answer, or "" to close the dialog. */
  accept(answer: string): string | Promise<string>;
  /** Other things that can be done with the answer, by their labels. */
  others?: Record<string, Question["accept"]>;
}

let submit = async (): Promise<boolean> => true;

/** Answers the open question, if any, with what has been typed. False if that was refused. */
export async function enterAnswer(): Promise<boolean> {
  return !byId<HTMLDialogElement>("ask-dialog").open || submit();
}

export function ask({ title, label, help, value, accept, others = {} }: Question): void {
  const dialog = byId<HTMLDialogElement>("ask-dialog");
  const form = byId<HTMLFormElement>("ask-form");
  const input = byId<HTMLInputElement>("ask-input");
  byId("ask-title").textContent = title;
  byId("ask-label").textContent = label;
  byId("ask-help").textContent = help;
  byId("ask-error").textContent = "";
  input.value = value;
  const answer = async (take: Question["accept"]): Promise<boolean> => {
    const error = await take(input.value);
    byId("ask-error").textContent = error;
    if (!error) dialog.close();
    return !error;
  };
  submit = () => answer(accept);
  form.onsubmit = (event) => {
    event.preventDefault();
    void submit();
  };
  byId("ask-others").replaceChildren(
    ...Object.entries(others).map(([text, take]) => button({}, () => answer(take), text)),
  );
  openDialog(dialog.id);
  input.focus();
  input.select();
}
