// A moving source, and what keeps the engine supplied with its current frame.

import { messageOf } from "../dom";
import type { Engine } from "../engine/engine";
import type { Pixels } from "../engine/parcel";
import { warn } from "../notice";

export interface Motion {
  /** Each frame's, in milliseconds. A camera has none, and gives what it sees now. */
  delays: number[];
  /** Quick when asked in order. */
  frame(index: number): Promise<Pixels>;
  close(): void;
}

export function lengthOf({ delays }: Motion): number {
  return delays.reduce((sum, delay) => sum + delay, 0) / 1000;
}

/** For decoders, which the player and an export may ask at once. */
export function oneAtATime(frame: Motion["frame"]): Motion["frame"] {
  let last: Promise<unknown> = Promise.resolve();
  return (index) => {
    const next = last.then(() => frame(index));
    last = next.catch(() => {});
    return next;
  };
}

function indexAt(motion: Motion, seconds: number): number {
  const CAMERA_FPS = 30;
  if (motion.delays.length === 0) return Math.floor(seconds * CAMERA_FPS);
  let left = Math.round(seconds * 1000) % Math.round(lengthOf(motion) * 1000);
  return motion.delays.findIndex((delay) => {
    left -= delay;
    return left < 0;
  });
}

export class Player {
  /** While an export has the decoder. */
  suspended = false;
  private shown = 0;
  private fetching = false;
  private closed = false;
  private readonly stopFollowing: () => void;

  constructor(
    private readonly engine: Engine,
    readonly motion: Motion,
  ) {
    this.stopFollowing = engine.onFrame(() => {
      const index = indexAt(motion, engine.page.time());
      if (this.suspended || this.fetching || index === this.shown) return;
      const shown = this.show(index);
      if (!engine.state.playing) void engine.busy(shown);
    });
  }

  close(): void {
    this.closed = true;
    this.stopFollowing();
    this.motion.close();
  }

  private async show(index: number): Promise<void> {
    this.fetching = true;
    try {
      const pixels = await this.motion.frame(index);
      if (this.closed) return;
      this.engine.page.setFrame(pixels);
      this.shown = index;
      this.fetching = false;
      if (this.engine.state.playing) this.engine.wake();
      else this.engine.touch();
    } catch (error) {
      if (!this.closed) warn(`The picture has stopped moving: ${messageOf(error)}`);
    }
  }
}
