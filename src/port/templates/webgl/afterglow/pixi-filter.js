// A look as a filter of PixiJS 8, on its WebGL renderer. This file is the same for every look.

import { AlphaFilter, Filter, GlProgram, ImageSource, RenderTexture, Texture } from "pixi.js";
import { loadFiles } from "./files.js";
import { Framing } from "./player/framing.js";
import recipe from "./recipe.js";

const TEXTURE = { upsideDown: false, premultiplied: true };
const VERTEX = `#version 300 es
in vec2 aPosition;
void main() { gl_Position = vec4(2.0 * aPosition - 1.0, 0.0, 1.0); }`;
const TYPES = { float: "f32", int: "i32", vec2: "vec2<f32>", ivec2: "vec2<i32>", vec3: "vec3<f32>" };

const tableOf = (resource) => new ImageSource({ resource, alphaMode: "no-premultiply-alpha", scaleMode: "linear" });

export async function createFilter() {
  return new AfterglowFilter(new PixiGpu(await loadFiles()));
}

/** The AlphaFilter puts the result in its place. */
class AfterglowFilter extends AlphaFilter {
  look;
  #gpu;
  #framing;

  constructor(gpu) {
    super({ resolution: "inherit" });
    this.#gpu = gpu;
    this.#framing = new Framing(recipe, gpu);
    this.look = this.#framing.look;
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
    this.#gpu.begin(this.#framing.giving, width, height, false, resolution);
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
  #supplied = [];
  #targets = [];
  #pass;
  #target;

  constructor({ shaders, tables }) {
    this.#passes = shaders.map(filterOf);
    this.#tables = tables.map(tableOf);
  }

  begin(number, width, height, isHalf, resolution = 1) {
    this.#pass = this.#passes[number];
    this.#target = this.#targets[number] ??= RenderTexture.create({
      format: isHalf ? "rgba16float" : "rgba8unorm",
      scaleMode: "linear",
      dynamic: true,
    });
    const { source } = this.#target;
    if (source.pixelWidth !== width || source.pixelHeight !== height || source.resolution !== resolution) {
      source.resize(width / resolution, height / resolution, resolution);
    }
  }

  bind(name, texture) { this.#pass.resources[name] = texture.source; }

  bindTable(name, table, supplied) {
    const last = this.#tables[table];
    if (supplied !== this.#supplied[table]) this.#tables[table] = tableOf(supplied.picture);
    this.#supplied[table] = supplied;
    this.#pass.resources[name] = this.#tables[table];
    if (last !== this.#tables[table]) last.destroy();
  }

  set(name, type, x, y, z) {
    const { uniforms } = this.#pass.resources.look;
    if (!type.includes("vec")) return void (uniforms[name] = x);
    uniforms[name][0] = x;
    uniforms[name][1] = y;
    if (type === "vec3") uniforms[name][2] = z;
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
