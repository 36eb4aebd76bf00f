// Draws a look's passes with WebGL 2.

/** @import { Painter, Supplied, UniformType } from "./recipe.js" */
/** @typedef {{ texture: WebGLTexture, width: number, height: number, copied?: Supplied }} Surface */
/** @typedef {{ program: WebGLProgram, locations: Map<string, WebGLUniformLocation | null> }} Program */
/** @typedef {WebGL2RenderingContext} Gl */

const COVERING_TRIANGLE = `#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }`;

/** It waits for the driver without blocking, where it can. @param {Gl} gl @param {string} fragment @returns {Promise<Program>} */
export async function link(gl, fragment) {
  const parallel = gl.getExtension("KHR_parallel_shader_compile");
  const program = gl.createProgram();
  const shaders = [COVERING_TRIANGLE, fragment].map((text, isFragment) => {
    const shader = gl.createShader(isFragment ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
    if (!shader) throw new Error("The WebGL context was lost.");
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  // Other programs get their start meanwhile.
  do await (parallel && new Promise((resume) => setTimeout(resume)));
  while (parallel && gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR) === false);
  const fault =
    !gl.getProgramParameter(program, gl.LINK_STATUS) &&
    (gl.getShaderInfoLog(shaders[1]) || gl.getProgramInfoLog(program) || "A shader did not link.");
  for (const shader of shaders) gl.deleteShader(shader);
  if (!fault) return { program, locations: new Map() };
  gl.deleteProgram(program);
  throw new Error(fault);
}

/** A table's file, with its data untouched. @param {Blob} file */
export const decodeTable = (file) =>
  createImageBitmap(file, { premultiplyAlpha: "none", colorSpaceConversion: "none" });

/** @param {Gl} gl @returns {Surface} */
export const newSurface = (gl) => ({ texture: gl.createTexture(), width: 0, height: 0 });

/**
 * Gives a surface a picture's pixels, or those of a part of it.
 * @param {Gl} gl @param {Surface} surface @param {TexImageSource | Uint8Array} picture
 * @param {number} width @param {number} height
 */
export function upload(gl, surface, picture, width, height, left = 0, top = 0) {
  gl.bindTexture(gl.TEXTURE_2D, surface.texture);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, left);
  gl.pixelStorei(gl.UNPACK_SKIP_ROWS, top);
  const source = /** @type {TexImageSource} */ (picture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, source);
  surface.width = width;
  surface.height = height;
  return surface;
}

/** It owns its targets, but neither its programs nor its tables. @implements {Painter<Surface>} */
export class Gpu {
  /** One for each pass. @type {(Program | undefined)[]} */
  programs = [];
  /** @type {Surface[]} */
  tables = [];

  #gl;
  #vertices;
  #framebuffer;
  #sampler;
  /** @type {(Surface & { isHalf?: boolean })[]} */
  #targets = [];
  /** Of a game's pictures, by the tables that they replace. @type {Surface[]} */
  #copies = [];
  #pass = 0;
  #unit = 0;

  /** @param {Gl} gl */
  constructor(gl) {
    this.#gl = gl;
    this.#vertices = gl.createVertexArray();
    this.#framebuffer = gl.createFramebuffer();
    // With this, any texture can be read whatever its own filter, even if it lacks its mipmaps.
    this.#sampler = gl.createSampler();
    gl.samplerParameteri(this.#sampler, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.samplerParameteri(this.#sampler, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  }

  /** @param {number} pass @param {number} width @param {number} height */
  begin(pass, width, height, isHalf = false) {
    const gl = this.#gl;
    let target = this.#targets[pass];
    if (target?.width !== width || target.height !== height || target.isHalf !== isHalf) {
      if (
        isHalf &&
        !gl.getExtension("EXT_color_buffer_half_float") &&
        !gl.getExtension("EXT_color_buffer_float")
      )
        throw new Error("This look needs a GPU that can draw into half-float textures.");
      if (target) gl.deleteTexture(target.texture);
      target = this.#targets[pass] = { texture: gl.createTexture(), width, height, isHalf };
      gl.bindTexture(gl.TEXTURE_2D, target.texture);
      gl.texStorage2D(gl.TEXTURE_2D, 1, isHalf ? gl.RGBA16F : gl.RGBA8, width, height);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    }
    this.#attach(gl.DRAW_FRAMEBUFFER, target);
    this.#start(pass, width, height);
  }

  /** @param {number} pass @param {number} width @param {number} height */
  beginOnCanvas(pass, width, height) {
    const gl = this.#gl;
    if (gl.canvas.width !== width) gl.canvas.width = width;
    if (gl.canvas.height !== height) gl.canvas.height = height;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    this.#start(pass, width, height);
  }

  /** @param {string} name @param {Surface} surface */
  bind(name, { texture }) {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + this.#unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.bindSampler(this.#unit, this.#sampler);
    this.set(name, "int", this.#unit++);
  }

  /** @param {string} name @param {number} table @param {Supplied} [supplied] */
  bindTable(name, table, supplied) {
    const gl = this.#gl;
    if (supplied) this.#copies[table] ??= newSurface(gl);
    const surface = (supplied ? this.#copies : this.tables)[table];
    this.bind(name, surface);
    if (supplied && surface.copied !== supplied)
      upload(gl, surface, supplied.picture, supplied.width, supplied.height).copied = supplied;
  }

  /** @param {string} name @param {UniformType} type @param {number} x */
  set(name, type, x, y = 0, z = 0) {
    const gl = this.#gl;
    const { program, locations } = this.#program;
    if (!locations.has(name)) locations.set(name, gl.getUniformLocation(program, name));
    const location = locations.get(name) ?? null;
    if (type === "float") gl.uniform1f(location, x);
    else if (type === "int") gl.uniform1i(location, x);
    else if (type === "vec2") gl.uniform2f(location, x, y);
    else if (type === "ivec2") gl.uniform2i(location, x, y);
    else gl.uniform3f(location, x, y, z);
  }

  finish() {
    const gl = this.#gl;
    gl.bindVertexArray(this.#vertices);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    while (this.#unit > 0) gl.bindSampler(--this.#unit, null);
    return this.#targets[this.#pass];
  }

  /** With the top row first. @param {Surface} surface */
  read(surface) {
    const gl = this.#gl;
    const { width, height } = surface;
    const data = new Uint8Array(4 * width * height);
    this.#attach(gl.READ_FRAMEBUFFER, surface);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    return { width, height, data };
  }

  dispose() {
    const gl = this.#gl;
    for (const target of [...this.#targets, ...this.#copies])
      if (target) gl.deleteTexture(target.texture);
    gl.deleteFramebuffer(this.#framebuffer);
    gl.deleteSampler(this.#sampler);
    gl.deleteVertexArray(this.#vertices);
  }

  get #program() {
    return /** @type {Program} */ (this.programs[this.#pass]);
  }

  /** @param {number} use @param {Surface} surface */
  #attach(use, { texture }) {
    const gl = this.#gl;
    gl.bindFramebuffer(use, this.#framebuffer);
    gl.framebufferTexture2D(use, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  }

  /** @param {number} pass @param {number} width @param {number} height */
  #start(pass, width, height) {
    const gl = this.#gl;
    this.#pass = pass;
    this.#unit = 0;
    gl.useProgram(this.#program.program);
    gl.viewport(0, 0, width, height);
    gl.disable(gl.BLEND);
    gl.disable(gl.CULL_FACE);
    gl.disable(gl.DEPTH_TEST);
    gl.disable(gl.DITHER);
    gl.disable(gl.SCISSOR_TEST);
    gl.disable(gl.STENCIL_TEST);
  }
}
