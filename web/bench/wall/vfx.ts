// VFX-JS, which has no dither: its pixelation. It draws every frame, on one canvas over the page.

import { VFX } from "@vfx-js/core";
import { type Dresser, nextFrame } from "./wall";

export default {
  async dress(pictures) {
    const vfx = new VFX();
    await Promise.all(pictures.map((picture) => vfx.add(picture, { shader: "pixelate" })));
    await nextFrame();
  },
  change: nextFrame,
} satisfies Dresser;
