// Draws a look's passes with WebGL 2. This file is the same for every look.

import { RGBA8, RGBA16F } from "./recipe.js";

const COVERING_TRIANGLE = `#version 300 es
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}`;

export class Gpu {
  #gl;
  #passes;
  #vertices;
  #framebuffer;
  #sampler;
  #tables;
  #surfaces = new Map(); // each a { texture, width, height }: the targets and the tables
  #pass;
  #target;
  #unit;

  constructor(gl, { shaders, tables }) {
    this.#gl = gl;
    this.#vertices = gl.createVertexArray();
    this.#framebuffer = gl.createFramebuffer();
    // With this, a game's texture can be read whatever its own filter, even if it lacks its mipmaps.
    this.#sampler = gl.createSampler();
    gl.samplerParameteri(this.#sampler, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.samplerParameteri(this.#sampler, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.samplerParameteri(this.#sampler, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    this.#passes = shaders.map((shader) => ({ program: this.#link(shader), locations: new Map() }));
    this.#tables = tables.map((picture) => this.upload(picture, picture));
  }

  upload(picture, key = "picture") {
    const gl = this.#gl;
    const width = picture.videoWidth ?? picture.naturalWidth ?? picture.width;
    const height = picture.videoHeight ?? picture.naturalHeight ?? picture.height;
    const surface = this.#surface(key, width, height, RGBA8);
    gl.bindTexture(gl.TEXTURE_2D, surface.texture);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, false);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    return surface;
  }

  /** Starts a pass, which draws into a target of its own. */
  begin(number, width, height, format) {
    const gl = this.#gl;
    this.#target = this.#surface(number, width, height, format);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#framebuffer);
    gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#target.texture, 0);
    this.#start(number, width, height);
  }

  beginOnCanvas(number, width, height) {
    const gl = this.#gl;
    if (gl.canvas.width !== width) gl.canvas.width = width;
    if (gl.canvas.height !== height) gl.canvas.height = height;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    this.#start(number, width, height);
  }

  bind(name, { texture }) {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + this.#unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.bindSampler(this.#unit, this.#sampler);
    gl.uniform1i(this.#location(name), this.#unit++);
  }

  bindTable(name, table) { this.bind(name, this.#tables[table]); }
  setFloat(name, x) { this.#gl.uniform1f(this.#location(name), x); }
  setInt(name, x) { this.#gl.uniform1i(this.#location(name), x); }
  setVec2(name, x, y) { this.#gl.uniform2f(this.#location(name), x, y); }
  setIvec2(name, x, y) { this.#gl.uniform2i(this.#location(name), x, y); }
  setVec3(name, x, y, z) { this.#gl.uniform3f(this.#location(name), x, y, z); }
  setColor(name, color) { this.#gl.uniform3fv(this.#location(name), color); }

  /** Draws the pass, and returns its target. */
  finish() {
    const gl = this.#gl;
    gl.bindVertexArray(this.#vertices);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    while (this.#unit > 0) gl.bindSampler(--this.#unit, null);
    return this.#target;
  }

  dispose() {
    const gl = this.#gl;
    for (const { program } of this.#passes) gl.deleteProgram(program);
    for (const { texture } of this.#surfaces.values()) gl.deleteTexture(texture);
    gl.deleteFramebuffer(this.#framebuffer);
    gl.deleteSampler(this.#sampler);
    gl.deleteVertexArray(this.#vertices);
  }

  #link(fragment) {
    const gl = this.#gl;
    const program = gl.createProgram();
    for (const [kind, text] of [[gl.VERTEX_SHADER, COVERING_TRIANGLE], [gl.FRAGMENT_SHADER, fragment]]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, text);
      gl.compileShader(shader);
      if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
    return program;
  }

  #location(name) {
    const { program, locations } = this.#pass;
    if (!locations.has(name)) locations.set(name, this.#gl.getUniformLocation(program, name));
    return locations.get(name);
  }

  /** The surface kept under this key, made anew if its size has changed. */
  #surface(key, width, height, format) {
    const gl = this.#gl;
    const kept = this.#surfaces.get(key);
    if (kept?.width === width && kept.height === height) return kept;
    if (kept) gl.deleteTexture(kept.texture);
    if (format === RGBA16F && !gl.getExtension("EXT_color_buffer_half_float") && !gl.getExtension("EXT_color_buffer_float")) {
      throw new Error("This look needs a GPU that can draw into half-float textures.");
    }
    const surface = { texture: gl.createTexture(), width, height };
    gl.bindTexture(gl.TEXTURE_2D, surface.texture);
    gl.texStorage2D(gl.TEXTURE_2D, 1, format === RGBA16F ? gl.RGBA16F : gl.RGBA8, width, height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    this.#surfaces.set(key, surface);
    return surface;
  }

  #start(number, width, height) {
    const gl = this.#gl;
    this.#pass = this.#passes[number];
    this.#unit = 0;
    gl.useProgram(this.#pass.program);
    gl.viewport(0, 0, width, height);
    gl.disable(gl.BLEND);
    gl.disable(gl.CULL_FACE);
    gl.disable(gl.DEPTH_TEST);
    gl.disable(gl.DITHER);
    gl.disable(gl.SCISSOR_TEST);
    gl.disable(gl.STENCIL_TEST);
  }
}
