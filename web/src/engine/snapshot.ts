// The look as it was when an export began. The engine drives the export; this only gives it turns.

import type {
  ExportChoices,
  ExportFrame,
  FileSpec,
  Pixels,
  ShellSink,
  SnapshotHandle,
  VideoTry,
} from "built/page.js";
import type { Soundtrack } from "../sources/decoded";
import type { Engine } from "./engine";
import { nextTask, withHeapImage } from "./heap-image";
import { unwrap } from "./module";
import type { Plan } from "./state";

export interface Progress {
  signal: AbortSignal;
  report(done: number, total: number): void;
  /** Hears what a file that was written has had to give up. */
  remark?(text: string): void;
}

export class Snapshot {
  private constructor(
    private readonly engine: Engine,
    private readonly handle: SnapshotHandle,
  ) {}

  /** The snapshot is taken at once, and lasts until `work` has ended. */
  static async during<Value>(
    engine: Engine,
    work: (snapshot: Snapshot) => Promise<Value>,
  ): Promise<Value> {
    const handle = engine.page.takeSnapshot();
    const lose = (): void => engine.page.loseExportContext(handle);
    engine.context.canvas.addEventListener("webglcontextlost", lose);
    try {
      return await work(new Snapshot(engine, handle));
    } finally {
      engine.context.canvas.removeEventListener("webglcontextlost", lose);
      engine.page.freeSnapshot(handle);
    }
  }

  plan(settings: ExportChoices): Promise<Plan> {
    return this.measured(settings, false);
  }

  /** Puts the user's look on another picture. */
  setPicture(pixels: Pixels): Promise<void> {
    return withHeapImage(this.engine.page, pixels, (image) =>
      this.engine.page.setBatchPicture(this.handle, image),
    );
  }

  /** Gives the look a palette, as dropping it would. */
  setPalette(colors: string): void {
    this.engine.page.setVariantPalette(this.handle, colors);
  }

  get soundtrack(): Soundtrack | undefined {
    return this.engine.page.soundtrack(this.handle) as Soundtrack | undefined;
  }

  async start(settings: ExportChoices, signal?: AbortSignal): Promise<FileSpec> {
    this.engine.context.checkReadBack();
    const plan = await this.measured(settings, true, signal);
    if ("error" in plan) throw new Error(plan.error);
    return plan.file;
  }

  /** After `start`, for a video that has come to so many bytes: how to try again, or else what it gave up. */
  fitVideo(bytes: number): VideoTry | string {
    return unwrap(this.engine.page.fitVideo(this.handle, bytes));
  }

  private async measured(
    settings: ExportChoices,
    starts: boolean,
    signal?: AbortSignal,
  ): Promise<Plan> {
    for (;;) {
      signal?.throwIfAborted();
      const plan = this.engine.context.lost
        ? undefined
        : this.engine.page.planExport(this.handle, settings, starts);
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
    const sink: ShellSink = {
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
        : engine.page.advanceExport(this.handle, sink, performance.now() / 1000);
      if (step?.error && !engine.context.lost) throw new Error(step.error);
      const {
        progress = "waiting",
        position,
        pause = 0,
      } = step && "value" in step ? step.value : {};
      if (position !== undefined) report?.(position);
      if (progress === "done") return writing;
      if (progress === "advanced") await nextTask();
      else if (pause > 0) await new Promise((resume) => setTimeout(resume, 1000 * pause));
      else await Promise.race([engine.news(), writing ?? engine.news()]);
    }
  }
}
