// Takes a game's picture through a look, and fits the result into the output. This file is the same
// for every look.

import { PALETTES, PASSES, RGBA8, runPasses, tracePointer } from "./recipe.js";

const { ceil, floor, min, round } = Math;

/** The numbers of the passes before and after the look's own. */
export const [TAKE, GIVE] = [0, PASSES.length + 1];

/** A `form` says how a picture is stored: { upsideDown, premultiplied }. */
export class Framing {
  /** The output's size. */
  width = 1;
  height = 1;
  /** Drawn pixels to each of the game's units. */
  density = 1;

  #look;
  #gpu;
  #source = { width: 1, height: 1, reachX: 1, reachY: 1 };
  #room = { width: 0, height: 0 };
  #shown = { left: 0, top: 0, width: 1, height: 1 };

  constructor(look, gpu) {
    this.#look = look;
    this.#gpu = gpu;
  }

  /** Returns the last pass's target. With an output of 0 by 0, the look chooses the size. */
  run(picture, width, height, form, outWidth, outHeight) {
    const look = this.#look;
    const source = this.#source;
    const room = this.#room;
    look.update();

    // The last cells may jut over the picture's edge, and then so does the room.
    const step = (look.enabled && look.pixelSize * this.density) || 1;
    source.width = ceil(width / step);
    source.height = ceil(height / step);
    source.reachX = (source.width * step) / width;
    source.reachY = (source.height * step) / height;
    room.width = round(outWidth * source.reachX);
    room.height = round(outHeight * source.reachY);

    this.#gpu.begin(TAKE, source.width, source.height, RGBA8);
    this.#gpu.setVec2("place_scale", step, form.upsideDown ? -step : step);
    this.#gpu.setVec2("place_shift", 0, form.upsideDown ? height : 0);
    let result = this.#finishEdge(picture, width, height, form, 0);
    if (look.enabled) {
      const palette = PALETTES.indexOf(look.palette);
      result = runPasses(this.#gpu, look.values, result, source.width, source.height, look.time, palette, room.width, room.height);
    }
    this.width = outWidth || result.width;
    this.height = outHeight || result.height;
    this.#fit(result, room.width || result.width, room.height || result.height);
    return result;
  }

  /** Draws the result, once the pass GIVE has begun. */
  give(result, form) {
    const { left, top, width, height } = this.#shown;
    const across = result.width / width;
    const down = result.height / height;
    this.#gpu.setVec2("place_scale", across, form.upsideDown ? -down : down);
    this.#gpu.setVec2("place_shift", -left * across, (form.upsideDown ? this.height - top : -top) * down);
    return this.#finishEdge(result, result.width, result.height, form, 1);
  }

  /** From the output to the game's picture, in the last frame. Both run from 0 to 1, from the top left. */
  toGame(x, y) {
    const { values, time, palette, enabled } = this.#look;
    const { width, height, reachX, reachY } = this.#source;
    const shown = this.#shown;
    const u = (x * this.width - shown.left) / shown.width;
    const v = (y * this.height - shown.top) / shown.height;
    if (!enabled) return [u, v];
    const [across, down] = tracePointer(values, u, v, width, height, time, PALETTES.indexOf(palette), this.#room.width, this.#room.height);
    return [(across / width) * reachX, (down / height) * reachY];
  }

  #fit(result, roomWidth, roomHeight) {
    const shown = this.#shown;
    const zoom = min(roomWidth / result.width, roomHeight / result.height);
    shown.width = round(result.width * zoom);
    shown.height = round(result.height * zoom);
    shown.left = floor((roomWidth - shown.width) / 2);
    shown.top = floor((roomHeight - shown.height) / 2);
  }

  #finishEdge(picture, width, height, form, gives) {
    const gpu = this.#gpu;
    gpu.bind("source_texture", picture);
    gpu.setIvec2("source_size", width, height);
    gpu.setInt("alpha_kind", form.premultiplied ? 1 : 0);
    gpu.setInt("gives", gives);
    return gpu.finish();
  }
}
