// The pictures in a folder that was dropped or chosen.

import { type Kind, withKinds } from "./picture";

const PICTURES: Kind[] = ["picture", "browser", "video"];
const HIDDEN = /(^|\/)\./;

/** The pictures among files and their paths, in order, each named by its path inside the folder. */
async function picturesAmong(found: [path: string, file: File][]): Promise<File[]> {
  const files = found
    .filter(([path]) => !HIDDEN.test(path))
    .map(([path, file]) => new File([file], path))
    .sort((a, b) => a.name.localeCompare(b.name));
  return (await withKinds(files)).flatMap(([file, kind]) => (PICTURES.includes(kind) ? file : []));
}

/** What a folder chooser gave. */
export function picturesChosen(files: Iterable<File>): Promise<File[]> {
  return picturesAmong(
    [...files].map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, ""), file]),
  );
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
export async function picturesDropped(entries: FileSystemEntry[]): Promise<File[]> {
  const root = entries.length === 1 ? `${entries[0]?.name}/`.length : 0;
  const found: [string, File][] = [];
  for (const entry of entries) {
    for await (const [path, file] of walk(entry)) found.push([path.slice(root), file]);
  }
  return picturesAmong(found);
}
