// One element's look on its child: loading both, drawing when there is cause, and letting go.

import type { Playback } from "../player/playback.js";
import type { Recipe } from "../player/recipe.js";
import { CHILD_EVENTS, type Child, contentOf, pictureOf, sizeOf } from "./child";
import type { Easel, Kit } from "./easel";
import { type Painting, requestPaint } from "./frames";
import { compiler, type LookFile, lookOf } from "./looks";
import type { Motion } from "./motion";
import { Outcome } from "./outcome";
import { Overlay } from "./overlay";
import { place } from "./placing";
import { holdEasel, prepare, release, type User, users } from "./stage";
import { unwatch, type Watcher, watch } from "./watching";

/** A look on a picture. When either changes, there is a new job, and the old one stops. */
interface Job {
  file: Promise<LookFile>;
  content: ReturnType<typeof contentOf>;
  /** Tells it that the child has come on the screen. */
  wake?: (value?: unknown) => void;
  loaded?: { kit: Kit; picture: Child };
}

const WATCHED = ["src", "srcset", "poster", "class", "style"];
const FOREIGN = "the picture is from another origin; it needs CORS, and the attribute crossorigin";

export class View implements Painting, User, Watcher {
  recipe?: Recipe;

  readonly #host: HTMLElement;
  readonly #motion: Motion;
  readonly #overlay: Overlay;
  readonly #outcome = new Outcome();
  readonly #mutations = new MutationObserver(() => this.#refreshAll());
  #child?: Child;
  #job?: Job;
  #shownFile?: LookFile;
  /** It is held from one frame to the next only while the look moves, or waits for the CPU. */
  #easel?: Easel;
  /** Stands for the pixels to draw: when they change, it is a new object. */
  #subject = { crop: "" };
  /** The placing of the last frame, while that frame is up to date. */
  #drawn = "";
  #size?: ResizeObserverEntry;
  #videoRequest = 0;
  #isMeasured = false;
  #isVisible = false;
  #isWellInView = false;
  #isWaiting = false;

  constructor(host: HTMLElement, motion: Motion) {
    this.#host = host;
    this.#motion = motion;
    this.#overlay = new Overlay(host);
    for (const type of CHILD_EVENTS) host.addEventListener(type, () => this.#refreshAll(), true);
    for (const type of ["pointerenter", "pointermove", "pointerleave", "focusin", "focusout"])
      host.addEventListener(type, (event) => this.#point(event as PointerEvent));
  }

  /** A script that has just changed the look or the child gets the new frame's promise. */
  get ready(): Promise<void> {
    this.#refresh();
    return this.#outcome.promise;
  }

  connect(): void {
    users.add(this);
    this.#mutations.observe(this.#host, {
      childList: true,
      subtree: true,
      attributeFilter: WATCHED,
    });
    this.refreshSoon();
  }

  /** An element that is only moved keeps all that it has. */
  disconnect(): void {
    users.delete(this);
    this.#mutations.disconnect();
    this.refreshSoon();
  }

  /** After the other steps of the same change. */
  refreshSoon(): void {
    queueMicrotask(() => this.#refreshAll());
  }

  restart(): void {
    this.#job = undefined;
    this.#refresh();
  }

  fail(cause: unknown): void {
    const error = (cause as Error).name === "SecurityError" ? new Error(FOREIGN, { cause }) : cause;
    this.#job &&= { ...this.#job, loaded: undefined };
    this.#clear();
    console.error("afterglow-look:", error, this.#host);
    this.#outcome.reject(error);
  }

  redraw(): void {
    this.#drawn = "";
    this.#request();
  }

  resized(entry = this.#size): void {
    // Off the screen nothing is drawn, so what was drawn must not stick out of a smaller box.
    if (!this.#isVisible && entry !== this.#size) this.#hide();
    this.#size = entry;
    this.#isMeasured = false;
    this.#request();
  }

  seen(isVisible: boolean, isWellInView: boolean): void {
    this.#isVisible = isVisible;
    this.#isWellInView = isWellInView;
    if (isVisible) this.#job?.wake?.();
    else this.#letGo();
    this.#request();
  }

  measure(): void {
    if (this.#size && !this.#isMeasured) this.#overlay.measure(this.#size);
    this.#isMeasured = true;
  }

  paint(): void {
    const job = this.#job;
    if (!this.#isVisible || this.#isWaiting || !job?.loaded) return;
    if (this.#overlay.anchor()) this.#isMeasured = false;
    this.measure();
    this.#attempt(job, this.#draw(job, job.loaded.kit, job.loaded.picture));
  }

  #request(): void {
    if (this.#isVisible && this.#job?.loaded) requestPaint(this);
  }

  #attempt(job: Job, work: Promise<void>): void {
    work.catch((cause) => job === this.#job && this.fail(cause));
  }

  #refreshAll(): void {
    this.#refresh();
    this.resized();
  }

  #refresh(): void {
    const host = this.#host;
    const child = (users.has(this) && host.querySelector<Child>("img,video,canvas")) || undefined;
    if (child !== this.#child) this.#adopt(child);
    if (!child) return;
    const job = { file: lookOf(host), content: contentOf(child) };
    if (job.file === this.#job?.file && job.content === this.#job.content) return;
    this.#job = job;
    this.#outcome.renew();
    this.#attempt(job, this.#load(job, child));
  }

  #adopt(child?: Child): void {
    if (this.#child) unwatch(this.#child, this);
    (this.#child as HTMLVideoElement)?.cancelVideoFrameCallback?.(this.#videoRequest);
    this.#clear();
    this.#child = child;
    this.#job = this.#size = undefined;
    this.#isVisible = false;
    if (child) watch(child, this);
  }

  async #load(job: Job, child: Child): Promise<void> {
    const [file, picture] = await Promise.all([job.file, pictureOf(child)]);
    let { recipe } = file;
    if (!recipe && picture) {
      // Measuring the picture means drawing it.
      if (!this.#isVisible) await new Promise((wake) => Object.assign(job, { wake }));
      const measuring = (survey: Recipe): Promise<Kit> => {
        this.recipe = survey;
        return prepare(survey);
      };
      recipe = await (await compiler()).recipeFor(file, picture, { measuring, holdEasel, release });
    }
    if (job !== this.#job || !recipe) return;
    this.recipe = recipe;
    const kit = await prepare(recipe);
    if (job !== this.#job || !picture) return;
    job.loaded = { kit, picture };
    this.#letGo();
    this.#motion.use(recipe, file !== this.#shownFile);
    this.#shownFile = file;
    this.#takeNewPixels();
  }

  #takeNewPixels(): void {
    this.#subject = { crop: "" };
    this.redraw();
  }

  async #draw(job: Job, kit: Kit, picture: Child): Promise<void> {
    const child = this.#child as Child;
    const overlay = this.#overlay;
    const motion = this.#motion;
    const { box, fitting } = overlay;
    const pixels = sizeOf(picture);
    if (
      !fitting ||
      !box.width ||
      !box.height ||
      !pixels.width ||
      document.fullscreenElement === child
    )
      return this.#hide();
    const { source } = kit.recipe;
    if (source && (source.width !== pixels.width || source.height !== pixels.height))
      return this.restart();
    const { crop, room } = place(pixels, "srcset" in child ? sizeOf(child) : pixels, box, fitting);
    const placing = JSON.stringify([crop, room, overlay.layout]);
    if (this.#isWellInView) motion.notice();
    if (placing === this.#drawn) return;

    const part = source ?? crop;
    const isAgain = this.#subject.crop === JSON.stringify(part);
    if (!isAgain) this.#subject = { crop: JSON.stringify(part) };
    const easel = this.#easel ?? holdEasel(kit, this.#subject, isAgain);
    const { passes } = easel;
    this.#easel = easel;
    this.#drawn = placing;
    if (easel.subject !== this.#subject) easel.supply(-1, picture, part);
    easel.subject = this.#subject;
    motion.advance();
    const { values, time, keyframes, isGliding, pictures } = motion.playback as Playback;
    const covers = Number(fitting.objectFit === "cover");
    Object.assign(passes.given, { time, covers, room_width: room.width, room_height: room.height });
    passes.pictures = pictures;
    passes.prepare(values);

    const computing = easel.draw(easel.last);
    if (computing) {
      this.#isWaiting = true;
      await computing.finally(() => {
        this.#isWaiting = false;
        this.#request();
      });
      if (job !== this.#job) return this.#letGo();
    }
    overlay.show(child, easel.present(room), room);
    this.#outcome.resolve();

    const moves =
      isGliding || (motion.isPlaying && (keyframes.length || passes.runsOnTime(values)));
    if (moves) this.redraw();
    if (picture === child) this.#followFrames(child);
    if (!this.#isVisible || (!moves && (child as HTMLVideoElement).paused !== false && this.#drawn))
      this.#letGo();
  }

  /** A video says when it has a new frame. Of a canvas, nobody can tell. */
  #followFrames(child: Child): void {
    if ("getContext" in child) this.#takeNewPixels();
    if (!("paused" in child)) return;
    child.cancelVideoFrameCallback(this.#videoRequest);
    this.#videoRequest = child.requestVideoFrameCallback(() => this.#takeNewPixels());
  }

  #point({ type, clientX, clientY }: PointerEvent): void {
    const host = this.#host;
    const follows = host.getAttribute("follow") === "pointer" && clientX !== undefined;
    const { left, top, width, height } = this.#overlay.canvas.getBoundingClientRect();
    this.#motion.pointer =
      follows && type !== "pointerleave"
        ? [(clientX - left) / width, (clientY - top) / height]
        : undefined;
    if (follows || (type !== "pointermove" && host.matches("[trigger=hover]"))) this.redraw();
  }

  #letGo(): void {
    if (this.#isWaiting) return;
    release(this.#easel);
    this.#easel = undefined;
  }

  #hide(): void {
    this.#overlay.hide();
    this.#drawn = "";
  }

  #clear(): void {
    this.#hide();
    this.#letGo();
    this.recipe = undefined;
  }
}
