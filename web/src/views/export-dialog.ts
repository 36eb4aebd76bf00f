// Saving a still, and the dialog for every other export. It shows the plan that the export then runs.

import type { ExportChoices, ExportFormat, FileSpec, Remedy, Shrink } from "built/page.js";
import { button, byId, element, messageOf, onClick } from "../dom";
import type { Engine } from "../engine/engine";
import type { Progress } from "../engine/snapshot";
import type { Plan, State } from "../engine/state";
import { save, stemOf } from "../export/files";
import { forecast, SIDES } from "../export/forecast";
import { exportLook, exportName } from "../export/write";
import { tell, warn } from "../notice";
import { openDialog } from "./popups";
import { withProgress } from "./progress";

const SCALES = [1, 2, 3, 4, 5, 6, 8];
/** Before a number in the list of scales, it is a limit on the longer side instead. */
const AT_MOST = "max-";
/** In that list, a size that is typed. Other exact sizes are "WxH". */
const TYPED = "exact";
const COMMON_SIZES = {
  "630x500": "store cover",
  "1200x630": "link preview",
  "1080x1080": "square post",
  "1080x1920": "story",
  "1280x720": "720p",
  "1920x1080": "1080p",
};

const REMEDIES: Record<Remedy["setting"], (value: number) => string> = {
  scale: (value) => `Use ${value}× the grid`,
  fps: (value) => `Use ${value} frames a second`,
  max_side: (value) => `Reduce it to ${value} pixels`,
  end: (value) => `End at ${value} s`,
};

const MEGABYTE = 1e6;

function summarize(file: FileSpec): string {
  const { format, size, frames, lengthMs, plays, mostBytes, soundStart } = file;
  const parts = [`${size.width} × ${size.height} pixels`];
  if (!format.isStill) parts.push(`${frames} frames`, `${lengthMs / 1000} s`);
  if (plays > 1 && format.kind === "animation") parts.push(`plays ${plays} times`);
  if (soundStart !== undefined) parts.push("with sound");
  if (mostBytes) parts.push(`less if that is over ${mostBytes / MEGABYTE} MB`);
  return parts.join(" · ");
}

/** A browser lets one click save one file, so a sheet's JSON is offered. */
async function saveLook(
  engine: Engine,
  settings: ExportChoices,
  progress?: Progress,
): Promise<void> {
  await engine.drawn();
  const name = exportName(engine.state, settings.format);
  const planned = forecast(engine, { ...settings, name });
  const remark = (text: string): void => tell(`“${name}” was saved: ${text}.`);
  const exported = exportLook(engine, settings, progress && { ...progress, remark });
  const [file, plan] = await Promise.all([exported, planned]);
  save(file, name);
  if ("error" in plan || !plan.atlas) return;
  const { atlas, atlasEnding } = plan;
  tell(`“${name}” was saved.`, {
    label: `Save its ${atlasEnding.slice(1).toUpperCase()}`,
    accept: () => save(new Blob([atlas]), stemOf(name) + atlasEnding),
  });
}

/** A number field in an English browser drops the comma, and "0,5" becomes 5. */
function takeDecimalComma(event: InputEvent): void {
  const { target, data } = event;
  if (!(target instanceof HTMLInputElement) || target.step !== "any" || !data?.includes(","))
    return;
  event.preventDefault();
  document.execCommand("insertText", false, data.replace(",", "."));
}

class ExportDialog {
  private readonly dialog = byId<HTMLDialogElement>("export-dialog");
  private readonly form = byId<HTMLFormElement>("export-form");
  /** The moving source that the fields were last set for, or "". */
  private clipSeen = "";
  private forecasts = 0;
  /** Set while the dialog itself changes the document. */
  private editing = false;

  constructor(private readonly engine: Engine) {
    for (const { name, title, kind } of engine.page.exportFormats())
      if (kind !== "program")
        this.input("format").append(element("option", { value: name }, title));
    this.form.addEventListener("input", ({ target }) => {
      if (target === this.input("start") || target === this.input("end")) this.cutClip();
      if (target === this.input("loop")) this.setLoop();
      this.describe();
    });
    this.form.addEventListener("beforeinput", takeDecimalComma);
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.dialog.close();
      const settings = this.settings();
      void withProgress(engine, "Exporting", (progress) => this.run(settings, progress));
    });
    onClick("copy-still", () => this.copyStill());
    // A file may be dropped, or may finish opening, behind the dialog.
    let shown = "";
    engine.subscribe(({ lookLink, thumbnails }) => {
      if (this.dialog.open && !this.editing && shown !== lookLink + thumbnails) this.fill();
      shown = lookLink + thumbnails;
    });
  }

  open(): void {
    const { moves } = this.engine.state;
    if (moves === this.format.isStill) this.input("format").value = moves ? "gif" : "png";
    this.fill();
    openDialog("export-dialog");
  }

  private fill(): void {
    const { scale, output, outputContains, loop, result, source } = this.engine.state;
    const scales = [...new Set([0, ...SCALES, scale])].sort((a, b) => a - b);
    this.input("scale").replaceChildren(
      ...scales.map((value) =>
        element("option", { value }, value ? `${value}× the grid` : "As the source"),
      ),
    );
    for (const side of SIDES)
      if (result && side < Math.max(result.width, result.height)) this.offerSide(side);
    this.input("scale").append(
      element(
        "optgroup",
        { label: "Exactly" },
        ...Object.entries(COMMON_SIZES).map(([value, use]) =>
          element("option", { value }, `${value.replace("x", " × ")}, ${use}`),
        ),
        element("option", { value: TYPED }, "Another size…"),
      ),
    );
    this.input("scale").value = output ? TYPED : String(scale);
    if (output) {
      for (const side of ["width", "height"] as const)
        this.input(side).value = String(output[side]);
      this.input("fit").value = outputContains ? "contain" : "cover";
    }
    this.input("loop").value = String(loop);
    this.input("start").value = source.start;
    this.input("end").value = source.end;

    this.offerRoms();

    const { clip } = this;
    if (this.clipSeen !== (clip ? source.file + source.tag : "")) {
      this.clipSeen = clip ? source.file + source.tag : "";
      const fps = this.input("fps");
      fps.value = clip ? "" : fps.defaultValue;
      fps.required = !clip;
      fps.placeholder = clip ? String(Number((clip.frames / clip.seconds).toFixed(2))) : "";
      this.input("once").checked = clip?.plays === 1;
    }
    this.describe();
  }

  /** The cut is the document's, so that the preview plays the same part, with the keyframes across it. */
  private cutClip(): void {
    this.engine.command("cutClip", { start: this.number("start"), end: this.number("end") });
  }

  /** So is the length, which the link then has. */
  private setLoop(): void {
    const seconds = this.number("loop");
    this.editing = true;
    if (seconds) this.engine.command("setLoop", seconds);
    this.editing = false;
  }

  private offerRoms(): void {
    const offers = this.engine.state.programs.map(({ format, label }) => {
      const run = (): void => {
        this.dialog.close();
        void withProgress(this.engine, "Exporting", (progress) => this.run({ format }, progress));
      };
      return button({ "data-rom": format.name }, run, `${label} (${format.suffix})`);
    });
    byId("export-roms").replaceChildren(...offers);
    byId("export-roms").hidden = offers.length === 0;
  }

  /** The picture's own frames, if it is the source. */
  private get clip(): State["motion"] {
    return this.engine.state.scene ? undefined : this.engine.state.motion;
  }

  private get format(): ExportFormat {
    return this.engine.format(this.input("format").value);
  }

  private input(name: string): HTMLInputElement {
    return this.form.elements.namedItem(name) as HTMLInputElement;
  }

  /** A field that does not apply is neither shown nor validated. */
  private offer(name: string, applies: boolean): void {
    this.input(name).disabled = !applies;
    this.input(name).closest("label")?.toggleAttribute("hidden", !applies);
  }

  private offerSide(side: number): void {
    const value = AT_MOST + side;
    if (!this.input("scale").querySelector(`[value="${value}"]`))
      this.input("scale").insertBefore(
        element("option", { value }, `At most ${side} pixels`),
        this.input("scale").querySelector("optgroup"),
      );
  }

  private number(name: string): number | undefined {
    const { disabled, value, validity } = this.input(name);
    return disabled || value === "" || !validity.valid ? undefined : Number(value);
  }

  private size(): Partial<ExportChoices> {
    const { value } = this.input("scale");
    if (value.startsWith(AT_MOST)) return { maxSide: Number(value.slice(AT_MOST.length)) };
    if (this.input("fit").disabled) return { scale: Number(value) };
    const typed = `${this.number("width") ?? 0}x${this.number("height") ?? 0}`;
    return { output: `${value === TYPED ? typed : value},fit:${this.input("fit").value}` };
  }

  private settings(): ExportChoices {
    const megabytes = this.number("max-size");
    const playsOnce = this.clip?.plays === 1;
    return {
      format: this.format,
      ...this.size(),
      fps: this.number("fps"),
      padding: this.number("padding"),
      extrude: this.number("extrude"),
      quality: this.number("quality"),
      maxBytes: megabytes && Math.round(megabytes * MEGABYTE),
      shrink: this.input("shrink").disabled ? undefined : (this.input("shrink").value as Shrink),
      mute: !this.input("sound").checked,
      plays: this.input("once").checked ? 1 : playsOnce ? 0 : undefined,
    };
  }

  private describe(): void {
    const { format } = this;
    const moves = !format.isStill;
    const size = this.input("scale").value;
    for (const name of ["width", "height"]) this.offer(name, size === TYPED);
    this.offer("fit", size === TYPED || size in COMMON_SIZES);
    this.offer("fps", moves);
    this.offer("loop", moves && !this.clip);
    for (const name of ["start", "end"]) this.offer(name, moves && this.clip !== undefined);
    for (const name of ["padding", "extrude"]) this.offer(name, format.kind === "sheet");
    this.offer("once", format.kind === "animation");
    this.offer("sound", format.kind === "video" && this.clip?.sound === true);
    this.offer("max-size", format.canFit);
    this.offer("shrink", format.kind === "animation" && this.number("max-size") !== undefined);
    this.offer("quality", format.quality !== "lossless");
    this.input("quality").placeholder =
      format.quality === "lossy" ? String(format.usualQuality) : "Lossless";

    const number = ++this.forecasts;
    const planned = forecast(this.engine, this.settings()).catch((error: unknown) => ({
      error: messageOf(error),
    }));
    void this.engine.busy(planned.then((plan) => number === this.forecasts && this.show(plan)));
  }

  private show(plan: Plan): void {
    const refused = "error" in plan;
    const text = refused ? `It cannot be made: ${plan.error}.` : summarize(plan.file);
    Object.assign(byId("export-summary"), { textContent: text, className: refused ? "error" : "" });
    byId<HTMLButtonElement>("export-start").disabled = refused;
    const remedy = refused ? plan.remedy : undefined;
    Object.assign(byId("export-remedy"), {
      hidden: !remedy,
      textContent: remedy ? REMEDIES[remedy.setting](remedy.value) : "",
      onclick: () => remedy && this.apply(remedy),
    });
  }

  private apply({ setting, value }: Remedy): void {
    if (setting === "max_side") this.offerSide(value);
    const name =
      setting === "max_side" ? "scale" : setting === "end" && !this.clip ? "loop" : setting;
    const field = this.input(name);
    field.value = setting === "max_side" ? AT_MOST + value : String(value);
    // A scale that the list lacks.
    if (field.value === "")
      field.append(element("option", { value, selected: true }, `${value}× the grid`));
    field.focus();
    if (name === "end") this.cutClip();
    if (name === "loop") this.setLoop();
    this.describe();
  }

  private async run(settings: ExportChoices, progress: Progress): Promise<void> {
    const { engine } = this;
    // Playback would take turns with the export, on the GPU and at the decoder.
    const resumes = engine.state.playing && !settings.format.isStill;
    if (resumes) engine.command("hold");
    try {
      await saveLook(engine, settings, progress);
    } finally {
      if (resumes) engine.command("play");
    }
  }

  private async copyStill(): Promise<void> {
    this.dialog.close();
    try {
      // The clipboard must be asked during the click, so it is given a promise.
      const still = exportLook(this.engine, {
        ...this.settings(),
        format: this.engine.format("png"),
      });
      await this.engine.busy(
        navigator.clipboard.write([new ClipboardItem({ "image/png": still })]),
      );
      tell("The picture was copied.");
    } catch (error) {
      warn(`The picture was not copied (${messageOf(error)}). Use Save PNG instead.`);
    }
  }
}

export function connectExport(engine: Engine): void {
  const dialog = new ExportDialog(engine);
  onClick("export", () => dialog.open());
  onClick("save-png", () =>
    engine.busy(
      saveLook(engine, { format: engine.format("png") }).catch((error: unknown) =>
        warn(`The picture was not saved: ${messageOf(error)}`),
      ),
    ),
  );
}
