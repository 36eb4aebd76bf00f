// RetroArch presets: finding them among files, and importing one.

import type { ImportedPreset } from "built/preset-worker.js";
import { IMPORTER } from "../engine/programs";
import { withWorker } from "../engine/worker-client";
import { hold, readFile } from "../storage/files";
import { bytesOf } from "./decoded";

const PRESET = /\.(slangp|glslp)$/i;
/** A lone shader counts as a preset, and a .cgp is there to be refused by name. */
const LESSER_PRESET = /\.(slang|cgp)$/i;
const HIDDEN = /(^|\/)\./;

/** Files that were opened together, each named by its path; or a ZIP. */
export interface Pack {
  /** The paths of its presets, in order. */
  presets: string[];
  files: File[];
  archive?: File;
}

function presetsAmong(paths: string[]): string[] {
  const shown = paths.filter((path) => !HIDDEN.test(path));
  const whole = shown.filter((path) => PRESET.test(path));
  return (whole.length ? whole : shown.filter((path) => LESSER_PRESET.test(path))).sort((a, b) =>
    a.localeCompare(b),
  );
}

/** Nothing if there is no preset among them. */
export async function packOf(files: File[]): Promise<Pack | undefined> {
  const [first] = files;
  let pack: Pack = { presets: presetsAmong(files.map(({ name }) => name)), files };
  if (first && files.length === 1 && /\.zip$/i.test(first.name)) {
    const { zipEntries } = await import("./zip");
    const paths = [...zipEntries(await bytesOf(first)).keys()];
    pack = { presets: presetsAmong(paths), files: [], archive: first };
  }
  return pack.presets.length ? pack : undefined;
}

/** Gives its "asset-HASH", under which its files are now held, and the preset for the engine. */
export async function importPreset(
  { files, archive }: Pack,
  path: string,
  signal: AbortSignal,
): Promise<ImportedPreset> {
  const preset = await withWorker(
    (worker) => worker.call(IMPORTER, "importPreset", path, archive ?? files),
    signal,
  );
  hold(preset.file, new Blob([preset.bundle]));
  return preset;
}

/** One that the document names, after a reload or from a saved look. */
export async function fetchPreset(file: string): Promise<Uint8Array<ArrayBuffer>> {
  const bundle = await readFile(file);
  if (!bundle) throw new Error("this browser has no copy of it");
  const bytes = await bytesOf(bundle);
  return (await withWorker((worker) => worker.call(IMPORTER, "importBundle", bytes))).packed;
}
