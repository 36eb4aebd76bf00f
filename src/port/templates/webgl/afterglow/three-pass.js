// A look as a pass of three.js's EffectComposer. This file is the same for every look.

import { GLSL3, HalfFloatType, LinearFilter, NoBlending, RawShaderMaterial, Texture, UnsignedByteType, WebGLRenderTarget } from "three";
import { FullScreenQuad, Pass } from "three/addons/postprocessing/Pass.js";
import { loadFiles } from "./files.js";
import { Framing } from "./player/framing.js";
import recipe from "./recipe.js";

const BUFFER = { upsideDown: true, premultiplied: true };
const VERTEX = "in vec3 position; void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }";

const tableOf = (picture) => Object.assign(new Texture(picture), { flipY: false, generateMipmaps: false, minFilter: LinearFilter, needsUpdate: true });

export async function createPass() {
  return new AfterglowPass(new ThreeGpu(await loadFiles()));
}

class AfterglowPass extends Pass {
  look;
  #gpu;
  #framing;

  constructor(gpu) {
    super();
    this.#gpu = gpu;
    this.#framing = new Framing(recipe, gpu);
    this.look = this.#framing.look;
  }

  render(renderer, writeBuffer, readBuffer) {
    const width = Math.floor(readBuffer.width);
    const height = Math.floor(readBuffer.height);
    this.look.tick();
    this.#gpu.renderer = renderer;
    this.#framing.density = renderer.getPixelRatio();
    const result = this.#framing.run(readBuffer, width, height, BUFFER, width, height);
    this.#gpu.beginOn(this.#framing.giving, this.renderToScreen ? null : writeBuffer);
    this.#framing.give(result, BUFFER);
  }

  toGame(pointer) {
    if (!this.enabled) return pointer;
    const [x, y] = this.#framing.toGame((1 + pointer.x) / 2, (1 - pointer.y) / 2);
    return pointer.set(2 * x - 1, 1 - 2 * y);
  }

  dispose() { this.#gpu.dispose(); }
}

class ThreeGpu {
  renderer;
  #materials;
  #tables;
  #supplied = [];
  #targets = [];
  #quad = new FullScreenQuad();
  #target;

  constructor({ shaders, tables }) {
    this.#materials = shaders.map((shader) => new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: VERTEX,
      fragmentShader: shader.replace("#version 300 es", ""),
      blending: NoBlending,
      depthTest: false,
      depthWrite: false,
    }));
    this.#tables = tables.map(tableOf);
  }

  begin(number, width, height, isHalf) {
    this.#targets[number] ??= new WebGLRenderTarget(width, height, {
      type: isHalf ? HalfFloatType : UnsignedByteType,
      depthBuffer: false,
    });
    const target = this.#targets[number];
    if (target.width !== width || target.height !== height) target.setSize(width, height);
    this.beginOn(number, target);
  }

  beginOn(number, target) {
    this.#quad.material = this.#materials[number];
    this.#target = target;
  }

  bind(name, target) { this.#uniform(name).value = target.texture; }

  bindTable(name, table, supplied) {
    if (supplied !== this.#supplied[table]) {
      this.#tables[table].dispose();
      this.#tables[table] = tableOf(supplied.picture);
      this.#supplied[table] = supplied;
    }
    this.#uniform(name).value = this.#tables[table];
  }

  set(name, type, x, y, z) {
    const uniform = this.#uniform(name);
    if (!type.includes("vec")) return void (uniform.value = x);
    uniform.value[0] = x;
    uniform.value[1] = y;
    if (type === "vec3") uniform.value[2] = z;
  }

  finish() {
    this.renderer.setRenderTarget(this.#target);
    this.#quad.render(this.renderer);
    return this.#target;
  }

  dispose() {
    for (const owned of [...this.#materials, ...this.#tables, ...this.#targets]) owned.dispose();
  }

  #uniform(name) {
    return (this.#quad.material.uniforms[name] ??= { value: [0, 0] });
  }
}
