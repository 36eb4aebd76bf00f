// A look as a pass of three.js's EffectComposer. This file is the same for every look.

import { GLSL3, HalfFloatType, LinearFilter, NoBlending, RawShaderMaterial, Texture, UnsignedByteType, WebGLRenderTarget } from "three";
import { FullScreenQuad, Pass } from "three/addons/postprocessing/Pass.js";
import { loadFiles } from "./files.js";
import { Framing, GIVE } from "./framing.js";
import { Playback } from "./playback.js";
import { RGBA16F } from "./recipe.js";

const BUFFER = { upsideDown: true, premultiplied: true };
const VERTEX = "in vec3 position; void main() { gl_Position = vec4(position.xy, 0.0, 1.0); }";

export async function createPass() {
  return new AfterglowPass(new ThreeGpu(await loadFiles()));
}

class AfterglowPass extends Pass {
  look = new Playback();
  #gpu;
  #framing;

  constructor(gpu) {
    super();
    this.#gpu = gpu;
    this.#framing = new Framing(this.look, gpu);
  }

  render(renderer, writeBuffer, readBuffer) {
    const width = Math.floor(readBuffer.width);
    const height = Math.floor(readBuffer.height);
    this.look.tick();
    this.#gpu.renderer = renderer;
    this.#framing.density = renderer.getPixelRatio();
    const result = this.#framing.run(readBuffer, width, height, BUFFER, width, height);
    this.#gpu.beginOn(GIVE, this.renderToScreen ? null : writeBuffer);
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
    const asData = { flipY: false, generateMipmaps: false, minFilter: LinearFilter, needsUpdate: true };
    this.#tables = tables.map((picture) => Object.assign(new Texture(picture), asData));
  }

  begin(number, width, height, format) {
    this.#targets[number] ??= new WebGLRenderTarget(width, height, {
      type: format === RGBA16F ? HalfFloatType : UnsignedByteType,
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
  bindTable(name, table) { this.#uniform(name).value = this.#tables[table]; }
  setFloat(name, x) { this.#uniform(name).value = x; }
  setInt(name, x) { this.setFloat(name, x); }
  setColor(name, color) { this.setFloat(name, color); }
  setIvec2(name, x, y) { this.setVec2(name, x, y); }

  setVec2(name, x, y) {
    const { value } = this.#uniform(name);
    value[0] = x;
    value[1] = y;
  }

  setVec3(name, x, y, z) {
    this.setVec2(name, x, y);
    this.#uniform(name).value[2] = z;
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
