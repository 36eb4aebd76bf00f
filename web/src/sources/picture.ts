// Opening a file as a picture, still or moving.

import { imageIn, type Pixels } from "../engine/parcel";
import { type WorkerClient, withWorker } from "../engine/worker-client";
import { freshId } from "../preferences";
import { LARGEST_FILE } from "../storage/files";
import { type Motion, oneAtATime, type Timing } from "./motion";
import { pixelsOf } from "./pixels";

/** Enough to tell any picture, and all of any palette. */
const CLASSIFYING_BYTES = 2 ** 16;

export type Kind = "picture" | "browser" | "video" | "palette" | "lut" | "atlas" | "other";

export interface Classified {
  kind: Kind;
  format: string;
}

export interface Picture {
  image: Pixels;
  motion?: Motion;
  /** The look that a PNG of ours carries. */
  link?: string;
  /** Its size, if it had to be reduced. */
  reducedFrom?: string;
  /** Whether it is HDR that only the browser could convert. */
  dimmed?: boolean;
  /** Whether it is an animation of which the browser gives only one frame. */
  frozen?: boolean;
}

export async function bytesOf(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > LARGEST_FILE)
    throw new Error("the file is over the limit of 256 MB; make it smaller");
  return new Uint8Array(await file.arrayBuffer());
}

/** Its "asset-HASH", and a copy that stays as it is when the file is saved again. */
export async function nameFile(
  blob: Blob,
  worker: WorkerClient,
): Promise<{ file: string; copy: Blob }> {
  // Only a video can be so large. It is neither read whole nor kept, so any name will do.
  if (blob.size > LARGEST_FILE) return { file: `asset-${freshId()}`, copy: blob };
  // A stream is copied without holding the page up. If that fails, reading the file says why.
  const copy = await new Response(blob.stream()).blob().catch(() => blob);
  const bytes = await bytesOf(copy);
  const [file = ""] = (await worker.call("name-file", { bytes })).words;
  return { file, copy };
}

export async function classify(file: File, worker: WorkerClient): Promise<Classified> {
  const bytes = await bytesOf(file.slice(0, CLASSIFYING_BYTES));
  const [kind, format = ""] = (await worker.call("classify", { words: [file.name], bytes })).words;
  return { kind: kind as Kind, format };
}

/** A file that cannot be read counts as a picture, to be named when it fails to open. */
export function withKinds(files: File[]): Promise<[File, Kind][]> {
  return withWorker(async (worker) => {
    const sorted: [File, Kind][] = [];
    for (const file of files)
      sorted.push([file, (await classify(file, worker).catch(() => {}))?.kind ?? "picture"]);
    return sorted;
  });
}

/** The grid of enlarged pixel art, as src/work/art_grid_text.hpp writes it. The pixels are handed over. */
export async function findGrid(image: Pixels, worker: WorkerClient): Promise<string> {
  return (await worker.call("find-grid", { image })).words[0] ?? "";
}

async function decodeInWorker(
  file: Blob,
  worker: WorkerClient,
  largestSide: number,
): Promise<Picture> {
  const reply = await worker.call("open-picture", {
    words: [String(largestSide)],
    bytes: await bytesOf(file),
  });
  const [link, size] = reply.words;
  const image = imageIn(reply);
  const picture: Picture = { image, link };
  if (size !== `${image.width}x${image.height}`) picture.reducedFrom = size;
  const { timing } = (await worker.call("motion")) as { timing?: Timing };
  if (timing) {
    picture.motion = {
      ...timing,
      frame: oneAtATime(async (index) =>
        imageIn(await worker.call("frame", { words: [String(index)] })),
      ),
      close: () => worker.end(),
    };
  }
  return picture;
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
  return { image: pixelsOf(reduced, resizeWidth, resizeHeight), reducedFrom: `${width}x${height}` };
}

/** A moving picture goes on using `worker`, and ends it when it is closed. */
export async function openPicture(
  file: Blob,
  { kind, format }: Classified,
  worker: WorkerClient,
  largestSide: number,
): Promise<Picture> {
  if (kind === "video") {
    const checked = withWorker((checker) => checker.call("check-video", { blob: file }));
    const [{ openVideo }] = await Promise.all([import("./video"), checked]);
    return openVideo(file, format);
  }
  if (kind !== "browser") return decodeInWorker(file, worker, largestSide);
  // The brand of a sequence.
  const moves = format === "AVIF" && (await file.slice(0, 64).text()).includes("avis");
  const sequence = moves && (await (await import("./sequence")).openSequence(file));
  return sequence || { ...(await decodeInBrowser(file, format, largestSide)), frozen: moves };
}
