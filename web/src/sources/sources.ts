// The user's files: each goes where it belongs, and of two pictures the later one wins.

import type { NamedPalette, Pixels, StoredSource, Type } from "built/page.js";
import { byId, messageOf } from "../dom";
import type { Engine } from "../engine/engine";
import { withHeapImage } from "../engine/heap-image";
import { TOOLS } from "../engine/programs";
import { WorkerClient, withWorker } from "../engine/worker-client";
import { clearNotices, tell, warn } from "../notice";
import { forgetFiles, hold } from "../storage/files";
import { forgetFirstFormat } from "../storage/first-format";
import { openCamera } from "./camera";
import { bytesOf, type Picture } from "./decoded";
import { CAMERA, fetchFile } from "./fetch";
import { classify, nameFile, openPicture, withKinds } from "./picture";
import { holdsSwatches, valueTypeOf } from "./values";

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
    const use = (type: Type, file: File, mayBeSwatches = false): Promise<void> =>
      this.reporting(`“${file.name}” was not opened`, this.use(type, file, mayBeSwatches));
    const kinds = new Map(await withKinds(files));
    for (const [file, classified] of kinds) {
      const type = await valueTypeOf(file, classified);
      if (type === "lut") await use(type, file);
      else (type ? palettes : classified.kind === "atlas" ? atlases : rest).push(file);
    }
    if (palettes.length === 1)
      for (const file of palettes.splice(0))
        await use("palette", file, kinds.get(file)?.mayBeSwatches);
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
    if (palettes[0]) this.engine.command("useFile", "palette", palettes[0].colors);
    return palettes;
  }

  /**
   * `source` is the one to come back to, and `atlas` the text of its JSON, if it has one. That
   * source, or a picture in the link, wins over any being opened.
   */
  openLink(link: string, source?: StoredSource, atlas = ""): void {
    if (source || this.engine.page.bringsPicture(link)) this.supersede();
    if (!source) this.engine.command("openLink", link);
    else this.engine.command("returnTo", link, source, atlas);
    this.askAboutHeldLink();
  }

  startCamera(): Promise<void> {
    const signal = this.supersede();
    const shown = openCamera().then((picture) => this.show(picture, CAMERA, "Camera", signal));
    return this.reporting("The camera was not started", shown);
  }

  /** Reads a file as the value of a parameter, and returns that value. */
  async openValue(type: Type, file: File, isPrivate = false): Promise<string> {
    const bytes = await bytesOf(file);
    const copy = new Blob([bytes]);
    const { name: value, image } = await withWorker((worker) =>
      worker.call(TOOLS, "openValue", type, bytes, isPrivate),
    );
    if (value.startsWith("asset-")) {
      hold(value, copy);
      await withHeapImage(this.engine.page, image, (held) =>
        this.engine.page.addFile(held, value, type),
      );
    }
    return value;
  }

  async forget(): Promise<void> {
    this.supersede();
    this.engine.command("forget");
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

  private async use(type: Type, file: File, mayBeSwatches = false): Promise<void> {
    this.engine.command("useFile", type, await this.openValue(type, file));
    if (!mayBeSwatches) return;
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
        const json = await worker.call(TOOLS, "openAtlas", await bytesOf(file));
        return void this.engine.command("useAtlas", file.name, json);
      }
      if (origin === "new" && (await holdsSwatches(file, classified)))
        return await this.use("palette", file, true);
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
    return withHeapImage(this.engine.page, image, (held) => {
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
        accept: () => this.engine.command("openHeldLink"),
      });
    return heldLink !== "";
  }

  /** The file holds the look's result, so the look goes on the picture that was open before it. */
  private restoreLook(link: string, file: string): void {
    const { engine } = this;
    engine.command("restoreLook", link, file);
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
          if (off) engine.command("bypassEffect", index, false);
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
        `The picture was reduced from ${reducedFrom.width}x${reducedFrom.height} to ${image.width}x${image.height}, the largest that this GPU takes.`,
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
    const grid = await withWorker((worker) => worker.call(TOOLS, "findGrid", image), signal).catch(
      () => "",
    );
    if (!grid || engine.state.source.file !== file) return;
    const factor = Number(Number.parseFloat(grid).toFixed(2));
    tell("This looks like enlarged pixel art.", {
      label: `Use original pixels (${factor}×)`,
      accept: () => engine.command("useOriginalPixels", grid),
    });
  }
}
