// What a game does to single effects: firing them, and giving them words and pictures.

/** @import { Playback } from "./playback.js" */
/** @import { Recipe } from "./recipe.js" */

/** @param {Playback} look @param {Recipe} recipe */
export function actionsOn(look, recipe) {
  const { values } = look;

  /** @param {string} effect @param {number} from @param {number} to @param {number} [seconds] */
  function run(effect, from, to, seconds) {
    if (!(`${effect}_progress` in values)) throw new Error(`This look has no "${effect}" to fire.`);
    if (`${effect}_repeat` in values) values[`${effect}_repeat`] = 0;
    return look.glide(`${effect}_progress`, from, to, seconds);
  }

  /** @param {string} effect @param {string} part @param {TexImageSource} picture */
  function replace(effect, part, picture) {
    const name = `${effect}_${part}`;
    const place = recipe.places[name];
    if (place === undefined) throw new Error(`This look has no "${effect}" that takes ${part}.`);
    const sides = /** @type {Record<string, number>} */ (/** @type {unknown} */ (picture));
    const width = sides.videoWidth ?? sides.naturalWidth ?? sides.width;
    const height = sides.videoHeight ?? sides.naturalHeight ?? sides.height;
    look.pictures[place] = { picture, width, height };
    Object.assign(values, { [`${name}_width`]: width, [`${name}_height`]: height });
  }

  return {
    /** @param {string} effect @param {number} [seconds] */
    fire: (effect, seconds) => run(effect, 0, 1, seconds),
    /** @param {string} effect @param {number} [seconds] */
    fireBack: (effect, seconds) => run(effect, 1, 0, seconds),
    /** @param {string} effect @param {TexImageSource} picture */
    setPicture: (effect, picture) => replace(effect, "picture", picture),

    /**
     * Each line is a row of texels: a character's code in red and green, and the line's length in blue.
     * @param {string} effect @param {string} words
     */
    setWords(effect, words) {
      const lines = words
        .normalize()
        .split(/\r?\n/)
        .map((line) => [...line].slice(0, 255));
      const table = new ImageData(Math.max(1, ...lines.map(({ length }) => length)), lines.length);
      for (const [y, line] of lines.entries()) {
        for (let x = 0; x < table.width; x++) {
          const code = Math.max(line[x]?.charCodeAt(0) ?? 0, 32);
          table.data.set([code & 255, code >> 8, line.length, 255], 4 * (y * table.width + x));
        }
      }
      replace(effect, "words", table);
    },
  };
}
