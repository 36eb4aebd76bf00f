// Telling palettes and LUTs from pictures.

import type { Pixels } from "../engine/parcel";
import { withWorker } from "../engine/worker-client";
import { classify, type Kind, openPicture } from "./picture";

/** As Lospec names a palette ("sweetie-16-8x.png"), and as this page does. */
const SWATCHES_NAME = /(-\d+x|palette)( ?\(\d+\))?\.png$/i;
const PALETTE_NAME = /\.(gpl|pal|hex|txt|act|ase)$/i;
const MOST_COLORS = 256;

export const mayBeSwatches = ({ name }: File): boolean => SWATCHES_NAME.test(name);

function isRowOfFlatSquares({ width, height, data }: Pixels): boolean {
  const count = width / height;
  if (!Number.isInteger(count) || count < 2 || count > MOST_COLORS) return false;
  return data.every((value, i) => {
    const x = (i >> 2) % width;
    return value === data[4 * (x - (x % height)) + (i % 4)];
  });
}

/** Whether a PNG has both a palette's name and its shape. */
export async function holdsSwatches(file: File, largestSide: number): Promise<boolean> {
  if (!mayBeSwatches(file)) return false;
  return withWorker(async (worker) => {
    const { image, motion } = await openPicture(
      file,
      await classify(file, worker),
      worker,
      largestSide,
    );
    motion?.close();
    return !motion && isRowOfFlatSquares(image);
  }).catch(() => false);
}

/** For one of many files. A broken palette or LUT goes by its name, to be refused as what it is. */
export async function valueTypeOf(
  file: File,
  kind: Kind,
  largestSide: number,
): Promise<"palette" | "lut" | undefined> {
  if (kind === "palette" || kind === "lut") return kind;
  if (kind !== "other") return (await holdsSwatches(file, largestSide)) ? "palette" : undefined;
  if (/\.cube$/i.test(file.name)) return "lut";
  return PALETTE_NAME.test(file.name) ? "palette" : undefined;
}
