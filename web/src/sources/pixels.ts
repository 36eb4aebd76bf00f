// The pixels of anything that the browser has decoded. They are read through WebGL, since privacy
// modes add noise to a 2D canvas, which also loses the colour of nearly clear pixels.

import type { Pixels } from "built/page.js";
import { checkReadBack } from "../engine/read-back";

let reader: WebGL2RenderingContext | null = null;

function freshReader(): WebGL2RenderingContext {
  if (reader && !reader.isContextLost()) return reader;
  reader = document.createElement("canvas").getContext("webgl2");
  if (!reader) throw new Error("the browser has no graphics context to spare; close some tabs");
  reader.bindFramebuffer(reader.FRAMEBUFFER, reader.createFramebuffer());
  return reader;
}

export function pixelsOf(source: TexImageSource, width: number, height: number): Pixels {
  const gl = freshReader();
  checkReadBack(gl);
  const texture = gl.createTexture();
  const data = new Uint8Array(4 * width * height);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, source);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  gl.deleteTexture(texture);
  if (gl.getError() !== gl.NO_ERROR)
    throw new Error("the picture could not be read from the GPU; try a smaller one");
  return { width, height, data };
}
