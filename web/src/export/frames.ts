// The frames of an export, rendered one at a time from their moments.

import type { Moment, RenderedFrame, Snapshot } from "../engine/snapshot";
import type { Motion } from "../sources/motion";

export interface Progress {
  signal: AbortSignal;
  report(done: number, total: number): void;
}

export interface Film {
  snapshot: Snapshot;
  moments: Moment[];
  motion: Motion | undefined;
  playOnce: boolean;
  progress: Progress;
}

export type TimedFrame = RenderedFrame & Moment;

/** `opaque` is for formats without alpha. Between frames the page is free to answer input. */
export async function* framesOf(
  { snapshot, moments, motion, progress }: Film,
  opaque = false,
): AsyncGenerator<TimedFrame> {
  const began = performance.now();
  for (const [index, moment] of moments.entries()) {
    progress.report(index, moments.length);
    // A camera cannot be hurried.
    const wait = motion?.delays.length === 0 ? began + 1000 * moment.time - performance.now() : 0;
    if (wait > 0 || opaque) await new Promise((resume) => setTimeout(resume, wait));
    progress.signal.throwIfAborted();
    if (motion) snapshot.setPicture(await motion.frame(index), "next frame");
    const frame = await snapshot.render(moment.time, opaque);
    progress.signal.throwIfAborted();
    yield { ...frame, ...moment };
  }
  progress.report(moments.length, moments.length);
}
