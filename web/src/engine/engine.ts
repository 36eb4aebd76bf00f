// The C++ engine as the shell sees it: commands go in, state comes out, and frames are drawn only
// when something has changed or moves.

import regularFont from "built/inter-400.ttf";
import boldFont from "built/inter-600.ttf";
import createPage from "built/page.js";
import pageCode from "built/page.wasm";
import { byId, messageOf } from "../dom";
import { giveUp, warn } from "../notice";
import type { Picture } from "../sources/picture";
import { fetchPreset } from "../sources/presets";
import type { Command } from "./commands";
import { Context } from "./context";
import { takePixels, withHeapImage } from "./heap-image";
import { download, instantiate } from "./module";
import type { FileType, HeapImage, NativePage, PageModule, Rect, Request, Shell } from "./native";
import type { Parcel } from "./parcel";
import type { Catalogue, State } from "./state";
import { WorkerClient, WorkerDied } from "./worker-client";

/** How long to leave a driver that is linking before asking again. */
const REMINDER_MS = 4;

export function notLoaded(error: unknown): never {
  throw new Error(
    `Afterglow could not be loaded (${messageOf(error)}). Check the connection, and reload the page.`,
  );
}

export class Engine {
  readonly page: NativePage;
  state: State;
  /** Shows the dialog that an inspector asks for. */
  onRequest: (action: Request, param: string) => void = () => {};
  beforeFrame: () => void = () => {};
  /** Decodes a file that the document names. */
  fetchFile: (file: string, type: FileType) => Promise<Picture> = () =>
    Promise.reject(new Error("the page is still loading"));

  private readonly worker = new WorkerClient();
  private readonly stateListeners: ((state: State) => void)[] = [];
  private readonly frameListeners = new Set<() => void>();
  private listed: Catalogue | undefined;
  private pending = 0;
  private awaitingNews: (() => void)[] = [];
  private frameWanted = false;
  /** A command or a click has not been through a frame yet. */
  private unseen = true;

  static async start(): Promise<Engine> {
    const link = async (imports: WebAssembly.Imports): Promise<WebAssembly.Instance> =>
      (await WebAssembly.instantiate(await download(pageCode), imports)).instance;
    const module = await instantiate(createPage, link).catch(notLoaded);
    // Making the context waits for the browser's first paint of the page, so other work goes first.
    module.warmUp();
    return new Engine(new Context(byId<HTMLCanvasElement>("canvas")), module);
  }

  private constructor(
    readonly context: Context,
    readonly module: PageModule,
  ) {
    module.adoptContext("#canvas");
    const shell: Shell = {
      post: (ticket, task, parcel, image) => void this.perform(ticket, task, parcel, image),
      remind: (ticket) =>
        void setTimeout(() => this.answer(ticket, Promise.resolve({})), REMINDER_MS),
      fetch: (ticket, file, type) => void this.supply(ticket, file, type),
      fetchPreset: (ticket, file) => void this.answer(ticket, fetchPreset(file)),
      decode: (ticket, motion, index) =>
        void this.answer(
          ticket,
          motion.frame(index).then((image) => ({ image })),
        ),
      // The engine is in mid-frame, and must finish it first.
      request: (action, param) => queueMicrotask(() => this.onRequest(action, param)),
    };
    this.page = new module.Page(shell);
    this.state = JSON.parse(this.page.state());
    context.watch((lost) => {
      this.page.setContextLost(lost);
      this.touch();
      this.announce();
    });
  }

  /** Fetches the fonts, which the first frame does without, and has the panels drawn from then on. */
  async complete(): Promise<void> {
    const [regular, bold] = await Promise.all([download(regularFont), download(boldFont)]);
    this.page.showPanels(new Uint8Array(regular), new Uint8Array(bold));
    this.touch();
  }

  /** The first frame does without it. */
  get catalogue(): Catalogue {
    this.listed ??= JSON.parse(this.module.catalogue()) as Catalogue;
    return this.listed;
  }

  /** Shows any failure as a notice, and returns whether there was none. */
  command(...words: Command): boolean {
    const error = this.attempt(...words);
    if (error) warn(error);
    return !error;
  }

  /** Returns the failure's message, or "". */
  attempt(...words: Command): string {
    const error = this.page.command(words.map(String));
    this.touch();
    return error;
  }

  /** Call after changing the engine in any way. */
  touch(): void {
    this.unseen = true;
    this.publish();
    this.wake();
  }

  /** Asks for a frame. */
  wake(): void {
    if (this.frameWanted) return;
    this.frameWanted = true;
    requestAnimationFrame((ms) => {
      this.frameWanted = false;
      this.draw(ms);
    });
  }

  /** The page is busy until `work` has ended. */
  async busy<Result>(work: Promise<Result>): Promise<Result> {
    this.pending++;
    this.showReadiness();
    try {
      return await work;
    } finally {
      this.pending--;
      this.showReadiness();
    }
  }

  /** Resolves when a worker or a decoder has replied, or the context has gone or come back. */
  news(): Promise<void> {
    return new Promise((resume) => this.awaitingNews.push(resume));
  }

  /** Ends every wait for news. */
  announce(): void {
    for (const resume of this.awaitingNews.splice(0)) resume();
  }

  /** Calls `listener` now, and whenever the state has changed. */
  subscribe(listener: (state: State) => void): void {
    this.stateListeners.push(listener);
    listener(this.state);
  }

  /** Calls `listener` after each frame. Returns the way to stop that. */
  onFrame(listener: () => void): () => void {
    this.frameListeners.add(listener);
    return () => this.frameListeners.delete(listener);
  }

  /** Resolves once the current look is on the screen. */
  drawn(): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (this.unseen || !this.state.settled) return;
        stop();
        resolve();
      };
      const stop = this.onFrame(check);
      check();
    });
  }

  /** Where ImGui last drew its widgets, by name, in CSS pixels from the canvas's corner. */
  landmarks(): Record<string, Rect> {
    return JSON.parse(this.page.landmarks());
  }

  /** Draws a frame at once, for a clock in milliseconds. */
  draw(ms: number): void {
    if (this.context.lost || document.documentElement.dataset.state === "error") return;
    this.beforeFrame();
    try {
      if (this.page.draw(ms / 1000)) this.wake();
    } catch (error) {
      giveUp(
        `Afterglow has stopped (${messageOf(error)}). Reload the page: the look is in the address.`,
      );
      return;
    }
    this.unseen = this.module.inputIsWaiting() && this.unseen;
    this.publish();
    for (const listener of this.frameListeners) listener();
  }

  private publish(): void {
    const json = this.context.lost ? "" : this.page.state();
    if (json) {
      this.state = JSON.parse(json);
      for (const text of this.state.notices) warn(text);
      for (const listener of this.stateListeners) listener(this.state);
    }
    this.showReadiness();
  }

  private showReadiness(): void {
    const { dataset } = document.documentElement;
    const ready = this.state.settled && !this.unseen && this.pending === 0;
    if (dataset.state === "error" || (dataset.state === "loading" && !ready)) return;
    const state = ready ? "ready" : "busy";
    if (dataset.state !== state) dataset.state = state;
  }

  private async perform(
    ticket: number,
    task: string,
    parcel: Parcel,
    held: HeapImage,
  ): Promise<void> {
    const called = takePixels(held).then((image) => {
      // It has probably been read from the GPU.
      if (image) this.context.checkReadBack();
      return this.worker.call(task, { ...parcel, image });
    });
    called.catch((error: unknown) => {
      // Nothing waits for a count of colours, but a dead worker is still news.
      if (task === "census" && error instanceof WorkerDied)
        warn(`The colours were not counted: ${error.message}`);
    });
    await this.answer(ticket, called);
  }

  private async answer(ticket: number, reply: Promise<Parcel>): Promise<void> {
    this.page.receive(ticket, await reply.catch((error: unknown) => ({ error: messageOf(error) })));
    this.publish();
    this.announce();
    // A new look may take several such steps, and each would otherwise wait for the screen.
    if (!this.state.settled && !document.hidden) this.draw(performance.now());
    if (!this.state.settled || (this.state.moves && this.state.playing)) this.wake();
  }

  private async supply(ticket: number, file: string, type: FileType): Promise<void> {
    try {
      const { image, motion } = await this.fetchFile(file, type);
      await withHeapImage(this.module, image, (held) =>
        this.page.deliverFile(ticket, held, motion),
      );
    } catch (error) {
      this.page.refuseFile(ticket, messageOf(error));
    }
    this.touch();
  }
}
