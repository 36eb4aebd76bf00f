// The user's files: each goes where it belongs, and of two pictures the later one wins.

import { messageOf } from "../dom";
import type { Engine } from "../engine/engine";
import { withHeapImage } from "../engine/heap-image";
import { WorkerClient, withWorker } from "../engine/worker-client";
import { clearNotices, tell, warn } from "../notice";
import { openCamera } from "./camera";
import { lengthOf, Player } from "./motion";
import { bytesOf, classify, openPicture, type Picture, withKinds } from "./picture";
import { forgetFiles, keep, keptFiles } from "./storage";
import { holdsSwatches, mayBeSwatches, valueTypeOf } from "./values";

export type ValueType = "palette" | "lut" | "picture";

/** Video is streamed from its file, and not worth a copy in storage. */
const LARGEST_KEPT = 64 * 2 ** 20;

export class Sources {
  /** Of the picture, if it moves. */
  player: Player | undefined;
  /** Aborts the opening that is under way. */
  private opening = new AbortController();
  /** Files are numbered as they come, since a later one may be recognised first. */
  private filesSeen = 0;
  private latestPicture = 0;

  constructor(private readonly engine: Engine) {
    engine.subscribe(({ scene }) => {
      if (!scene || !this.onCamera) return;
      this.play(undefined);
      engine.command("look", "forget-picture");
    });
  }

  get onCamera(): boolean {
    return this.player?.motion.delays.length === 0;
  }

  /** A picture, a video, a palette or a LUT. A failure is a notice, and changes nothing. */
  open(file: File): Promise<void> {
    return this.reporting(`“${file.name}” was not opened`, this.openFile(file, "new"));
  }

  /** Uses the palettes and LUTs among several files, and returns the rest. */
  async useValuesAmong(files: File[]): Promise<File[]> {
    const rest: File[] = [];
    for (const [file, kind] of await withKinds(files)) {
      const type = await valueTypeOf(file, kind, this.engine.context.largestSide);
      if (type) await this.reporting(`“${file.name}” was not opened`, this.use(type, file));
      else rest.push(file);
    }
    return rest;
  }

  /** A picture in the link takes the place of the user's. */
  openLink(link: string): void {
    if (/[#&]picture=/i.test(link)) {
      this.supersede();
      this.play(undefined);
      void keep("source");
    }
    this.engine.command("look", "open", link);
  }

  startCamera(): Promise<void> {
    const signal = this.supersede();
    const shown = openCamera().then(async (picture) => {
      await this.show(picture, "Camera", true, signal);
      await keep("source");
    });
    return this.reporting("The camera was not started", shown);
  }

  /** Reads a file as the value of a parameter, and returns that value. */
  async openValue(type: ValueType, file: File, origin: "new" | "kept" = "new"): Promise<string> {
    const bytes = await bytesOf(file);
    const { words, image } = await withWorker((worker) =>
      worker.call("open-value", { words: [type], bytes }),
    );
    const [value = ""] = words;
    if (image) this.engine.page.addFile(value, image);
    if (type !== "palette" && origin === "new" && value.startsWith("asset-"))
      await keep(type, file);
    this.engine.touch();
    return value;
  }

  /** Brings back what this tab had before it was reloaded. */
  restore(): Promise<void> {
    const untouched = this.opening;
    const wasShared = location.hash.includes("&picture=");
    const restoring = keptFiles().then(async (files) => {
      for (const { role, name, blob } of files) {
        const file = new File([blob], name);
        if (role !== "source") await this.openValue(role, file, "kept");
        else if (this.opening === untouched) {
          await this.openFile(file, "kept");
          if (wasShared) this.engine.command("look", "include-picture", 1);
        }
      }
    });
    return this.reporting("Your picture could not be brought back", restoring);
  }

  async forget(): Promise<void> {
    this.supersede();
    this.play(undefined);
    this.engine.command("look", "forget-picture");
    this.engine.command("look", "open", "#v=1");
    this.engine.command("look", "forget-history");
    await this.engine.busy(forgetFiles());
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
  private async openFile(file: File, origin: "new" | "kept" | "picture"): Promise<void> {
    const number = ++this.filesSeen;
    const worker = new WorkerClient();
    let inUse = false;
    try {
      const classified = await classify(file, worker);
      const { kind } = classified;
      if (kind === "palette" || kind === "lut") return await this.use(kind, file);
      if (origin === "new" && (await holdsSwatches(file, this.engine.context.largestSide)))
        return await this.use("palette", file);
      if (number < this.latestPicture) return;
      this.latestPicture = number;
      const signal = this.supersede();
      signal.addEventListener("abort", () => inUse || worker.end());
      const picture = await openPicture(file, classified, worker, this.engine.context.largestSide);
      const replacesShared = this.engine.state.pictureCameInLink;
      await this.show(picture, file.name, origin !== "kept", signal);
      inUse = kind === "picture" && picture.motion !== undefined;
      if (origin === "kept") return;
      this.remark(picture);
      if (replacesShared) this.offerBypassed();
      await keep("source", file.size <= LARGEST_KEPT ? file : undefined);
    } finally {
      if (!inUse) worker.end();
    }
  }

  private show(
    { image, motion }: Picture,
    name: string,
    asSource: boolean,
    signal: AbortSignal,
  ): Promise<void> {
    return withHeapImage(this.engine.module, image, (held) => {
      if (signal.aborted) motion?.close();
      signal.throwIfAborted();
      this.play(undefined);
      if (asSource) clearNotices();
      this.engine.page.openPicture(held, name, motion ? lengthOf(motion) || -1 : 0, asSource);
      this.engine.touch();
      this.play(motion && new Player(this.engine, motion));
    });
  }

  private play(player: Player | undefined): void {
    this.player?.close();
    this.player = player;
  }

  /** A link bypasses the effects that its picture already holds, and the reader's own lacks. */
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

  private remark({ image, link, reducedFrom, pixelScale }: Picture): void {
    const { engine } = this;
    if (reducedFrom)
      warn(
        `The picture was reduced from ${reducedFrom} to ${image.width}x${image.height}, the largest that this GPU takes.`,
      );
    if (link)
      tell("This picture was made with Afterglow.", {
        label: "Restore its look",
        accept: () => this.openLink(link),
      });
    if (pixelScale && !link) {
      const [factor = 1, x = 0, y = 0] = pixelScale;
      tell("This looks like enlarged pixel art.", {
        label: `Use original pixels (${factor}×)`,
        accept: () => engine.command("look", "original-pixels", factor, x, y),
      });
    }
  }
}
