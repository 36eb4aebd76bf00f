// A look on a canvas, or in a WebGL 2 context of your own. look.d.ts explains each member. This file
// is the same for every look.

import { loadFiles } from "./files.js";
import { Framing } from "./player/framing.js";
import { Gpu, link, newSurface, upload } from "./player/gpu.js";
import recipe from "./recipe.js";

const UPLOADED = { upsideDown: false, premultiplied: false };
const DRAWN = { upsideDown: true, premultiplied: false };

export async function createLook(output) {
  const gl = output.getContext
    ? output.getContext("webgl2", { antialias: false, premultipliedAlpha: false })
    : output;
  if (!gl) throw new Error("This look needs WebGL 2.");
  const { shaders, tables } = await loadFiles();
  const gpu = new Gpu(gl);
  gpu.programs = await Promise.all(shaders.map((shader) => link(gl, shader)));
  gpu.tables = tables.map((table) => upload(gl, newSurface(gl), table, table.width, table.height));
  const framing = new Framing(recipe, gpu);
  const { look, giving } = framing;
  const uploaded = newSurface(gl);
  const input = { texture: null, width: 1, height: 1 };

  function run(picture, form, time, outWidth, outHeight) {
    look.time = time;
    input.width = picture.width;
    input.height = picture.height;
    return framing.run(picture, picture.width, picture.height, form, outWidth, outHeight);
  }

  function present(picture, time, outWidth, outHeight) {
    const width = picture.videoWidth ?? picture.naturalWidth ?? picture.width;
    const height = picture.videoHeight ?? picture.naturalHeight ?? picture.height;
    const result = run(upload(gl, uploaded, picture, width, height), UPLOADED, time, outWidth, outHeight);
    gpu.beginOnCanvas(giving, framing.width, framing.height);
    framing.give(result, DRAWN);
  }

  return Object.assign(look, {
    draw: (picture, time = look.time) => present(picture, time, 0, 0),
    drawToFit: (picture, time = look.time) => present(picture, time, gl.canvas.width, gl.canvas.height),

    apply(texture, width, height, time = look.time) {
      input.texture = texture;
      input.width = width;
      input.height = height;
      const result = run(input, DRAWN, time, 0, 0);
      gpu.begin(giving, result.width, result.height);
      const given = framing.give(result, DRAWN);
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
      return given;
    },

    toGame(x, y) {
      const [across, down] = framing.toGame(x / framing.width, y / framing.height);
      return [across * input.width, down * input.height];
    },

    dispose() {
      for (const { program } of gpu.programs) gl.deleteProgram(program);
      for (const { texture } of [uploaded, ...gpu.tables]) gl.deleteTexture(texture);
      gpu.dispose();
    },
  });
}
