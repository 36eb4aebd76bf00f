// What each of the decoders gives.

import type { Clip, Pixels, Size } from "built/page.js";
import type { Input } from "mediabunny";
import { LARGEST_FILE } from "../storage/files";

export interface Picture {
  image: Pixels;
  motion?: Clip;
  /** The look that a PNG of ours carries. */
  link?: string;
  /** Its size, if it had to be reduced. */
  reducedFrom?: Size;
  /** Whether it is HDR that only the browser could convert. */
  dimmed?: boolean;
  /** Whether it is an animation of which the browser gives only one frame. */
  frozen?: boolean;
}

export interface Soundtrack {
  input: Input;
  /** When the first frame shows, in seconds on the sound's clock. */
  firstFrame: number;
}

/** For decoders, which the preview and an export may ask at once. */
export function oneAtATime(frame: Clip["frame"]): Clip["frame"] {
  let last: Promise<unknown> = Promise.resolve();
  return (index) => {
    const next = last.then(() => frame(index));
    last = next.catch(() => {});
    return next;
  };
}

export async function bytesOf(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > LARGEST_FILE)
    throw new Error("the file is over the limit of 256 MB; make it smaller");
  return new Uint8Array(await file.arrayBuffer());
}
