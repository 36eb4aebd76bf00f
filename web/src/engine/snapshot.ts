// The look as it was when an export began. The engine drives the export; this only gives it turns.

import type { Soundtrack } from "../sources/motion";
import type { Engine } from "./engine";
import type { ExportFrame, FileSpec, Plan, Settings, Sink, VideoVerdict } from "./export";
import { nextTask, withHeapImage } from "./heap-image";
import type { NativeSnapshot } from "./native";
import type { Pixels } from "./parcel";

export interface Progress {
  signal: AbortSignal;
  report(done: number, total: number): void;
  /** Hears what a file that was written has had to give up. */
  remark?(text: string): void;
}

export class Snapshot {
  private constructor(
    private readonly engine: Engine,
    private readonly native: NativeSnapshot,
  ) {}

  /** The snapshot is taken at once, and lasts until `work` has ended. */
  static async during<Result>(
    engine: Engine,
    work: (snapshot: Snapshot) => Promise<Result>,
  ): Promise<Result> {
    const native = engine.page.snapshot();
    const lose = (): void => native.loseContext();
    engine.context.canvas.addEventListener("webglcontextlost", lose);
    try {
      return await work(new Snapshot(engine, native));
    } finally {
      engine.context.canvas.removeEventListener("webglcontextlost", lose);
      native.delete();
    }
  }

  plan(settings: Settings): Promise<Plan> {
    return this.measured(() => this.native.plan(settings));
  }

  /** Puts the user's look on another picture. */
  setPicture(pixels: Pixels): Promise<void> {
    return withHeapImage(this.engine.module, pixels, (image) => this.native.setPicture(image));
  }

  /** Gives the look a palette, as dropping it would. */
  setPalette(colors: string): void {
    this.native.setPalette(colors);
  }

  get soundtrack(): Soundtrack | undefined {
    return this.native.soundtrack();
  }

  async start(settings: Settings, signal?: AbortSignal): Promise<FileSpec> {
    this.engine.context.checkReadBack();
    const plan = await this.measured(() => this.native.start(settings), signal);
    if ("error" in plan) throw new Error(plan.error);
    return plan.file;
  }

  /** After `start`, for a video that has come to so many bytes. */
  fitVideo(bytes: number): VideoVerdict {
    return this.native.fitVideo(bytes);
  }

  private async measured(ask: () => Plan | undefined, signal?: AbortSignal): Promise<Plan> {
    for (;;) {
      signal?.throwIfAborted();
      const plan = this.engine.context.lost ? undefined : ask();
      if (plan) return plan;
      await this.engine.news();
    }
  }

  /** After `start`. A frame is drawn while the one before is written, and the page answers between frames. */
  async run(
    write: (frame: ExportFrame) => Promise<void>,
    signal?: AbortSignal,
    report?: (position: number) => void,
  ): Promise<void> {
    const { engine } = this;
    let writing: Promise<void> | undefined;
    // Pixels that were read without a context are worthless, so they are not taken.
    const sink: Sink = {
      ready: () => !writing && !engine.context.lost,
      add: (frame) => {
        writing = write(frame).then(() => {
          writing = undefined;
        });
        writing.catch(() => {}); // it is awaited below
      },
    };
    signal?.addEventListener("abort", () => engine.announce());
    for (;;) {
      signal?.throwIfAborted();
      const step = engine.context.lost
        ? undefined
        : this.native.advance(sink, performance.now() / 1000);
      if (step && "error" in step && !engine.context.lost) throw new Error(step.error);
      const { progress = "waiting", position, pause = 0 } = step && "progress" in step ? step : {};
      if (position !== undefined) report?.(position);
      if (progress === "done") return writing;
      if (progress === "advanced") await nextTask();
      else if (pause > 0) await new Promise((resume) => setTimeout(resume, 1000 * pause));
      else await Promise.race([engine.news(), writing ?? engine.news()]);
    }
  }
}
