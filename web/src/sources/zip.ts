// The files of a ZIP, each inflated only when it is read.

import { unzipSync } from "fflate";

/** By path. */
export type Entries = Map<string, { size: number; read(): Uint8Array<ArrayBuffer> }>;

export function zipEntries(archive: Uint8Array): Entries {
  const entries: Entries = new Map();
  unzipSync(archive, {
    filter: ({ name, originalSize }) => {
      const read = (): Uint8Array<ArrayBuffer> =>
        new Uint8Array(unzipSync(archive, { filter: (file) => file.name === name })[name] ?? []);
      entries.set(name.replaceAll("\\", "/"), { size: originalSize, read });
      return false;
    },
  });
  return entries;
}
