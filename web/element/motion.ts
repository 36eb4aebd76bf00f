// What moves an element's look: the clock, its triggers, the pointer and a script.

import { Playback } from "../player/playback.js";
import type { Recipe, Value } from "../player/recipe.js";
import type { Values } from "./package/index.d.ts";

export const reducedMotion = globalThis.matchMedia?.("(prefers-reduced-motion: reduce)");

function parsed(value: Values[string]): Value {
  if (typeof value !== "string") return structuredClone(value);
  const digits = /^#(\w\w?)(\w\w?)(\w\w?)$/.exec(value)?.slice(1);
  return digits?.map((level) => Number(`0x${level.padEnd(2, level)}`) / 255) ?? Number(value);
}

/** A look that fades in rests at its end, since its start is black. */
function restingTime({ time, keyframes, fade, loop }: Recipe): number {
  const keys = keyframes.find(({ name }) => name === fade)?.keys;
  return time ?? (Number(keys?.[0]?.parts) < Number(keys?.at(-1)?.parts) ? loop : 0);
}

export class Motion {
  playback?: Playback;
  /** On the result, from 0 to 1. */
  pointer?: [number, number];

  readonly #host: Element;
  readonly #redraw: () => void;
  #recipe?: Recipe;
  /** What a script has assigned. It outlasts the look. */
  #overrides: Values = {};
  /** Whether to play, once a script or a trigger has said so. */
  #wish?: boolean;

  constructor(host: Element, redraw: () => void) {
    this.#host = host;
    this.#redraw = redraw;
  }

  get time(): number {
    return this.playback?.time ?? Number(this.#host.getAttribute("time"));
  }

  get values(): Values {
    return new Proxy<Values>(this.playback?.values ?? this.#overrides, {
      set: (_, name, value) => {
        this.override({ [name]: value });
        return true;
      },
    });
  }

  /** Whether the look's time runs. */
  get isPlaying(): boolean {
    const host = this.#host;
    const trigger = host.getAttribute("trigger");
    const isHeld = host.hasAttribute("time") || reducedMotion.matches || trigger === "view";
    return this.#wish ?? (!isHeld && (trigger !== "hover" || host.matches(":hover,:focus-within")));
  }

  use(recipe: Recipe, isAnotherLook: boolean): void {
    if (recipe === this.#recipe) return;
    const { time } = this;
    this.playback?.abandon();
    this.#recipe = recipe;
    this.playback = new Playback(recipe);
    this.playback.time = time;
    if (isAnotherLook) this.#seek();
    this.override(this.#overrides);
  }

  /** A value that is assigned no longer follows its keyframes. */
  override(values?: Values): void {
    const { playback } = this;
    for (const [name, value] of Object.entries(values ?? {})) {
      this.#overrides[name] = value;
      if (!playback) continue;
      const wanted = parsed(value);
      const own = playback.values[name];
      const parts = [wanted].flat().map(Number);
      if (
        own !== undefined &&
        parts.length === [own].flat().length &&
        parts.every(Number.isFinite)
      ) {
        playback.values[name] = wanted;
        playback.keyframes = playback.keyframes.filter((track) => track.name !== name);
      } else {
        delete this.#overrides[name];
        console.warn(`afterglow-look: ${name} cannot be ${value}; the values are`, playback.values);
      }
    }
    this.#redraw();
  }

  /** Goes back to what the attributes say. */
  rewind(): void {
    this.#wish = undefined;
    this.#seek();
  }

  play(plays: boolean): void {
    this.advance();
    if (plays) this.playback?.playLoop();
    this.#wish = plays;
    this.#wake();
  }

  async playOnce(): Promise<boolean> {
    const playback = this.playback as Playback;
    const { loop } = this.#recipe as Recipe;
    this.play(true);
    playback.time = 0;
    this.#settleIn(loop);
    const hasEnded = await playback.playOnce();
    if (hasEnded) {
      this.play(false);
      playback.time = loop;
    }
    return hasEnded;
  }

  /** For what changes the look, and may take so long to. */
  act<Result>(action: (playback: Playback, recipe: Recipe) => Result, seconds = 0): Result {
    this.#settleIn(seconds);
    return action(this.playback as Playback, this.#recipe as Recipe);
  }

  /** For when a good part of the element is on the screen. */
  notice(): void {
    if (this.#wish !== undefined || !this.playback) return;
    if (this.#host.matches("[trigger=view]:not([time])") && !reducedMotion.matches)
      void this.playOnce();
  }

  /** Brings the look's time and values up to now. */
  advance(): void {
    const { playback, pointer } = this;
    if (!playback) return;
    playback.tick();
    playback.speed = Number(this.isPlaying);
    playback.update();
    if (!pointer) return;
    for (const [x, y] of this.#recipe?.handles ?? [])
      [playback.values[x], playback.values[y]] = pointer;
  }

  #seek(): void {
    const { playback } = this;
    const recipe = this.#recipe;
    if (!playback || !recipe) return;
    const time = Number.parseFloat(this.#host.getAttribute("time") ?? "");
    const awaitsView = this.#host.matches("[trigger=view]") && !reducedMotion.matches;
    playback.playLoop();
    this.advance();
    playback.time = time >= 0 ? time : this.isPlaying || awaitsView ? 0 : restingTime(recipe);
    this.#wake();
  }

  #wake(): void {
    this.advance();
    this.#redraw();
  }

  /** Off the screen no frame is drawn, and yet the promise must settle. */
  #settleIn(seconds: number): void {
    this.#redraw();
    setTimeout(() => this.#wake(), 1000 * seconds + 20);
  }
}
