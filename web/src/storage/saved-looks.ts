// The user's own looks, kept in the browser as links.

import { freshId, recall, remember } from "../preferences";

const KEY = "looks";

export interface SavedLook {
  id: string;
  title: string;
  link: string;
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

/** The files that it names by hash. */
export function filesOf({ link }: SavedLook): string[] {
  return link.match(/asset-[\da-f]{16}/g) ?? [];
}

/** Adds the look, or replaces the one with its id. False if the browser would not keep it. */
export function storeLook({
  id = freshId(),
  title,
  link,
}: Omit<SavedLook, "id"> & { id?: string }): boolean {
  const looks = savedLooks();
  const index = looks.findIndex((look) => look.id === id);
  looks[index < 0 ? looks.length : index] = { id, title, link };
  return remember(KEY, JSON.stringify(looks));
}

export function deleteLook(id: string): void {
  remember(KEY, JSON.stringify(savedLooks().filter((look) => look.id !== id)));
}
