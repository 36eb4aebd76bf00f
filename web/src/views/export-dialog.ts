// Saving a still, and the dialog for every other export.

import { byId, element, messageOf, onClick } from "../dom";
import type { Engine } from "../engine/engine";
import { type Overrides, Snapshot } from "../engine/snapshot";
import { exportStem, save } from "../export/files";
import type { Film, Progress } from "../export/frames";
import { encodeMovie, encodeNumberedPngs } from "../export/movie";
import { renderStill } from "../export/still";
import { tell, warn } from "../notice";
import type { Motion } from "../sources/motion";
import type { Sources } from "../sources/sources";
import { withProgress } from "./progress";

/** Browsers slow down any GIF that is faster. */
const FASTEST_GIF_FPS = 50;
const SCALES = [1, 2, 3, 4, 5, 6, 8];

const MOVING_FORMATS = {
  gif: { suffix: ".gif", encode: (film: Film) => encodeMovie(film, "gif") },
  apng: { suffix: ".apng", encode: (film: Film) => encodeMovie(film, "apng") },
  sheet: { suffix: "-sheet.png", encode: (film: Film) => encodeMovie(film, "sheet") },
  frames: { suffix: "-frames.zip", encode: encodeNumberedPngs },
  mp4: {
    suffix: ".mp4",
    encode: async (film: Film) => (await import("../export/video")).encodeVideo(film, "mp4"),
  },
  webm: {
    suffix: ".webm",
    encode: async (film: Film) => (await import("../export/video")).encodeVideo(film, "webm"),
  },
};

interface Choices extends Overrides {
  format: "png" | keyof typeof MOVING_FORMATS;
  fps: number;
  playOnce: boolean;
}

class ExportDialog {
  private readonly dialog = byId<HTMLDialogElement>("export-dialog");
  private readonly form = byId<HTMLFormElement>("export-form");

  constructor(
    private readonly engine: Engine,
    private readonly sources: Sources,
  ) {
    this.form.addEventListener("input", () => this.describe());
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.dialog.close();
      void withProgress(engine, "Exporting", (progress) => this.run(this.choices(), progress));
    });
    onClick("copy-still", () => this.copyStill());
  }

  open(): void {
    const { scale, loop, moves } = this.engine.state;
    const scales = [...new Set([0, ...SCALES, scale])].sort((a, b) => a - b);
    this.input("scale").replaceChildren(
      ...scales.map((value) =>
        element("option", { value }, value ? `${value}× the grid` : "As the source"),
      ),
    );
    this.input("scale").value = String(scale);
    this.input("loop").value = String(loop);
    if (!moves) this.input("format").value = "png";
    else if (this.input("format").value === "png") this.input("format").value = "gif";
    this.describe();
    this.dialog.showModal();
  }

  private input(name: string): HTMLInputElement {
    return this.form.elements.namedItem(name) as HTMLInputElement;
  }

  /** A field that does not apply is neither shown nor validated. */
  private offer(name: string, applies: boolean): void {
    this.input(name).disabled = !applies;
    this.input(name).closest("label")?.toggleAttribute("hidden", !applies);
  }

  /** The picture's own motion, if it is the source. */
  private get motion(): Motion | undefined {
    return this.engine.state.scene ? undefined : this.sources.player?.motion;
  }

  private choices(): Choices {
    const format = this.input("format").value as Choices["format"];
    const number = (name: string): number => Number(this.input(name).value);
    const fps = Math.min(number("fps"), format === "gif" ? FASTEST_GIF_FPS : Infinity);
    return {
      format,
      fps,
      scale: number("scale"),
      loop: format === "png" ? 0 : number("loop"),
      playOnce: this.input("once").checked,
    };
  }

  private describe(): void {
    const choices = this.choices();
    const { format } = choices;
    const delays = this.motion?.delays ?? [];
    for (const name of ["fps", "loop"]) this.offer(name, format !== "png" && delays.length === 0);
    this.offer("once", format === "gif" || format === "apng");

    const snapshot = new Snapshot(this.engine, choices);
    let possible = true;
    let text: string;
    try {
      const { width, height } = snapshot.measure();
      text = `${width} × ${height} pixels`;
      if (format !== "png") {
        const moments = snapshot.schedule(choices.fps, delays);
        const seconds = moments.reduce((sum, { delayMs }) => sum + delayMs, 0) / 1000;
        text += ` · ${moments.length} frames · ${seconds} s`;
      }
    } catch (error) {
      possible = false;
      text = messageOf(error);
    }
    snapshot.release();
    byId("export-summary").textContent = text;
    byId<HTMLButtonElement>("export-start").disabled = !possible;
  }

  private async run(choices: Choices, progress: Progress): Promise<void> {
    const { engine, motion } = this;
    const stem = exportStem(engine.state);
    if (choices.format === "png")
      return save(await renderStill(engine, choices, progress.signal), `${stem}.png`);

    const { suffix, encode } = MOVING_FORMATS[choices.format];
    const { player } = this.sources;
    const resumes = engine.state.playing;
    // Playback would take turns with the export, on the GPU and at the decoder.
    if (resumes) engine.command("time", "hold");
    if (player) player.suspended = true;
    try {
      const file = await Snapshot.during(engine, choices, (snapshot) => {
        const moments = snapshot.schedule(choices.fps, motion?.delays ?? []);
        return encode({ snapshot, moments, motion, playOnce: choices.playOnce, progress }, stem);
      });
      save(file, stem + suffix);
    } finally {
      if (player) player.suspended = false;
      if (resumes) engine.command("time", "play");
    }
  }

  private async copyStill(): Promise<void> {
    this.dialog.close();
    try {
      // The clipboard must be asked during the click, so it is given a promise.
      const item = new ClipboardItem({
        "image/png": renderStill(this.engine, { scale: this.choices().scale }),
      });
      await this.engine.busy(navigator.clipboard.write([item]));
      tell("The picture was copied.");
    } catch (error) {
      warn(`The picture was not copied (${messageOf(error)}). Use Save PNG instead.`);
    }
  }
}

export function connectExport(engine: Engine, sources: Sources): void {
  const dialog = new ExportDialog(engine, sources);
  onClick("export", () => dialog.open());
  onClick("save-png", () =>
    engine.busy(
      renderStill(engine).then(
        (png) => save(png, `${exportStem(engine.state)}.png`),
        (error: unknown) => warn(`The picture was not saved: ${messageOf(error)}`),
      ),
    ),
  );
}
