// Where a picture lies in its box, by the rules of object-fit and object-position.

import type { Sized } from "../player/recipe.js";

export interface Rectangle extends Sized {
  left: number;
  top: number;
}

export interface Fitting {
  objectFit: string;
  objectPosition: string;
  imageRendering: string;
}

export interface Placing {
  /** The part of the picture that shows, in its pixels. */
  crop: Rectangle;
  /** Where that shows in the box, in the display's pixels. */
  room: Rectangle;
}

const { floor, max, min, round } = Math;

/** A computed position is a percentage, a length, or the sum of both. */
function offset(position: string, slack: number): number {
  let sum = 0;
  for (const [, number, unit] of position.replaceAll(" ", "").matchAll(/(-?[\d.]+)(%|px)/g))
    sum += Number(number) * (unit === "%" ? slack / 100 : 1);
  return sum;
}

/** `natural` is the picture's size as CSS sees it, which a srcset makes other than its pixels'. */
export function place(pixels: Sized, natural: Sized, box: Sized, fitting: Fitting): Placing {
  const { objectFit, objectPosition, imageRendering } = fitting;
  const zooms = [box.width / natural.width, box.height / natural.height];
  const zoom = {
    contain: min(...zooms),
    cover: max(...zooms),
    "scale-down": min(...zooms, 1),
    none: 1,
  }[objectFit];
  const positions = objectPosition.match(/calc\(.*?\)|\S+/g) ?? [];
  const crop = { left: 0, top: 0, width: 0, height: 0 };
  const room = { ...crop };
  const axes = [
    ["left", "width"],
    ["top", "height"],
  ] as const;

  for (const [axis, [start, side]] of axes.entries()) {
    const length = zoom ? natural[side] * zoom : box[side];
    const first = offset(positions[axis] ?? "", box[side] - length);
    const from = max(first, 0);
    const shown = min(first + length, box[side]) - from;
    crop[start] = min(round(((from - first) * pixels[side]) / length), pixels[side] - 1);
    crop[side] = min(max(round((shown * pixels[side]) / length), 1), pixels[side] - crop[start]);
    room[start] = round(from * devicePixelRatio);
    room[side] = max(round(shown * devicePixelRatio), 1);
  }

  // Pixel art keeps each of its pixels, so it takes the largest whole scale.
  const scale = floor(min(room.width / crop.width, room.height / crop.height));
  if (scale && /pixelated|crisp/.test(imageRendering)) {
    for (const [start, side] of axes) {
      room[start] += (room[side] - scale * crop[side]) >> 1;
      room[side] = scale * crop[side];
    }
  }
  return { crop, room };
}
