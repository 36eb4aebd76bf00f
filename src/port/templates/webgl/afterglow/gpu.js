// Draws a look's passes with WebGL 2. This file is the same for every look.

export const RGBA8 = 0x8058;
export const RGBA16F = 0x881a;

const COVERING_TRIANGLE = `#version 300 es
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}`;

async function fetchFile(path) {
  const response = await fetch(new URL(path, import.meta.url));
  if (!response.ok) throw new Error(`Cannot load ${response.url}: status ${response.status}.`);
  return response;
}

async function fetchTable(name) {
  const file = await (await fetchFile(`tables/${name}.png`)).blob();
  return [name, await createImageBitmap(file, { premultiplyAlpha: "none", colorSpaceConversion: "none" })];
}

export async function loadGpu(gl, passes, tables) {
  const [shaders, pictures] = await Promise.all([
    Promise.all(passes.map(async (name) => (await fetchFile(`shaders/${name}.frag`)).text())),
    Promise.all(tables.map(fetchTable)),
  ]);
  return new Gpu(gl, shaders, pictures);
}

class Gpu {
  #gl;
  #passes;
  #vertices;
  #reader;
  #writer;
  #surfaces = new Map(); // each a { texture, width, height }: the targets and the tables
  #pass;
  #target;
  #unit;

  constructor(gl, shaders, tables) {
    this.#gl = gl;
    this.#vertices = gl.createVertexArray();
    this.#reader = gl.createFramebuffer();
    this.#writer = gl.createFramebuffer();
    this.#passes = shaders.map((shader) => ({ program: this.#link(shader), locations: new Map() }));
    for (const [name, picture] of tables) this.upload(picture, name);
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

  /** Starts a pass. The first is number 1. */
  begin(number, width, height, format) {
    const gl = this.#gl;
    this.#pass = this.#passes[number - 1];
    this.#target = this.#surface(number, width, height, format);
    this.#unit = 0;
    this.#drawInto(this.#target);
    gl.useProgram(this.#pass.program);
  }

  bind(name, { texture }) {
    const gl = this.#gl;
    gl.activeTexture(gl.TEXTURE0 + this.#unit);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.uniform1i(this.#location(name), this.#unit++);
  }

  bindTable(name, table) { this.bind(name, this.#surfaces.get(table)); }
  setFloat(name, x) { this.#gl.uniform1f(this.#location(name), x); }
  setInt(name, x) { this.#gl.uniform1i(this.#location(name), x); }
  setVec2(name, x, y) { this.#gl.uniform2f(this.#location(name), x, y); }
  setIvec2(name, x, y) { this.#gl.uniform2i(this.#location(name), x, y); }
  setColor(name, color) { this.#gl.uniform3fv(this.#location(name), color); }

  /** Draws the pass, and returns its target. */
  finish() {
    const gl = this.#gl;
    gl.bindVertexArray(this.#vertices);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    return this.#target;
  }

  /** A copy of a surface, upside down. */
  flip(surface, key) {
    const copy = this.#surface(key, surface.width, surface.height, RGBA8);
    this.#drawInto(copy);
    this.#copyFlipped(surface);
    return copy;
  }

  present(surface) {
    const gl = this.#gl;
    if (gl.canvas.width !== surface.width) gl.canvas.width = surface.width;
    if (gl.canvas.height !== surface.height) gl.canvas.height = surface.height;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, null);
    this.#copyFlipped(surface);
  }

  dispose() {
    const gl = this.#gl;
    for (const { program } of this.#passes) gl.deleteProgram(program);
    for (const { texture } of this.#surfaces.values()) gl.deleteTexture(texture);
    gl.deleteFramebuffer(this.#reader);
    gl.deleteFramebuffer(this.#writer);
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
    gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    this.#surfaces.set(key, surface);
    return surface;
  }

  #drawInto({ texture, width, height }) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#writer);
    gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.viewport(0, 0, width, height);
    for (const feature of [gl.BLEND, gl.CULL_FACE, gl.DEPTH_TEST, gl.DITHER, gl.SCISSOR_TEST, gl.STENCIL_TEST]) {
      gl.disable(feature);
    }
  }

  #copyFlipped({ texture, width, height }) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.#reader);
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.blitFramebuffer(0, 0, width, height, 0, height, width, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  }
}
