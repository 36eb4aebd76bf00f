// The decoder of a moving source. The engine asks it for frames.

import type { Input } from "mediabunny";
import type { Pixels } from "../engine/parcel";

export interface Timing {
  /** Each frame's, in milliseconds. A camera has none, and gives what it sees now. */
  delays: number[];
  /** 0 is for ever. */
  plays: number;
  /** Its named animations. */
  tags: { name: string; frames: number[]; plays: number }[];
}

export interface Soundtrack {
  input: Input;
  /** When the first frame shows, in seconds on the sound's clock. */
  firstFrame: number;
}

export interface Motion extends Timing {
  sound?: Soundtrack | undefined;
  /** Quick when asked in order. */
  frame(index: number): Promise<Pixels>;
  close(): void;
}

/** For decoders, which the preview and an export may ask at once. */
export function oneAtATime(frame: Motion["frame"]): Motion["frame"] {
  let last: Promise<unknown> = Promise.resolve();
  return (index) => {
    const next = last.then(() => frame(index));
    last = next.catch(() => {});
    return next;
  };
}
