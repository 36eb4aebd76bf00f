// A look from Afterglow: its parameters, and the order of its passes.

const { abs, ceil, cos, floor, max, min, pow, sin, sqrt } = Math;
const [LINEAR, SMOOTH, STEP] = [0, 1, 2];

export const [RGBA8, RGBA16F] = [0, 1];
// {{constants}}
/** The parameter that a fade moves. */
export const FADE = "{{fade}}";

export const defaults = () => ({
  // {{controls}}
});

export function animate(values, phase) {
  // {{animate}}
}

/** With a room of 0, the result has the look's own size. */
export function runPasses(gpu, values, source, width, height, time, paletteIndex, roomWidth, roomHeight) {
  // {{passes}}
}

/** The place in the source that the result shows at `x` and `y`, which run from 0 to 1. */
export function tracePointer(values, x, y, width, height, time, paletteIndex, roomWidth, roomHeight) {
  // {{pointer}}
}

function pick(condition, then, otherwise) {
  return condition ? then : otherwise;
}

function rgb(r, g, b, color = []) {
  color[0] = r / 255;
  color[1] = g / 255;
  color[2] = b / 255;
  return color;
}

/** From one keyframe to the next. */
function glide(from, to, phase, start, end, ease) {
  if (phase >= end) return to;
  const share = ease === STEP || phase <= start ? 0 : (phase - start) / (end - start);
  return from + (to - from) * (ease === SMOOTH ? share * share * (3 - 2 * share) : share);
}
