// A source as any release has stored it.

import type { StoredSource } from "built/page.js";

/** Without `keepsPixels`, the link alone says whether they are kept. */
export function asSource(value: unknown): StoredSource | undefined {
  const { file, name, keepsPixels, tag, atlas, start, end } = (value ??
    {}) as Partial<StoredSource>;
  if (typeof file !== "string" || typeof name !== "string") return undefined;
  const text = (field: unknown): string => String(field ?? "");
  return {
    file,
    name,
    keepsPixels: keepsPixels !== false,
    tag: text(tag),
    atlas: text(atlas),
    start: text(start),
    end: text(end),
  };
}

/** The second format left a loop of 4 seconds out of the link, and noted in the source that it was meant. */
export function linkFor(link: string, stored: unknown): string {
  const meant = (stored as { setsLoop?: boolean } | undefined)?.setsLoop === false;
  return meant && !/[#&]loop=/.test(link) ? `${link}&loop=4` : link;
}
