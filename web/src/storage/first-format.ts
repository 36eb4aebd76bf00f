// Files as the first release kept them: a list of records, each marked with its tab. They move to
// the present storage when one is first wanted.

import type { StoredSource } from "built/page.js";
import { deleteDB, openDB } from "idb";
import { withWorker } from "../engine/worker-client";
import { nameFile } from "../sources/picture";
import { claim, hold, readClaim } from "./files";
import { asSource } from "./stored-source";

const DATABASE = "afterglow";

interface FirstRecord {
  tab: string;
  role: "source" | "picture" | "lut";
  name: string;
  blob: Blob;
}

async function readRecords(): Promise<FirstRecord[]> {
  const database = await openDB(DATABASE, undefined, {
    // There is none, and none is to be made.
    upgrade: (_fresh, _from, _to, transaction) => {
      transaction.done.catch(() => {});
      transaction.abort();
    },
  });
  return database.getAll("files").finally(() => database.close());
}

async function move(): Promise<void> {
  const records = await readRecords();
  const tabs = new Map<string, { files: string[]; source?: StoredSource }>();
  await withWorker(async (worker) => {
    for (const { tab, role, name, blob } of records) {
      const { file } = await nameFile(blob, worker);
      hold(file, blob);
      const { files = [], source } = tabs.get(tab) ?? {};
      tabs.set(tab, {
        files: [...files, file],
        source: role === "source" ? asSource({ file, name }) : source,
      });
    }
  });
  for (const [tab, { files, source }] of tabs)
    if (!(await claim(`tab ${tab}`, files, source))) return;
  await forgetFirstFormat();
}

let moved: Promise<void> | undefined;

/** Until they have all been kept anew, the old records stay. */
export function moveFirstFormat(): Promise<void> {
  moved ??= move().catch(() => {});
  return moved;
}

export async function sourceOfFirstFormat(tab: string): Promise<StoredSource | undefined> {
  await moveFirstFormat();
  return asSource((await readClaim(`tab ${tab}`))?.source);
}

export async function forgetFirstFormat(): Promise<void> {
  try {
    await deleteDB(DATABASE);
  } catch {
    // Storage is disabled.
  }
}
