// Our element, as the site has it.

import type { AfterglowLook } from "../../element/package/index.d.ts";
import { type Dresser, nextFrame } from "./wall";

const SCRIPT = "../../site/element/afterglow-look.js";
let elements: AfterglowLook[] = [];
let shown = 0;

// It puts off what does not fit into one frame, and that must count too.
const { transferFromImageBitmap } = ImageBitmapRenderingContext.prototype;
ImageBitmapRenderingContext.prototype.transferFromImageBitmap = function (bitmap) {
  shown++;
  transferFromImageBitmap.call(this, bitmap);
};

export default {
  async dress(pictures) {
    await import(SCRIPT);
    elements = pictures.map((picture) => {
      const element = Object.assign(document.createElement("afterglow-look"), {
        look: "dither/my-look.json",
      });
      picture.replaceWith(element);
      element.append(picture);
      return element;
    });
    await Promise.all(elements.map(({ ready }) => ready));
  },
  async change(step) {
    shown = 0;
    for (const element of elements) element.values.pixelate_size = 3 + (step % 2);
    while (shown < elements.length) await nextFrame();
  },
} satisfies Dresser;
