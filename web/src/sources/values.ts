// Telling palettes and LUTs from pictures.

import type { Pixels } from "../engine/parcel";
import { withWorker } from "../engine/worker-client";
import { classify, openPicture } from "./picture";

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

/** For one of many files, where the name spares reading most of them. */
export async function valueTypeOf(
  file: File,
  largestSide: number,
): Promise<"palette" | "lut" | undefined> {
  if (/\.cube$/i.test(file.name)) return "lut";
  return PALETTE_NAME.test(file.name) || (await holdsSwatches(file, largestSide))
    ? "palette"
    : undefined;
}
