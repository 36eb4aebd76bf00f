// Against fingerprinting, some browsers give false pixels for any that a page reads from the GPU.

const SIDE = 32;

/** Permission can be given at any time, so only a good answer is kept. */
const faithful = new WeakSet<WebGL2RenderingContext>();

/** Leaves the context's bindings as they were. */
function roundTrip(gl: WebGL2RenderingContext, pixels: Uint8Array): Uint8Array {
  const bound = [gl.TEXTURE_BINDING_2D, gl.READ_FRAMEBUFFER_BINDING].map((name) =>
    gl.getParameter(name),
  );
  const texture = gl.createTexture();
  const framebuffer = gl.createFramebuffer();
  const read = new Uint8Array(pixels.length);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, SIDE, SIDE, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, SIDE, SIDE, gl.RGBA, gl.UNSIGNED_BYTE, read);
  gl.bindTexture(gl.TEXTURE_2D, bound[0]);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, bound[1]);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  return read;
}

/** Throws unless a known pattern comes back as it was. A lost context proves nothing. */
export function checkReadBack(gl: WebGL2RenderingContext): void {
  if (faithful.has(gl)) return;
  const pattern = Uint8Array.from({ length: 4 * SIDE * SIDE }, (_, i) => (37 * i) % 251);
  const read = roundTrip(gl, pattern);
  if (gl.isContextLost()) return;
  if (read.some((byte, i) => byte !== pattern[i])) {
    throw new Error(
      "this browser scrambles what a page reads from its canvas, to prevent fingerprinting. Allow this site to extract canvas data (in Firefox, with the picture icon in the address bar), or turn that protection off for it, and try again.",
    );
  }
  faithful.add(gl);
}
