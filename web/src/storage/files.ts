// The user's files, as a map from name to bytes: in memory for this page, and in the browser's
// storage for as long as anything claims them. Storage may be full or disabled, which only means
// that a reload does not bring them back.

import type { StoredSource } from "built/page.js";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { filesOf, savedLooks } from "./saved-looks";

export const LARGEST_FILE = 256 * 2 ** 20;
/** Nothing tells that a tab has closed for good, so a claim lapses unless it is renewed. */
const CLAIM_MS = 30 * 24 * 3600 * 1000;

export interface Claim {
  files: string[];
  renewed: number;
  /** For a tab from the first format, which has no other record of it. */
  source?: StoredSource;
}

interface Schema extends DBSchema {
  files: { key: string; value: Blob };
  claims: { key: string; value: Claim };
}

const held = new Map<string, Blob>();

/** Gives undefined if storage fails in any way. */
async function withDatabase<Value>(
  work: (database: IDBPDatabase<Schema>) => Promise<Value>,
): Promise<Value | undefined> {
  try {
    const database = await openDB<Schema>("afterglow-files", 1, {
      upgrade: (fresh) => {
        fresh.createObjectStore("files");
        fresh.createObjectStore("claims");
      },
    });
    return await work(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

export function hold(name: string, blob: Blob): void {
  held.delete(name);
  held.set(name, blob);
}

/** Lets go of all others, but for the latest few, which the document may be about to name. */
export function holdOnly(names: Set<string>): void {
  for (const name of [...held.keys()].slice(0, -4)) if (!names.has(name)) held.delete(name);
}

export async function readFile(name: string): Promise<Blob | undefined> {
  const blob = held.get(name) ?? (await withDatabase((database) => database.get("files", name)));
  // It outlasts its record, which another document may let lapse while undo still needs it.
  if (blob) hold(name, blob);
  return blob;
}

export function readClaim(owner: string): Promise<Claim | undefined> {
  return withDatabase((database) => database.get("claims", owner));
}

/** Drops the claims that have lapsed, and the files that no claim or saved look names. */
async function sweep(database: IDBPDatabase<Schema>): Promise<void> {
  const transaction = database.transaction(["claims", "files"], "readwrite");
  transaction.done.catch(() => {}); // a request fails too
  const needed = new Set(savedLooks().flatMap(filesOf));
  for await (const claimed of transaction.objectStore("claims")) {
    if (Date.now() - claimed.value.renewed > CLAIM_MS) await claimed.delete();
    else for (const name of claimed.value.files) needed.add(name);
  }
  const files = transaction.objectStore("files");
  for (const name of await files.getAllKeys()) if (!needed.has(name)) await files.delete(name);
}

/** Keeps these files for `owner`, in place of those that it claimed before. False if that failed. */
export async function claim(
  owner: string,
  files: string[],
  source?: StoredSource,
): Promise<boolean> {
  const blobs = files.map((name) => [name, held.get(name)] as const);
  const kept = await withDatabase(async (database) => {
    await (files.length > 0
      ? database.put("claims", { files, renewed: Date.now(), source }, owner)
      : database.delete("claims", owner));
    await sweep(database);
    for (const [name, blob] of blobs) {
      if (blob && blob.size <= LARGEST_FILE && !(await database.getKey("files", name)))
        await database.put("files", blob, name);
    }
    return true;
  });
  return kept ?? false;
}

export async function forgetFiles(): Promise<void> {
  held.clear();
  await withDatabase((database) =>
    Promise.all([database.clear("files"), database.clear("claims")]),
  );
}
