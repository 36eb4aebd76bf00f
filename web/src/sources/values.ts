// Telling palettes and LUTs from pictures.

import type { Type } from "built/page.js";
import type { Classified } from "built/reader.js";
import { READER } from "../engine/programs";
import { withWorker } from "../engine/worker-client";
import { bytesOf } from "./decoded";

/** Whether a PNG has both a palette's name and its shape. */
export async function holdsSwatches(file: File, { mayBeSwatches }: Classified): Promise<boolean> {
  if (!mayBeSwatches) return false;
  return withWorker(async (worker) =>
    worker.call(READER, "holdsSwatches", await bytesOf(file)),
  ).catch(() => false);
}

/** For one of many files. A broken palette or LUT goes by its name, to be refused as what it is. */
export async function valueTypeOf(file: File, classified: Classified): Promise<Type | undefined> {
  const { kind, meantAs } = classified;
  if (kind === "palette" || kind === "lut") return kind;
  if (kind === "other") return meantAs;
  return (await holdsSwatches(file, classified)) ? "palette" : undefined;
}
