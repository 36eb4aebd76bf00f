// Saved looks as one ZIP, with the files that they name. This module is loaded on demand.

import { withWorker } from "../engine/worker-client";
import { type Entry, zip } from "../export/files";
import { freshId } from "../preferences";
import { bytesOf } from "../sources/decoded";
import { nameFile } from "../sources/picture";
import { zipEntries } from "../sources/zip";
import { claim, hold, LARGEST_FILE, readFile } from "./files";
import { filesOf, LOOKS_ENTRY, type SavedLook, savedLooks, storeLook } from "./saved-looks";

type Listed = Pick<SavedLook, "title" | "link">;

async function* entriesOf(looks: SavedLook[]): AsyncGenerator<Entry> {
  const list = { version: 1, looks: looks.map(({ title, link }) => ({ title, link })) };
  yield { path: LOOKS_ENTRY, bytes: new TextEncoder().encode(JSON.stringify(list, null, 1)) };
  for (const path of new Set(looks.flatMap(filesOf))) {
    const file = await readFile(path);
    if (file) yield { path, bytes: await bytesOf(file) };
  }
}

export function packLooks(): Promise<Blob> {
  return zip(entriesOf(savedLooks()));
}

async function listIn(file: Blob): Promise<Listed[]> {
  const list = await new Response(file).json().catch(() => {});
  const isLook = (look?: Listed): boolean =>
    typeof look?.title === "string" && typeof look.link === "string";
  if (list?.version > 1)
    throw new Error("it is from a later version of Afterglow; update this one");
  if (Array.isArray(list?.looks) && list.looks.every(isLook)) return list.looks;
  throw new Error("its list of looks is damaged; save them again");
}

/** Adds those that this browser lacks, and replaces none. Gives their number. */
export async function unpackLooks(
  archive: Blob,
  bringsCode: (link: string) => boolean,
): Promise<number> {
  const entries = zipEntries(await bytesOf(archive));
  const read = (path: string): Blob | undefined => {
    const entry = entries.get(path);
    return entry && entry.size <= LARGEST_FILE ? new Blob([entry.read()]) : undefined;
  };
  let added = 0;
  for (const { title: wanted, link } of await listIn(read(LOOKS_ENTRY) ?? new Blob())) {
    const own = savedLooks();
    const look = { id: freshId(), title: wanted, link, foreign: bringsCode(link) };
    for (const path of filesOf(look)) {
      const file = read(path);
      // A file is named by its content, whatever the ZIP calls it.
      if (file) hold((await withWorker((worker) => nameFile(file, worker))).file, file);
    }
    const isKept = await claim(`look ${look.id}`, filesOf(look));
    if (own.some((other) => other.link === link && other.title.startsWith(wanted))) continue;
    for (let number = 2; own.some(({ title }) => title === look.title); number++)
      look.title = `${wanted} ${number}`;
    if ((!isKept && filesOf(look).length > 0) || !storeLook(look))
      throw new Error("this browser's storage is full or turned off");
    added++;
  }
  return added;
}
