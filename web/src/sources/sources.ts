// The user's files: each goes where it belongs, and of two pictures the later one wins.

import { byId, messageOf } from "../dom";
import type { Engine } from "../engine/engine";
import { withHeapImage } from "../engine/heap-image";
import type { Pixels } from "../engine/parcel";
import type { NamedPalette, Source } from "../engine/state";
import { WorkerClient, withWorker } from "../engine/worker-client";
import { clearNotices, tell, warn } from "../notice";
import { forgetFiles, hold } from "../storage/files";
import { forgetFirstFormat } from "../storage/first-format";
import { openCamera } from "./camera";
import { CAMERA, fetchFile } from "./fetch";
import {
  bytesOf,
  classify,
  findGrid,
  nameFile,
  openPicture,
  type Picture,
  withKinds,
} from "./picture";
import { holdsSwatches, mayBeSwatches, valueTypeOf } from "./values";

export type ValueType = "palette" | "lut" | "picture";

export class Sources {
  /** Takes the pictures out of the tab's history. */
  forgetHistory: () => Promise<void> = () => Promise.resolve();
  /** Aborts the opening that is under way. */
  private opening = new AbortController();
  /** Files are numbered as they come, since a later one may be recognised first. */
  private filesSeen = 0;
  private latestPicture = 0;

  constructor(private readonly engine: Engine) {
    engine.fetchFile = (file, type) => fetchFile(file, type, engine.context.largestSide);
  }

  /** A picture, a video, a palette or a LUT. A failure is a notice, and changes nothing. */
  open(file: File): Promise<void> {
    return this.reporting(`“${file.name}” was not opened`, this.openFile(file, "new"));
  }

  /** Uses the LUTs among several files, a palette that is alone, and a sheet with its JSON. */
  async useValuesAmong(files: File[]): Promise<{ pictures: File[]; palettes: File[] }> {
    const rest: File[] = [];
    const palettes: File[] = [];
    const atlases: File[] = [];
    const use = (type: "palette" | "lut", file: File): Promise<void> =>
      this.reporting(`“${file.name}” was not opened`, this.use(type, file));
    for (const [file, kind] of await withKinds(files)) {
      const type = await valueTypeOf(file, kind, this.engine.context.largestSide);
      if (type === "lut") await use(type, file);
      else (type ? palettes : kind === "atlas" ? atlases : rest).push(file);
    }
    if (palettes.length === 1) for (const file of palettes.splice(0)) await use("palette", file);
    if (atlases.length === 0) return { pictures: rest, palettes };
    // A sheet's JSON comes after its picture, and one of each is all that can be open.
    if (atlases.length > 1 || rest.length > 1) warn("Open one sheet at a time, with its JSON.");
    else for (const file of [...rest, ...atlases]) await this.open(file);
    return { pictures: [], palettes };
  }

  /** Returns those that can be read, and gives the look the first. */
  async usePalettes(files: File[]): Promise<NamedPalette[]> {
    const palettes: NamedPalette[] = [];
    for (const file of files) {
      const read = this.openValue("palette", file).then(
        (colors) => void palettes.push({ name: file.name, colors }),
      );
      await this.reporting(`“${file.name}” was not opened`, read);
    }
    if (palettes[0]) this.engine.command("look", "use-file", "palette", palettes[0].colors);
    return palettes;
  }

  /**
   * `source` is the one to come back to, and `atlas` the text of its JSON, if it has one. That
   * source, or a picture in the link, wins over any being opened.
   */
  openLink(link: string, source?: Source, atlas = ""): void {
    if (source || this.engine.page.bringsPicture(link)) this.supersede();
    if (!source) this.engine.command("look", "open", link);
    else
      this.engine.command(
        "look",
        "return",
        link,
        source.file,
        source.name,
        source.tag,
        atlas,
        source.start,
        source.end,
        source.keepsPixels ? 1 : 0,
      );
    this.askAboutHeldLink();
  }

  startCamera(): Promise<void> {
    const signal = this.supersede();
    const shown = openCamera().then((picture) => this.show(picture, CAMERA, "Camera", signal));
    return this.reporting("The camera was not started", shown);
  }

  /** Reads a file as the value of a parameter, and returns that value. */
  async openValue(type: ValueType, file: File): Promise<string> {
    const bytes = await bytesOf(file);
    const copy = new Blob([bytes]);
    const { words, image } = await withWorker((worker) =>
      worker.call("open-value", { words: [type], bytes }),
    );
    const [value = ""] = words;
    if (image && type !== "palette" && value.startsWith("asset-")) {
      hold(value, copy);
      await withHeapImage(this.engine.module, image, (held) =>
        this.engine.page.addFile(held, value, type),
      );
    }
    return value;
  }

  async forget(): Promise<void> {
    this.supersede();
    this.engine.command("look", "forget");
    await this.engine.busy(Promise.all([forgetFiles(), forgetFirstFormat(), this.forgetHistory()]));
    tell("Your pictures and the current look have been forgotten.");
  }

  private async reporting(what: string, work: Promise<void>): Promise<void> {
    await this.engine.busy(
      work.catch((error: unknown) => {
        if (!(error instanceof DOMException && error.name === "AbortError"))
          warn(`${what}: ${messageOf(error)}`);
      }),
    );
  }

  private supersede(): AbortSignal {
    this.opening.abort();
    this.opening = new AbortController();
    return this.opening.signal;
  }

  private async use(type: "palette" | "lut", file: File): Promise<void> {
    this.engine.command("look", "use-file", type, await this.openValue(type, file));
    if (!mayBeSwatches(file)) return;
    tell(`“${file.name}” was used as a palette.`, {
      label: "Open as a picture",
      accept: () => this.reporting(`“${file.name}” was not opened`, this.openFile(file, "picture")),
    });
  }

  /** The origin "picture" is a new file that is not to be taken for a palette. */
  private async openFile(file: File, origin: "new" | "picture"): Promise<void> {
    const number = ++this.filesSeen;
    const worker = new WorkerClient();
    let inUse = false;
    try {
      const classified = await classify(file, worker);
      const { kind } = classified;
      if (kind === "palette" || kind === "lut") return await this.use(kind, file);
      if (kind === "atlas") {
        const [json = ""] = (await worker.call("open-atlas", { bytes: await bytesOf(file) })).words;
        return void this.engine.command("look", "atlas", file.name, json);
      }
      if (origin === "new" && (await holdsSwatches(file, this.engine.context.largestSide)))
        return await this.use("palette", file);
      if (number < this.latestPicture) return;
      this.latestPicture = number;
      const signal = this.supersede();
      signal.addEventListener("abort", () => inUse || worker.end());
      const { file: name, copy } = await nameFile(file, worker);
      const picture = await openPicture(copy, classified, worker, this.engine.context.largestSide);
      const replacesShared = this.engine.state.pictureCameInLink;
      hold(name, copy);
      await this.show(picture, name, file.name, signal);
      inUse = kind === "picture" && picture.motion !== undefined;
      this.remark(picture, name);
      if (!picture.link && kind !== "video")
        void this.offerOriginalPixels(picture.image, name, signal);
      if (replacesShared) this.offerBypassed();
    } finally {
      if (!inUse) worker.end();
    }
  }

  private show(
    { image, motion }: Picture,
    file: string,
    name: string,
    signal: AbortSignal,
  ): Promise<void> {
    return withHeapImage(this.engine.module, image, (held) => {
      if (signal.aborted) motion?.close();
      signal.throwIfAborted();
      clearNotices();
      this.engine.page.openPicture(held, motion, file, name);
      this.engine.touch();
    });
  }

  /** A link that is over the budget is drawn only if the user says so. False if there is none. */
  private askAboutHeldLink(): boolean {
    const { heldLink } = this.engine.state;
    if (heldLink)
      warn(`The link was not drawn: ${heldLink}. It may freeze this device.`, {
        label: "Draw it anyway",
        accept: () => this.engine.command("look", "open-held"),
      });
    return heldLink !== "";
  }

  /** The file holds the look's result, so the look goes on the picture that was open before it. */
  private restoreLook(link: string, file: string): void {
    const { engine } = this;
    engine.command("look", "restore", link, file);
    if (this.askAboutHeldLink()) return;
    if (!engine.state.pictureCameInLink) this.offerBypassed();
    if (engine.state.source.file || engine.state.scene) return;
    tell("The look is back, on the sample. Open the picture to put it on.", {
      label: "Open a picture",
      accept: () => byId("open").click(),
    });
  }

  /** A link may have bypassed effects because its picture holds them, without saying so. */
  private offerBypassed(): void {
    const { engine } = this;
    const titles = engine.state.stack.filter(({ off }) => off).map(({ title }) => title);
    if (titles.length === 0) return;
    tell(`The link came with ${titles.join(", ")} bypassed.`, {
      label: "Use the whole look",
      accept: () => {
        for (const [index, { off }] of engine.state.stack.entries())
          if (off) engine.command("stack", "bypass", index, 0);
      },
    });
  }

  private remark({ image, link, reducedFrom, dimmed, frozen }: Picture, file: string): void {
    if (frozen)
      warn("This browser gives only the first frame of an AVIF. Convert it to WebP or GIF.");
    if (dimmed)
      tell(
        "The browser converts this HDR video, and may dim it. The command line keeps it bright.",
      );
    if (reducedFrom)
      warn(
        `The picture was reduced from ${reducedFrom} to ${image.width}x${image.height}, the largest that this GPU takes.`,
      );
    if (link)
      tell("This picture was made with Afterglow.", {
        label: "Restore its look",
        accept: () => this.restoreLook(link, file),
      });
  }

  /** It uses the pixels up. Nothing waits for it, since most pictures have no grid. */
  private async offerOriginalPixels(
    image: Pixels,
    file: string,
    signal: AbortSignal,
  ): Promise<void> {
    const { engine } = this;
    // Whoever wants the effect can add it, and then hears of any failure.
    const grid = await withWorker((worker) => findGrid(image, worker), signal).catch(() => "");
    if (!grid || engine.state.source.file !== file) return;
    const factor = Number(Number.parseFloat(grid).toFixed(2));
    tell("This looks like enlarged pixel art.", {
      label: `Use original pixels (${factor}×)`,
      accept: () => engine.command("look", "original-pixels", grid),
    });
  }
}
