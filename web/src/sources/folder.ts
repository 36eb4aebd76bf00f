// The pictures, or else the palettes, in a folder that was dropped or chosen.

import type { FileKind } from "built/reader.js";
import { withKinds } from "./picture";
import { valueTypeOf } from "./values";

const PICTURES: FileKind[] = ["picture", "browser", "video"];
const HIDDEN = /(^|\/)\./;

/** In order, each named by its path inside the folder. At most one of the two has any. */
export interface Folder {
  pictures: File[];
  palettes: File[];
}

/** A folder is one of palettes if it has some, and no picture that is not a palette's swatches. */
export async function sortFolder(files: File[]): Promise<Folder> {
  const kinds = await withKinds(files);
  const pictures = kinds.flatMap(([file, { kind }]) => (PICTURES.includes(kind) ? file : []));
  const palettes: File[] = [];
  for (const [file, classified] of kinds) {
    if ((await valueTypeOf(file, classified)) === "palette") palettes.push(file);
    else if (PICTURES.includes(classified.kind)) return { pictures, palettes: [] };
  }
  const certain = pictures.length > 0 || kinds.some(([, { kind }]) => kind === "palette");
  return { pictures: [], palettes: certain ? palettes : [] };
}

function named(found: [path: string, file: File][]): File[] {
  return found
    .filter(([path]) => !HIDDEN.test(path))
    .map(([path, file]) => new File([file], path))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** What a folder chooser gave. */
export function filesChosen(files: Iterable<File>): File[] {
  return named([...files].map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, ""), file]));
}

async function* walk(entry: FileSystemEntry): AsyncGenerator<[string, File]> {
  if (entry.name.startsWith(".")) return;
  if (entry.isFile) {
    const file = entry as FileSystemFileEntry;
    yield [entry.fullPath.slice(1), await new Promise<File>((...ends) => file.file(...ends))];
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a folder in portions, and then an empty one.
  for (;;) {
    const portion = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (portion.length === 0) return;
    for (const child of portion) yield* walk(child);
  }
}

/** What was dropped. Paths start inside a folder that came alone. */
export async function filesDropped(entries: FileSystemEntry[]): Promise<File[]> {
  const root = entries.length === 1 ? `${entries[0]?.name}/`.length : 0;
  const found: [string, File][] = [];
  for (const entry of entries) {
    for await (const [path, file] of walk(entry)) found.push([path.slice(root), file]);
  }
  return named(found);
}
