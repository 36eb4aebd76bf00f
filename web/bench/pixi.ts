// PixiJS with pixi-filters. It has no posterize, so its stacks have one effect less than the others'.

import { type Filter, Sprite, Texture, WebGLRenderer } from "pixi.js";
import { AdvancedBloomFilter, CRTFilter, GrayscaleFilter, PixelateFilter } from "pixi-filters";
import { compete, HEIGHT, WIDTH, type Work } from "./contender";

// The CRT filter is scanlines and a vignette in one.
const plain = (): Filter[] => [new GrayscaleFilter(), new CRTFilter({ noise: 0, curvature: 0 })];
const STACKS: Record<Work, () => Filter[]> = {
  grayscale: () => [new GrayscaleFilter()],
  pixelated: () => [new PixelateFilter(4), ...plain()],
  plain,
  bloom: () => [new AdvancedBloomFilter({ threshold: 0.6 })],
};

await compete(async (picture, work) => {
  const renderer = new WebGLRenderer();
  await renderer.init({ width: WIDTH, height: HEIGHT, antialias: false });
  document.body.append(renderer.canvas);
  const sprite = Object.assign(new Sprite(Texture.from(picture)), { filters: STACKS[work]() });
  return { gl: renderer.gl, draw: () => renderer.render(sprite) };
});
