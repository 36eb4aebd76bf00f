// Large pictures go in and out of the engine's memory in steps, so that the page keeps answering.

import type { Functions, HeapImage, Pixels } from "built/page.js";

/** Fresh memory can be ten times as slow to fill, so steps go by the clock. */
const STEP_MS = 6;
const PIECE_BYTES = 2 ** 19;

/** Unlike a timer, a message is not slowed down in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(undefined);
  }).finally(() => port1.close());
}

async function copy(from: () => Uint8Array, to: () => Uint8Array): Promise<void> {
  let began = performance.now();
  for (let at = 0; at < from().length; at += PIECE_BYTES) {
    to().set(from().subarray(at, at + PIECE_BYTES), at);
    if (performance.now() - began < STEP_MS) continue;
    await nextTask();
    began = performance.now();
  }
}

/** The image lasts only while `use` runs. */
export async function withHeapImage(
  page: Functions,
  { width, height, data }: Pixels,
  use: (image: HeapImage) => void,
): Promise<void> {
  const image = page.newImage({ width, height });
  try {
    await copy(
      () => data,
      () => page.imageBytes(image),
    );
    use(image);
  } finally {
    page.freeImage(image);
  }
}

/** Deletes the image. */
export async function takePixels(page: Functions, image: HeapImage): Promise<Pixels> {
  try {
    // The frame that has read it from the GPU is long enough already.
    if (page.imageBytes(image).length > 16 * PIECE_BYTES) await nextTask();
    const data = new Uint8Array(page.imageBytes(image).length);
    await copy(
      () => page.imageBytes(image),
      () => data,
    );
    return { ...page.imageSize(image), data };
  } finally {
    page.freeImage(image);
  }
}
