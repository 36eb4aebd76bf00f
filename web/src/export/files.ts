// Handing files to the user. A file is offered only once it is whole.

import { element } from "../dom";
import type { State } from "../engine/state";

export function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function stemOf(name: string): string {
  return name.replace(/\.[^.]*$/, "").replace(/[\\/]/g, "_");
}

/** A name without an extension that differs from the original's. */
export function exportStem({ scene, picture, source }: State): string {
  const tag = source.tag && `-${source.tag.replace(/[\\/]/g, "_")}`;
  return `${scene || stemOf(picture) + tag || "sample"}-afterglow`;
}

export interface Entry {
  path: string;
  bytes: Uint8Array;
}

/** Entries are stored as they come, so only the archive itself is held. */
export async function zip(entries: AsyncIterable<Entry> | Iterable<Entry>): Promise<Blob> {
  const { Zip, ZipPassThrough } = await import("fflate");
  const parts: Blob[] = [];
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    parts.push(new Blob([chunk as Uint8Array<ArrayBuffer>]));
  });
  for await (const { path, bytes } of entries) {
    const entry = new ZipPassThrough(path);
    archive.add(entry);
    entry.push(bytes, true);
  }
  archive.end();
  return new Blob(parts, { type: "application/zip" });
}
