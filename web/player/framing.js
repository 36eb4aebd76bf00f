// Takes a game's picture through a look, and fits the result into the output.

import { actionsOn } from "./actions.js";
import { Passes } from "./passes.js";
import { Playback } from "./playback.js";

/** @import { Painter, Recipe, Sized } from "./recipe.js" */
/** How a picture is stored. @typedef {{ upsideDown: boolean, premultiplied: boolean }} Form */

const { ceil, floor, min, round } = Math;

/** What only a game has. */
class GameLook extends Playback {
  enabled = true;
  pixelSize = 0;
  palettes;
  #palette;

  /** @param {Recipe} recipe */
  constructor(recipe) {
    super(recipe);
    this.palettes = recipe.palettes;
    this.#palette = recipe.palettes[0];
    Object.assign(this, actionsOn(this, recipe));
  }

  get palette() {
    return this.#palette;
  }

  set palette(name) {
    if (!this.palettes.includes(name))
      throw new Error(`This look has no palette "${name}"; it has ${this.palettes.join(", ")}.`);
    this.#palette = name;
  }

  /** @param {number} [seconds] */
  fadeIn(seconds) {
    return this.fade(1, seconds);
  }

  /** @param {number} [seconds] */
  fadeOut(seconds) {
    return this.fade(0, seconds);
  }
}

/** @template {Sized} Target */
export class Framing {
  look;
  /** The output's size. */
  width = 1;
  height = 1;
  /** Drawn pixels to each of the game's units. */
  density = 1;
  /** The pass that gives the result to the game. It and the one that takes the picture follow the look's own. */
  giving;

  #painter;
  #passes;
  #reach = { x: 1, y: 1 };
  #shown = { left: 0, top: 0, width: 1, height: 1 };

  /** @param {Recipe} recipe @param {Painter<Target>} painter */
  constructor(recipe, painter) {
    this.look = new GameLook(recipe);
    this.giving = recipe.passes.length + 1;
    this.#painter = painter;
    this.#passes = new Passes(recipe, painter);
    this.#passes.pictures = this.look.pictures;
  }

  /**
   * Returns the last pass's target. With an output of 0 by 0, the look chooses the size.
   * @param {Target} picture @param {number} width @param {number} height @param {Form} form
   * @param {number} outWidth @param {number} outHeight
   */
  run(picture, width, height, form, outWidth, outHeight) {
    const { look } = this;
    const passes = this.#passes;
    const { given } = passes;
    look.update();

    // The last cells may jut over the picture's edge, and then so does the room.
    const step = (look.enabled && look.pixelSize * this.density) || 1;
    const columns = ceil(width / step);
    const rows = ceil(height / step);
    this.#reach.x = (columns * step) / width;
    this.#reach.y = (rows * step) / height;
    given.room_width = round(outWidth * this.#reach.x);
    given.room_height = round(outHeight * this.#reach.y);
    given.time = look.time;
    given.palette = look.palettes.indexOf(look.palette);

    this.#painter.begin(this.giving - 1, columns, rows);
    this.#painter.set("place_scale", "vec2", step, form.upsideDown ? -step : step);
    this.#painter.set("place_shift", "vec2", 0, form.upsideDown ? height : 0);
    let result = this.#finishEdge(picture, width, height, form, 0);
    if (look.enabled) {
      passes.supply(-1, result);
      passes.prepare(look.values);
      result = passes.target(passes.draw() - 1);
    }
    this.width = outWidth || result.width;
    this.height = outHeight || result.height;
    this.#fit(result, given.room_width || result.width, given.room_height || result.height);
    return result;
  }

  /** Draws the result, once the pass `giving` has begun. @param {Target} result @param {Form} form */
  give(result, form) {
    const { left, top, width, height } = this.#shown;
    const across = result.width / width;
    const down = result.height / height;
    const first = form.upsideDown ? this.height - top : -top;
    this.#painter.set("place_scale", "vec2", across, form.upsideDown ? -down : down);
    this.#painter.set("place_shift", "vec2", -left * across, first * down);
    return this.#finishEdge(result, result.width, result.height, form, 1);
  }

  /**
   * From the output to the game's picture, in the last frame. Both run from 0 to 1, from the top left.
   * @param {number} x @param {number} y
   */
  toGame(x, y) {
    const shown = this.#shown;
    const u = (x * this.width - shown.left) / shown.width;
    const v = (y * this.height - shown.top) / shown.height;
    if (!this.look.enabled) return [u, v];
    const [across, down] = this.#passes.trace(this.look.values, u, v);
    return [across * this.#reach.x, down * this.#reach.y];
  }

  /** @param {Sized} result @param {number} roomWidth @param {number} roomHeight */
  #fit(result, roomWidth, roomHeight) {
    const shown = this.#shown;
    const zoom = min(roomWidth / result.width, roomHeight / result.height);
    shown.width = round(result.width * zoom);
    shown.height = round(result.height * zoom);
    shown.left = floor((roomWidth - shown.width) / 2);
    shown.top = floor((roomHeight - shown.height) / 2);
  }

  /** @param {Target} picture @param {number} width @param {number} height @param {Form} form @param {number} gives */
  #finishEdge(picture, width, height, form, gives) {
    const painter = this.#painter;
    painter.bind("source_texture", picture);
    painter.set("source_size", "ivec2", width, height);
    painter.set("alpha_kind", "int", form.premultiplied ? 1 : 0);
    painter.set("gives", "int", gives);
    return painter.finish();
  }
}
