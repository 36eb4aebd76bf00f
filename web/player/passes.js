// Runs a recipe's passes. One whose numbers and textures are as they were is not drawn again.

import { evaluate } from "./formulas.js";

/** @import { Given, Painter, Recipe, Sized, Supplied, Values } from "./recipe.js" */

/** @template {Sized} Target */
export class Passes {
  /** @type {Given} */
  given = {
    width: 1,
    height: 1,
    room_width: 0,
    room_height: 0,
    covers: 0,
    time: 0,
    palette: 0,
    x: 0,
    y: 0,
  };

  /** What takes the place of tables. @type {Supplied[]} */
  pictures = [];

  #recipe;
  #painter;
  #numbers;
  /** The source's, and then each pass's: its picture, and a number that changes with that. */
  #stations;
  #stamp = 0;

  /** @param {Recipe} recipe @param {Painter<Target>} painter */
  constructor(recipe, painter) {
    this.#recipe = recipe;
    this.#painter = painter;
    this.#numbers = new Float64Array(recipe.drawing);
    this.#stations = Array.from({ length: recipe.passes.length + 1 }, () => new Station());
  }

  /** What a pass has drawn; at -1, the source. @param {number} pass @returns {Target} */
  target(pass) {
    return /** @type {Target} */ (this.#stations[pass + 1].target);
  }

  /** Takes a new source, or the result of a pass that ran on the CPU. @param {number} pass @param {Target} target */
  supply(pass, target) {
    this.#stations[pass + 1].take(target, ++this.#stamp);
  }

  /** Works out a frame's numbers, for the source that was supplied. @param {Values} values */
  prepare(values) {
    this.given.width = this.target(-1).width;
    this.given.height = this.target(-1).height;
    evaluate(this.#recipe.formulas, values, this.given, this.#numbers);
  }

  /** @param {number} pass */
  isIdle(pass) {
    const { isIdle } = this.#recipe.passes[pass];
    return isIdle !== undefined && this.#numbers[isIdle] !== 0;
  }

  /** @param {number} pass @param {0 | 1} axis */
  side(pass, axis) {
    return this.#numbers[this.#recipe.passes[pass].size[axis]];
  }

  /**
   * Draws the passes from `first` to before `end`. It stops early at one that has to run on the CPU,
   * and returns where it stopped.
   */
  draw(first = 0, end = this.#recipe.passes.length) {
    for (let i = first; i < end; i++) {
      const { input, isHalf, routine } = this.#recipe.passes[i];
      if (this.isIdle(i)) this.#stations[i + 1].share(this.#stations[input + 1]);
      else if (this.#hasChanged(i)) {
        if (routine) return i;
        this.#painter.begin(i, this.side(i, 0), this.side(i, 1), isHalf);
        this.supply(i, this.finish(i));
      }
    }
    return end;
  }

  /** Draws a pass that the painter has begun. @param {number} pass */
  finish(pass) {
    const { textures, uniforms } = this.#recipe.passes[pass];
    const numbers = this.#numbers;
    for (const texture of textures) {
      const tables = texture[2];
      if (!tables) this.#painter.bind(texture[0], this.target(texture[1]));
      else
        this.#painter.bindTable(
          texture[0],
          texture[1] + (tables > 1 ? this.given.palette : 0),
          this.pictures[texture[1]],
        );
    }
    for (const it of uniforms)
      this.#painter.set(it[0], it[1], numbers[it[2]], numbers[it[3] ?? 0], numbers[it[4] ?? 0]);
    return this.#painter.finish();
  }

  /** Whether a pass has other numbers at another time. @param {Values} values */
  runsOnTime(values) {
    const later = new Float64Array(this.#numbers.length);
    evaluate(
      this.#recipe.formulas,
      values,
      { ...this.given, time: this.given.time + Math.PI },
      later,
    );
    return this.#recipe.passes.some(({ uniforms }) =>
      uniforms.some(([, , place]) => later[place] !== this.#numbers[place]),
    );
  }

  /**
   * The place in the source that the last frame showed at a place of the result. Both run from 0 to 1.
   * @param {Values} values @param {number} x @param {number} y @returns {[number, number]}
   */
  trace(values, x, y) {
    const { formulas, pointer } = this.#recipe;
    const numbers = new Float64Array(formulas.length);
    evaluate(formulas, values, { ...this.given, x, y }, numbers);
    return [numbers[pointer[0]] / this.given.width, numbers[pointer[1]] / this.given.height];
  }

  /** @param {number} pass */
  #hasChanged(pass) {
    const { input, textures, uniforms } = this.#recipe.passes[pass];
    const station = this.#stations[pass + 1];
    station.startNotes();
    station.note(this.side(pass, 0));
    station.note(this.side(pass, 1));
    station.note(this.#stations[input + 1].stamp);
    for (const texture of textures)
      station.note(
        texture[2]
          ? (this.pictures[texture[1]] ?? this.given.palette)
          : this.#stations[texture[1] + 1].stamp,
      );
    for (const uniform of uniforms) {
      for (let i = 2; i < uniform.length; i++) station.note(this.#numbers[Number(uniform[i])]);
    }
    return station.isStale;
  }
}

/** A pass's result, and the numbers that it was drawn with. */
class Station {
  /** @type {Sized | undefined} */
  target;
  stamp = 0;
  isStale = true;
  /** @type {unknown[]} */
  #notes = [];
  #next = 0;

  /** @param {Sized | undefined} target @param {number} stamp */
  take(target, stamp) {
    this.target = target;
    this.stamp = stamp;
    this.isStale = false;
  }

  /** @param {Station} other */
  share(other) {
    this.take(other.target, other.stamp);
    this.isStale = true;
  }

  startNotes() {
    this.#next = 0;
  }

  /** @param {unknown} fact */
  note(fact) {
    this.isStale ||= this.#notes[this.#next] !== fact;
    this.#notes[this.#next++] = fact;
  }
}
