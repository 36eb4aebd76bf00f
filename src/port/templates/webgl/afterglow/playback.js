// What a game can change while a look runs. playback.d.ts explains each member. This file is the
// same for every look.

import { animate, defaults, FADE, LOOP, PALETTES } from "./recipe.js";

const now = () => performance.now() / 1000;

export class Playback {
  values = defaults();
  enabled = true;
  playKeyframes = true;
  time = 0;
  speed = 1;
  pixelSize = 0;

  #palette = PALETTES[0];
  #lastTick;
  #fade;
  #hasFaded = false;
  #once;

  get palettes() { return PALETTES; }
  get palette() { return this.#palette; }
  set palette(name) {
    if (!PALETTES.includes(name)) throw new Error(`This look has no palette "${name}"; it has ${PALETTES.join(", ")}.`);
    this.#palette = name;
  }

  fade(to, seconds = 1) {
    this.#fade?.resolve(false);
    this.#hasFaded = true;
    return new Promise((resolve) => {
      this.#fade = { from: this.values[FADE], to, start: now(), seconds, resolve };
    });
  }

  fadeIn(seconds) { return this.fade(1, seconds); }
  fadeOut(seconds) { return this.fade(0, seconds); }

  playLoop() {
    this.#once?.resolve(false);
    this.#once = undefined;
    this.playKeyframes = true;
    this.#hasFaded = false;
  }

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
    const once = this.#once;
    const loops = once ? Math.min((time - once.start) / LOOP, 1) : time / LOOP;
    const brightness = values[FADE];
    if (this.playKeyframes) animate(values, loops <= 1 ? loops : loops % 1);
    if (this.#hasFaded) values[FADE] = brightness;
    if (loops === 1) once?.resolve(true);

    if (!this.#fade) return;
    const { from, to, start, seconds, resolve } = this.#fade;
    const passed = now() - start;
    values[FADE] = passed < seconds ? from + ((to - from) * passed) / seconds : to;
    if (passed < seconds) return;
    this.#fade = undefined;
    resolve(true);
  }
}
