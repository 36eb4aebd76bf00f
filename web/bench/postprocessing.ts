// pmndrs/postprocessing in its fastest form: the picture goes straight into one EffectPass.

import {
  BloomEffect,
  ColorAverageEffect,
  ColorDepthEffect,
  type Effect,
  EffectPass,
  PixelationEffect,
  ScanlineEffect,
  VignetteEffect,
} from "postprocessing";
import {
  Camera,
  LinearSRGBColorSpace,
  NearestFilter,
  Texture,
  UnsignedByteType,
  WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import { compete, HEIGHT, WIDTH, type Work } from "./contender";

const plain = (): Effect[] => [
  new ColorAverageEffect(),
  new ColorDepthEffect({ bits: 9 }),
  new VignetteEffect(),
  new ScanlineEffect(),
];
const STACKS: Record<Work, () => Effect[]> = {
  grayscale: () => [new ColorAverageEffect()],
  pixelated: () => [new PixelationEffect(4), ...plain()],
  plain,
  bloom: () => [new BloomEffect({ luminanceThreshold: 0.6 })],
};

await compete((picture, work) => {
  const renderer = new WebGLRenderer({ antialias: false, depth: false, stencil: false });
  Object.assign(renderer, { autoClear: false, outputColorSpace: LinearSRGBColorSpace });
  renderer.setSize(WIDTH, HEIGHT);
  document.body.append(renderer.domElement);
  const texture = Object.assign(new Texture(picture), {
    minFilter: NearestFilter,
    magFilter: NearestFilter,
    generateMipmaps: false,
    needsUpdate: true,
  });
  const pass = new EffectPass(new Camera(), ...STACKS[work]());
  pass.renderToScreen = true;
  pass.encodeOutput = false;
  pass.setSize(WIDTH, HEIGHT);
  pass.initialize(renderer, false, UnsignedByteType);
  const input = { texture, width: WIDTH, height: HEIGHT } as unknown as WebGLRenderTarget;
  return {
    gl: renderer.getContext() as WebGL2RenderingContext,
    draw: () => pass.render(renderer, input, null, 0),
  };
});
