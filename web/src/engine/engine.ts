// The C++ engine as the shell sees it: commands go in, state comes out, and frames are drawn only
// when something has changed or moves.

import regularFont from "built/inter-400.ttf";
import boldFont from "built/inter-600.ttf";
import type {
  Commands,
  ExportFormat,
  Functions,
  HeapImage,
  Parcel,
  Request,
  Task,
  Type,
} from "built/page.js";
import createPage from "built/page.js";
import pageCode from "built/page.wasm";
import { byId, messageOf } from "../dom";
import { giveUp, warn } from "../notice";
import type { Picture } from "../sources/decoded";
import { fetchPreset } from "../sources/presets";
import { Context } from "./context";
import { takePixels, withHeapImage } from "./heap-image";
import { download, functionsOf, instantiate, type Module, type Result } from "./module";
import { TOOLS } from "./programs";
import type { Catalogue, State } from "./state";
import { WorkerClient, WorkerDied } from "./worker-client";

/** How long to leave a driver that is linking before asking again. */
const REMINDER_MS = 4;

type Command = { [Name in keyof Commands]: [Name, ...Parameters<Commands[Name]>] }[keyof Commands];

export function notLoaded(error: unknown): never {
  throw new Error(
    `Afterglow could not be loaded (${messageOf(error)}). Check the connection, and reload the page.`,
  );
}

export class Engine {
  state: State;
  /** Shows the dialog that an inspector asks for. */
  onRequest: (action: Request, param: string) => void = () => {};
  beforeFrame: () => void = () => {};
  /** Decodes a file that the document names. */
  fetchFile: (file: string, type?: Type) => Promise<Picture> = () =>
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
    const page = functionsOf<Functions & Commands>(module);
    // Making the context waits for the browser's first paint of the page, so other work goes first.
    page.warmUp();
    return new Engine(new Context(byId<HTMLCanvasElement>("canvas")), module, page);
  }

  private constructor(
    readonly context: Context,
    readonly module: Module,
    readonly page: Functions & Commands,
  ) {
    page.adoptContext("#canvas");
    page.start({
      post: (ticket, task, image) =>
        void this.answer(this.perform(task, image), (reply) => page.taskDone(ticket, reply)),
      remindSoon: () =>
        void setTimeout(() => this.answer(Promise.resolve(), page.remind), REMINDER_MS),
      openFile: (ticket, file, type) => void this.supply(ticket, file, type),
      openPreset: (ticket, file) =>
        void this.answer(fetchPreset(file), (reply) => page.presetOpened(ticket, reply)),
      decode: (ticket, frame, index) =>
        void this.answer(frame(index), (reply) => page.frameDecoded(ticket, reply)),
      // The engine is in mid-frame, and must finish it first.
      request: (action, param) => queueMicrotask(() => this.onRequest(action, param)),
    });
    this.state = page.changedState() as State;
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
    this.listed ??= this.page.catalogue();
    return this.listed;
  }

  /** By its name in src/export/formats.hpp. */
  format(name: string): ExportFormat {
    return this.page.exportFormats().find((format) => format.name === name) as ExportFormat;
  }

  /** Shows any failure as a notice, and returns whether there was none. */
  command(...command: Command): boolean {
    const error = this.attempt(...command);
    if (error) warn(error);
    return !error;
  }

  /** Returns the failure's message, or "". */
  attempt(...[name, ...given]: Command): string {
    const result: { error?: string } | undefined = Reflect.apply(this.page[name], undefined, given);
    this.touch();
    return result?.error ?? "";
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
  async busy<Value>(work: Promise<Value>): Promise<Value> {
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
    this.unseen = this.page.inputIsWaiting() && this.unseen;
    this.publish();
    for (const listener of this.frameListeners) listener();
  }

  private publish(): void {
    const changed = !this.context.lost && this.page.changedState();
    if (changed) {
      this.state = changed;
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

  private async perform({ kind, parcel }: Task, held: HeapImage): Promise<Parcel> {
    const image = await takePixels(this.page, held);
    // It has probably been read from the GPU.
    if (image.width > 0) this.context.checkReadBack();
    return this.worker
      .call(TOOLS, "perform", { kind, parcel: { ...parcel, image } })
      .catch((error: unknown) => {
        // Nothing waits for a count of colours, but a dead worker is still news.
        if (kind === "census" && error instanceof WorkerDied)
          warn(`The colours were not counted: ${error.message}`);
        throw error;
      });
  }

  private async answer<Value>(
    work: Promise<Value>,
    reply: (result: Result<Value>) => void,
  ): Promise<void> {
    reply(
      await work.then(
        (value) => ({ value }),
        (error: unknown) => ({ error: messageOf(error) }),
      ),
    );
    this.publish();
    this.announce();
    // A new look may take several such steps, and each would otherwise wait for the screen.
    if (!this.state.settled && !document.hidden) this.draw(performance.now());
    if (!this.state.settled || (this.state.moves && this.state.playing)) this.wake();
  }

  private async supply(ticket: number, file: string, type?: Type): Promise<void> {
    try {
      const { image, motion } = await this.fetchFile(file, type);
      await withHeapImage(this.page, image, (held) => this.page.fileOpened(ticket, held, motion));
    } catch (error) {
      this.page.fileRefused(ticket, messageOf(error));
    }
    this.touch();
  }
}
