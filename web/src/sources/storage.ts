// Keeps this tab's files in the browser, so that a reload brings them back. Storage may be full or
// disabled, which only means that it does not.

import { recall, remember } from "../preferences";

const STORE = "files";
/** Files of tabs that were closed are dropped, oldest first, beyond this many. */
const MOST_KEPT = 12;

/** The source, or the value of a parameter of this type. */
export type Role = "source" | "picture" | "lut";

export interface KeptFile {
  tab: string;
  role: Role;
  name: string;
  blob: Blob;
}

const tab = recall("tab", () => sessionStorage) ?? Math.random().toString(36).slice(2);
remember("tab", tab, () => sessionStorage);

function outcome<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Gives `fallback` if storage fails in any way. */
async function withStore<Value>(
  work: (store: IDBObjectStore) => Promise<Value>,
  fallback: Value,
): Promise<Value> {
  try {
    const opening = indexedDB.open("afterglow");
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(STORE, { autoIncrement: true });
    const database = await outcome(opening);
    const transaction = database.transaction(STORE, "readwrite");
    const ended = new Promise<boolean>((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
    database.close();
    const value = await work(transaction.objectStore(STORE));
    return (await ended) ? value : fallback;
  } catch {
    return fallback;
  }
}

/** Without a file, this only drops the tab's source. */
export async function keep(role: Role, file?: File): Promise<void> {
  // In two steps, so that a file which does not fit still displaces the source before it.
  await withStore(async (store) => {
    const keys = await outcome(store.getAllKeys());
    const files: KeptFile[] = await outcome(store.getAll());
    keys.forEach((key, i) => {
      const replaced = role === "source" && files[i]?.role === role && files[i].tab === tab;
      if (replaced || i <= keys.length - MOST_KEPT) store.delete(key);
    });
  }, undefined);
  if (file)
    await withStore(
      async (store) => void store.add({ tab, role, name: file.name, blob: file }),
      undefined,
    );
}

export function keptFiles(): Promise<KeptFile[]> {
  return withStore(
    async (store) => (await outcome<KeptFile[]>(store.getAll())).filter((file) => file.tab === tab),
    [],
  );
}

export function forgetFiles(): Promise<void> {
  return withStore((store) => outcome(store.clear()), undefined);
}
