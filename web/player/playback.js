// What can change while a look runs: its parameters, its palette, its time and its fades.

/** @import { Recipe, Track } from "./recipe.js" */
/** @typedef {(hasEnded: boolean) => void} Resolve */

const now = () => performance.now() / 1000;

/** One of a track's numbers at a place in the loop. @param {Track} track @param {number} part @param {number} phase */
function glide({ keys, isWhole }, part, phase) {
  let next = 1;
  while (next < keys.length && phase >= keys[next].at) next++;
  const { at, ease, parts } = keys[next - 1];
  if (next === keys.length || ease === "step" || phase <= at) return parts[part];
  const share = (phase - at) / (keys[next].at - at);
  const eased = ease === "smooth" ? share * share * (3 - 2 * share) : share;
  const value = parts[part] + (keys[next].parts[part] - parts[part]) * eased;
  return isWhole ? Math.floor(value + 0.5) : value;
}

export class Playback {
  values;
  /** Those that still move their parameters. */
  keyframes;
  enabled = true;
  playKeyframes = true;
  time = 0;
  speed = 1;
  pixelSize = 0;

  #recipe;
  #palette;
  /** @type {number | undefined} */
  #lastTick;
  /** @type {{ from: number, to: number, start: number, seconds: number, resolve: Resolve } | undefined} */
  #fade;
  #hasFaded = false;
  /** @type {{ start: number, resolve: Resolve } | undefined} */
  #once;

  /** @param {Recipe} recipe */
  constructor(recipe) {
    this.#recipe = recipe;
    this.values = structuredClone(recipe.values);
    this.keyframes = recipe.keyframes;
    this.#palette = recipe.palettes[0];
  }

  get palettes() {
    return this.#recipe.palettes;
  }

  get palette() {
    return this.#palette;
  }

  set palette(name) {
    if (!this.palettes.includes(name))
      throw new Error(`This look has no palette "${name}"; it has ${this.palettes.join(", ")}.`);
    this.#palette = name;
  }

  get isFading() {
    return this.#fade !== undefined;
  }

  /** @param {number} to @returns {Promise<boolean>} */
  fade(to, seconds = 1) {
    this.#fade?.resolve(false);
    this.#hasFaded = true;
    const from = Number(this.values[this.#recipe.fade]);
    return new Promise((resolve) => {
      this.#fade = { from, to, start: now(), seconds, resolve };
    });
  }

  /** @param {number} [seconds] */
  fadeIn(seconds) {
    return this.fade(1, seconds);
  }

  /** @param {number} [seconds] */
  fadeOut(seconds) {
    return this.fade(0, seconds);
  }

  playLoop() {
    this.#once?.resolve(false);
    this.#once = undefined;
    this.playKeyframes = true;
    this.#hasFaded = false;
  }

  /** @returns {Promise<boolean>} */
  playOnce() {
    this.playLoop();
    return new Promise((resolve) => {
      this.#once = { start: this.time, resolve };
    });
  }

  /** Moves `time` on by the clock. */
  tick() {
    const moment = now();
    this.time += (moment - (this.#lastTick ?? moment)) * this.speed;
    this.#lastTick = moment;
  }

  /** Brings `values` up to date for a frame. */
  update() {
    const { values, time } = this;
    const { loop, fade } = this.#recipe;
    const once = this.#once;
    const loops = once ? Math.min((time - once.start) / loop, 1) : time / loop;
    const brightness = values[fade];
    if (this.playKeyframes) this.#animate(loops <= 1 ? loops : loops % 1);
    if (this.#hasFaded) values[fade] = brightness;
    if (loops === 1) once?.resolve(true);

    if (!this.#fade) return;
    const { from, to, start, seconds, resolve } = this.#fade;
    const passed = now() - start;
    values[fade] = passed < seconds ? from + ((to - from) * passed) / seconds : to;
    if (passed < seconds) return;
    this.#fade = undefined;
    resolve(true);
  }

  /** @param {number} phase */
  #animate(phase) {
    for (const track of this.keyframes) {
      const color = this.values[track.name];
      if (typeof color !== "object") this.values[track.name] = glide(track, 0, phase);
      else for (let part = 0; part < 3; part++) color[part] = glide(track, part, phase) / 255;
    }
  }
}
