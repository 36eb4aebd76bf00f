// A look as a filter of PixiJS 8, on its WebGL renderer. This file is the same for every look.

import { AlphaFilter, Filter, GlProgram, ImageSource, RenderTexture, Texture } from "pixi.js";
import { loadFiles } from "./files.js";
import { Framing, GIVE } from "./framing.js";
import { Playback } from "./playback.js";
import { RGBA8, RGBA16F } from "./recipe.js";

const TEXTURE = { upsideDown: false, premultiplied: true };
const VERTEX = `#version 300 es
in vec2 aPosition;
void main() { gl_Position = vec4(2.0 * aPosition - 1.0, 0.0, 1.0); }`;
const TYPES = { float: "f32", int: "i32", vec2: "vec2<f32>", ivec2: "vec2<i32>", vec3: "vec3<f32>" };

export async function createFilter() {
  return new AfterglowFilter(new PixiGpu(await loadFiles()));
}

/** The AlphaFilter puts the result in its place. */
class AfterglowFilter extends AlphaFilter {
  look = new Playback();
  #gpu;
  #framing;

  constructor(gpu) {
    super({ resolution: "inherit" });
    this.#gpu = gpu;
    this.#framing = new Framing(this.look, gpu);
  }

  apply(filters, input, output, clear) {
    if (!filters.renderer.gl) throw new Error("This look needs PixiJS's WebGL renderer.");
    const { resolution } = input.source;
    const width = Math.round(input.frame.width * resolution);
    const height = Math.round(input.frame.height * resolution);
    this.look.tick();
    this.#gpu.filters = filters;
    this.#framing.density = resolution;
    const result = this.#framing.run(input, width, height, TEXTURE, width, height);
    this.#gpu.begin(GIVE, width, height, RGBA8, resolution);
    filters.applyFilter(this, this.#framing.give(result, TEXTURE), output, clear);
  }

  toGame(point) {
    if (!this.enabled) return point;
    const { width, height, density } = this.#framing;
    const [x, y] = this.#framing.toGame((point.x * density) / width, (point.y * density) / height);
    point.x = (x * width) / density;
    point.y = (y * height) / density;
    return point;
  }

  destroy(destroyPrograms) {
    this.#gpu.destroy();
    super.destroy(destroyPrograms);
  }
}

/** PixiJS wants to know a shader's uniforms beforehand. */
function filterOf(fragment) {
  const resources = { look: {} };
  for (const [, type, name] of fragment.matchAll(/^uniform (?:highp )?(\w+) (\w+);/gm)) {
    if (type === "sampler2D") resources[name] = Texture.EMPTY.source;
    else resources.look[name] = { type: TYPES[type], value: type.includes("vec") ? [0, 0, 0].slice(0, +type.at(-1)) : 0 };
  }
  return new Filter({ glProgram: GlProgram.from({ vertex: VERTEX, fragment }), resources, blendMode: "none" });
}

class PixiGpu {
  filters;
  #passes;
  #tables;
  #targets = [];
  #pass;
  #target;

  constructor({ shaders, tables }) {
    this.#passes = shaders.map(filterOf);
    this.#tables = tables.map((resource) => new ImageSource({ resource, alphaMode: "no-premultiply-alpha", scaleMode: "linear" }));
  }

  begin(number, width, height, format, resolution = 1) {
    this.#pass = this.#passes[number];
    this.#target = this.#targets[number] ??= RenderTexture.create({
      format: format === RGBA16F ? "rgba16float" : "rgba8unorm",
      scaleMode: "linear",
      dynamic: true,
    });
    const { source } = this.#target;
    if (source.pixelWidth !== width || source.pixelHeight !== height || source.resolution !== resolution) {
      source.resize(width / resolution, height / resolution, resolution);
    }
  }

  bind(name, texture) { this.#pass.resources[name] = texture.source; }
  bindTable(name, table) { this.#pass.resources[name] = this.#tables[table]; }
  setFloat(name, x) { this.#pass.resources.look.uniforms[name] = x; }
  setInt(name, x) { this.setFloat(name, x); }
  setColor(name, color) { this.setFloat(name, color); }
  setIvec2(name, x, y) { this.setVec2(name, x, y); }

  setVec2(name, x, y) {
    const value = this.#pass.resources.look.uniforms[name];
    value[0] = x;
    value[1] = y;
  }

  setVec3(name, x, y, z) {
    this.setVec2(name, x, y);
    this.#pass.resources.look.uniforms[name][2] = z;
  }

  finish() {
    this.filters.applyFilter(this.#pass, Texture.EMPTY, this.#target, false);
    return this.#target;
  }

  destroy() {
    for (const owned of [...this.#passes, ...this.#tables]) owned.destroy();
    for (const target of this.#targets) target.destroy(true);
  }
}
