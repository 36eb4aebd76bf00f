// Paper's image dithering. Each picture has a context of its own.

import { imageDitheringFragmentShader, ShaderMount } from "@paper-design/shaders";
import { type Dresser, nextFrame } from "./wall";

const UNIFORMS = {
  u_colorFront: [1, 1, 1, 1],
  u_colorBack: [0, 0, 0, 1],
  u_colorHighlight: [1, 1, 1, 1],
  u_originalColors: true,
  u_colorSteps: 3,
  u_type: 3,
  u_pxSize: 2,
  u_fit: 2,
  u_scale: 1,
  u_originX: 0.5,
  u_originY: 0.5,
};
let mounts: ShaderMount[] = [];

export default {
  async dress(pictures) {
    mounts = pictures.map((u_image) => {
      const box = u_image.parentElement as HTMLElement;
      u_image.remove();
      // By default it draws four times the pixels.
      return new ShaderMount(
        box,
        imageDitheringFragmentShader,
        { ...UNIFORMS, u_image },
        {},
        0,
        0,
        1,
      );
    });
    await nextFrame();
  },
  change(step) {
    for (const mount of mounts) mount.setUniforms({ u_pxSize: 3 + (step % 2) });
    return nextFrame();
  },
} satisfies Dresser;
