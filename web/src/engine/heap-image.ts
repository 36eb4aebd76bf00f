// Large pictures go in and out of the engine's memory in steps, so that the page keeps answering.

import type { HeapImage, PageModule } from "./native";
import type { Pixels } from "./parcel";

/** A 1080p frame takes one. */
const STEP_BYTES = 9 * 2 ** 20;

/** Unlike a timer, a message is not slowed down in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(undefined);
  }).finally(() => port1.close());
}

async function copy(from: () => Uint8Array, to: () => Uint8Array): Promise<void> {
  for (let at = 0; at < from().length; at += STEP_BYTES) {
    if (at > 0) await nextTask();
    to().set(from().subarray(at, at + STEP_BYTES), at);
  }
}

/** The image lasts only while `use` runs. */
export async function withHeapImage(
  module: PageModule,
  { width, height, data }: Pixels,
  use: (image: HeapImage) => void,
): Promise<void> {
  const image = new module.HeapImage(width, height);
  try {
    await copy(
      () => data,
      () => image.bytes(),
    );
    use(image);
  } finally {
    image.delete();
  }
}

/** Deletes the image. */
export async function takePixels(image: HeapImage): Promise<Pixels | undefined> {
  try {
    // The frame that has read it from the GPU is long enough already.
    if (image.bytes().length > STEP_BYTES) await nextTask();
    const data = new Uint8Array(image.bytes().length);
    await copy(
      () => image.bytes(),
      () => data,
    );
    return data.length > 0 ? { width: image.width(), height: image.height(), data } : undefined;
  } finally {
    image.delete();
  }
}
