// The user's own looks, kept in the browser as links.

import { freshId, recall, remember } from "../preferences";

const KEY = "looks";

export interface SavedLook {
  id: string;
  title: string;
  link: string;
  /** Whether it came in a file, with code that no thumbnail is to run unwatched. */
  foreign?: boolean | undefined;
}

const listeners: (() => void)[] = [];

/** `changed` is called whenever the list has, in this tab or another. */
export function watchLooks(changed: () => void): void {
  listeners.push(changed);
  addEventListener("storage", ({ key }) => key?.endsWith(`.${KEY}`) && changed());
}

function keep(looks: SavedLook[]): boolean {
  // Otherwise a browser may clear them when it is short of room, and Safari after a week away.
  navigator.storage?.persist().catch(() => {});
  const kept = remember(KEY, JSON.stringify(looks));
  for (const changed of listeners) changed();
  return kept;
}

export function savedLooks(): SavedLook[] {
  try {
    const looks: (Omit<SavedLook, "id"> & { id?: string })[] = JSON.parse(recall(KEY) ?? "[]");
    return (
      looks
        .filter(({ title, link }) => typeof title === "string" && typeof link === "string")
        // The first format had no ids. These last from the next time that the list is stored.
        .map((look, index) => ({ ...look, id: look.id ?? `first-${index}` }))
    );
  } catch {
    return [];
  }
}

/** The first entry of a file of looks, by which it is known. */
export const LOOKS_ENTRY = "afterglow-looks.json";

/** The files that it names by hash. */
export function filesOf({ link }: SavedLook): string[] {
  return link.match(/asset-[\da-f]{16}/g) ?? [];
}

/** Adds the look, or replaces the one with its id. False if the browser would not keep it. */
export function storeLook({
  id = freshId(),
  title,
  link,
  foreign,
}: Omit<SavedLook, "id"> & { id?: string }): boolean {
  const looks = savedLooks();
  const index = looks.findIndex((look) => look.id === id);
  looks[index < 0 ? looks.length : index] = { id, title, link, foreign };
  return keep(looks);
}

export function deleteLook(id: string): void {
  keep(savedLooks().filter((look) => look.id !== id));
}
