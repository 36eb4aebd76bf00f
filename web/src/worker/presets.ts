// The Web Worker that imports RetroArch presets. It finds their files for src/platform/presets.

import create, { type Jobs } from "built/preset-worker.js";
import { messageOf } from "../dom";
import { functionsOf, type Result } from "../engine/module";
import { type Entries, zipEntries } from "../sources/zip";
import { serve } from "./serve";

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

const LARGEST_FILE = 128 * 2 ** 20;

const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

function read(blob: Blob): Uint8Array<ArrayBuffer> {
  return new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob));
}

/** A ZIP, or files by their paths. */
function entriesOf(files: Blob | File[]): Entries {
  if (files instanceof Blob) return zipEntries(read(files));
  return new Map(files.map((file) => [file.name, { size: file.size, read: () => read(file) }]));
}

/** The folders and the name to which a path from the preset's folder leads. */
function follow(preset: string, path: string): string[] {
  const parts = preset.split("/").slice(0, -1);
  for (const part of path.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else parts.push(part);
  }
  return parts;
}

function finder(
  preset: string,
  entries: Entries,
): (path: string) => Result<Uint8Array<ArrayBuffer>> {
  // Many presets were written on Windows, where the case of a name does not matter.
  const inAnyCase = new Map([...entries].map(([path, entry]) => [path.toLowerCase(), entry]));
  // Files that were chosen one by one have lost their folders.
  const loose = ![...entries.keys()].some((path) => path.includes("/"));
  const taken = new Map<string, string>();
  return (path) => {
    const parts = follow(preset, path);
    const place = loose ? nameOf(path) : parts.join("/");
    const entry = entries.get(place) ?? inAnyCase.get(place.toLowerCase());
    if (!entry || (taken.get(place) ?? path) !== path) {
      const folder = `“${parts.slice(0, -1).join("/") || "."}”`;
      const remedy = loose || parts[0] === ".." ? ". Open the whole folder or ZIP" : "";
      return { error: `“${nameOf(path)}” is missing; it was looked for in ${folder}${remedy}` };
    }
    if (entry.size > LARGEST_FILE) return { error: `“${place}” is over the limit of 128 MB` };
    taken.set(place, path);
    try {
      return { value: entry.read() };
    } catch (error) {
      return { error: `“${place}” cannot be read (${messageOf(error)})` };
    }
  };
}

export interface PresetJobs extends Pick<Jobs, "importBundle"> {
  importPreset(path: string, files: Blob | File[]): ReturnType<Jobs["importFiles"]>;
}

serve(create, (module): PresetJobs => {
  const { importBundle, importFiles } = functionsOf<Jobs>(module);
  return {
    importBundle,
    importPreset: (path, files) => importFiles(nameOf(path), finder(path, entriesOf(files))),
  };
});
