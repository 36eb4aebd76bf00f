// Opening a file as a picture, still or moving.

import type { Classified } from "built/reader.js";
import { READER, TOOLS } from "../engine/programs";
import { type WorkerClient, withWorker } from "../engine/worker-client";
import { freshId } from "../preferences";
import { LARGEST_FILE } from "../storage/files";
import { bytesOf, oneAtATime, type Picture } from "./decoded";
import { pixelsOf } from "./pixels";

/** Enough to tell any picture, and all of any palette. */
const CLASSIFYING_BYTES = 2 ** 16;

/** Its "asset-HASH", and a copy that stays as it is when the file is saved again. */
export async function nameFile(
  blob: Blob,
  worker: WorkerClient,
): Promise<{ file: string; copy: Blob }> {
  // Only a video can be so large. It is neither read whole nor kept, so any name will do.
  if (blob.size > LARGEST_FILE) return { file: `asset-${freshId()}`, copy: blob };
  // A stream is copied without holding the page up. If that fails, reading the file says why.
  const copy = await new Response(blob.stream()).blob().catch(() => blob);
  return { file: await worker.call(READER, "nameFile", await bytesOf(copy)), copy };
}

export async function classify(file: File, worker: WorkerClient): Promise<Classified> {
  return worker.call(
    READER,
    "classify",
    file.name,
    await bytesOf(file.slice(0, CLASSIFYING_BYTES)),
  );
}

/** A file that cannot be read counts as a picture, to be named when it fails to open. */
export function withKinds(files: File[]): Promise<[File, Classified][]> {
  const unread: Classified = { kind: "picture", format: "", mayBeSwatches: false };
  return withWorker(async (worker) => {
    const sorted: [File, Classified][] = [];
    for (const file of files) sorted.push([file, await classify(file, worker).catch(() => unread)]);
    return sorted;
  });
}

async function decodeInWorker(
  file: Blob,
  worker: WorkerClient,
  largestSide: number,
): Promise<Picture> {
  const { image, link, fullSize, timing } = await worker.call(
    READER,
    "openPicture",
    await bytesOf(file),
    largestSide,
  );
  const frame = oneAtATime((index) => worker.call(READER, "frame", index));
  return {
    image,
    link,
    reducedFrom: fullSize,
    motion: timing && { ...timing, frame, close: () => worker.end() },
  };
}

async function decodeInBrowser(file: Blob, format: string, largestSide: number): Promise<Picture> {
  const straight: ImageBitmapOptions = { premultiplyAlpha: "none" };
  const whole = await createImageBitmap(new Blob([await bytesOf(file)]), straight).catch(() => {
    throw new Error(`this browser cannot read this ${format} picture; convert it to PNG or JPEG`);
  });
  const { width, height } = whole;
  const factor = largestSide / Math.max(width, height);
  if (factor >= 1) return { image: pixelsOf(whole, width, height) };
  const [resizeWidth = 1, resizeHeight = 1] = [width, height].map((side) =>
    Math.max(1, Math.round(side * factor)),
  );
  const reduced = await createImageBitmap(whole, {
    ...straight,
    resizeWidth,
    resizeHeight,
    resizeQuality: "high",
  });
  return { image: pixelsOf(reduced, resizeWidth, resizeHeight), reducedFrom: { width, height } };
}

/** A moving picture goes on using `worker`, and ends it when it is closed. */
export async function openPicture(
  file: Blob,
  { kind, format }: Classified,
  worker: WorkerClient,
  largestSide: number,
): Promise<Picture> {
  if (kind === "video") {
    const checked = withWorker((checker) => checker.call(TOOLS, "checkVideo", file));
    const [{ openVideo }] = await Promise.all([import("./video"), checked]);
    return openVideo(file, format);
  }
  if (kind !== "browser") return decodeInWorker(file, worker, largestSide);
  // The brand of a sequence.
  const moves = format === "AVIF" && (await file.slice(0, 64).text()).includes("avis");
  const sequence = moves && (await (await import("./sequence")).openSequence(file));
  return sequence || { ...(await decodeInBrowser(file, format, largestSide)), frozen: moves };
}
