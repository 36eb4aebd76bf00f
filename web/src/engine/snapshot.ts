// The look as it was when an export began; see src/platform/web/snapshot.hpp.

import type { Engine } from "./engine";
import type { NativeSnapshot } from "./native";
import { imageIn, type Parcel, type Pixels, unwrap } from "./parcel";

export interface Overrides {
  /** 0 is the source's size. */
  scale?: number;
  loop?: number;
}

export interface Moment {
  time: number;
  delayMs: number;
}

export interface RenderedFrame {
  image: Pixels;
  link: string;
  palette: string;
}

export class Snapshot {
  private readonly native: NativeSnapshot;

  /** Call `release` afterwards. */
  constructor(
    private readonly engine: Engine,
    { scale = -1, loop = 0 }: Overrides = {},
  ) {
    this.native = engine.page.snapshot(scale, loop);
  }

  static async during<Result>(
    engine: Engine,
    overrides: Overrides,
    work: (snapshot: Snapshot) => Promise<Result>,
  ): Promise<Result> {
    const snapshot = new Snapshot(engine, overrides);
    try {
      return await work(snapshot);
    } finally {
      snapshot.release();
    }
  }

  release(): void {
    this.native.delete();
  }

  get link(): string {
    return this.native.link();
  }

  measure(): { width: number; height: number } {
    const [width, height] = unwrap(this.native.measure()).words;
    return { width: Number(width), height: Number(height) };
  }

  /** One loop at `fps`, or the frames of a moving source with these delays. */
  schedule(fps: number, delays: number[]): Moment[] {
    const numbers = unwrap(this.native.schedule(fps, delays)).words.map(Number);
    return numbers.flatMap((time, i) => (i % 2 ? [] : { time, delayMs: numbers[i + 1] ?? 0 }));
  }

  setPicture(pixels: Pixels, role: "next frame" | "another picture"): void {
    this.native.setPicture(pixels, role === "next frame");
  }

  async render(time: number, opaque = false): Promise<RenderedFrame> {
    this.engine.context.checkReadBack();
    const frame = unwrap(
      await this.engine.context.survive<Parcel>((reply) => this.native.render(time, opaque, reply)),
    );
    const [link = "", palette = ""] = frame.words;
    return { image: imageIn(frame), link, palette };
  }

  /** The parcels for the worker's "port" job. */
  async preparePort(target: string, address: string): Promise<Parcel[]> {
    this.engine.context.checkReadBack();
    const request = await this.engine.context.survive<Parcel[] | Parcel>((reply) =>
      this.native.preparePort(target, address, reply),
    );
    return Array.isArray(request) ? request : [unwrap(request)];
  }
}
