// The user's own looks, kept in the browser as links.

import { recall, remember } from "../preferences";

const KEY = "looks";

export interface SavedLook {
  title: string;
  link: string;
}

export function savedLooks(): SavedLook[] {
  try {
    const looks: SavedLook[] = JSON.parse(recall(KEY) ?? "[]");
    return looks.filter(({ title, link }) => typeof title === "string" && typeof link === "string");
  } catch {
    return [];
  }
}

/** False if the browser would not keep them. */
export function storeLooks(looks: SavedLook[]): boolean {
  return remember(KEY, JSON.stringify(looks));
}
