// A look from Afterglow: its parameters, and the order of its passes.

import { loadGpu, RGBA8, RGBA16F } from "./gpu.js";

const { abs, ceil, floor, max, min } = Math;
const [LINEAR, SMOOTH, STEP] = [0, 1, 2];

// {{constants}}

const defaults = () => ({
  // {{controls}}
});

function animate(values, phase) {
  // {{animate}}
}

function runPasses(gpu, values, source, width, height, time) {
  // {{passes}}
}

/** Takes the canvas to draw on, or a WebGL 2 context of your own. */
export async function createLook(output) {
  const gl = output.getContext
    ? output.getContext("webgl2", { antialias: false, premultipliedAlpha: false })
    : output;
  if (!gl) throw new Error("This look needs WebGL 2.");
  const gpu = await loadGpu(gl, PASSES, TABLES);

  const run = (source, time) => {
    if (look.playKeyframes) animate(look.values, time <= LOOP ? time / LOOP : (time / LOOP) % 1);
    return runPasses(gpu, look.values, source, source.width, source.height, time);
  };
  const look = {
    values: defaults(),
    playKeyframes: true,

    /** Draws a canvas, an image or a video through the look. `time` is in seconds. */
    draw(picture, time = 0) {
      gpu.present(run(gpu.upload(picture), time));
    },

    /** The same from texture to texture. The result is good until the next call. */
    apply(texture, width, height, time = 0) {
      return gpu.flip(run(gpu.flip({ texture, width, height }, "input"), time), "output");
    },

    dispose: () => gpu.dispose(),
  };
  return look;
}

function pick(condition, then, otherwise) {
  return condition ? then : otherwise;
}

function whole(value) {
  return floor(value + 0.5);
}

function rgb(...levels) {
  return levels.map((level) => whole(level) / 255);
}

/** Each key is [fraction of the loop, value, easing on the way to the next]. */
function keyframes(phase, keys) {
  const next = keys.findIndex(([at]) => at > phase);
  if (next <= 0) return keys.at(next)[1];
  const [[start, from, ease], [end, to]] = keys.slice(next - 1);
  const share = ease === STEP ? 0 : (phase - start) / (end - start);
  return from + (to - from) * (ease === SMOOTH ? share * share * (3 - 2 * share) : share);
}
