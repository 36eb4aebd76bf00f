// What can change while a look runs: its parameters, its time and its fades.

/** @import { Recipe, Supplied, Track } from "./recipe.js" */
/** @typedef {(hasEnded: boolean) => void} Resolve */
/** @typedef {{ from: number, to: number, start: number, seconds: number, resolve: Resolve }} Glide */

const now = () => performance.now() / 1000;

/** One of a track's numbers at a place in the loop. @param {Track} track @param {number} part @param {number} phase */
function partAt({ keys, isWhole }, part, phase) {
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
  playKeyframes = true;
  time = 0;
  speed = 1;
  /** What a game has put in the place of tables. @type {Supplied[]} */
  pictures = [];

  #recipe;
  /** @type {number | undefined} */
  #lastTick;
  /** Those that are under way, by their parameters. @type {Map<string, Glide>} */
  #glides = new Map();
  /** The parameters that glides have taken from their keyframes. @type {Set<string>} */
  #taken = new Set();
  /** @type {{ start: number, resolve: Resolve } | undefined} */
  #once;

  /** @param {Recipe} recipe */
  constructor(recipe) {
    this.#recipe = recipe;
    this.values = structuredClone(recipe.values);
    this.keyframes = recipe.keyframes;
  }

  get isGliding() {
    return this.#glides.size > 0;
  }

  /** @param {string} name @param {number} from @param {number} to @returns {Promise<boolean>} */
  glide(name, from, to, seconds = 1) {
    this.#glides.get(name)?.resolve(false);
    this.#taken.add(name);
    return new Promise((resolve) => {
      this.#glides.set(name, { from, to, start: now(), seconds, resolve });
    });
  }

  /** Tells whoever awaits something that it was cut short. */
  abandon() {
    for (const { resolve } of this.#glides.values()) resolve(false);
    this.playLoop();
  }

  /** @param {number} to @param {number} [seconds] */
  fade(to, seconds) {
    const { fade } = this.#recipe;
    return this.glide(fade, Number(this.values[fade]), to, seconds);
  }

  playLoop() {
    this.#once?.resolve(false);
    this.#once = undefined;
    this.playKeyframes = true;
    this.#taken.clear();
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
    const { loop } = this.#recipe;
    const once = this.#once;
    const loops = once ? Math.min((time - once.start) / loop, 1) : time / loop;
    if (this.playKeyframes) this.#animate(loops <= 1 ? loops : loops % 1);
    if (loops === 1) once?.resolve(true);

    if (!this.#glides.size) return;
    for (const [name, { from, to, start, seconds, resolve }] of this.#glides) {
      const passed = now() - start;
      values[name] = passed < seconds ? from + ((to - from) * passed) / seconds : to;
      if (passed >= seconds && this.#glides.delete(name)) resolve(true);
    }
  }

  /** @param {number} phase */
  #animate(phase) {
    for (const track of this.keyframes) {
      if (this.#taken.has(track.name)) continue;
      const color = this.values[track.name];
      if (typeof color !== "object") this.values[track.name] = partAt(track, 0, phase);
      else for (let part = 0; part < 3; part++) color[part] = partAt(track, part, phase) / 255;
    }
  }
}
