// The short cuts by which a frame reaches the screen change no pixel.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { assertAlike, commandLine, readPng, scratch, visit } from "./harness.js";

/** Neighbouring pixels differ, and each channel takes every value. */
function speckled(width, height, alpha = () => 255) {
  const png = new PNG({ width, height });
  for (let i = 0; i < width * height; i++)
    png.data.set([i * 37, i * 101 + (i >> 8), i * 201 + (i >> 5), alpha(i)], 4 * i);
  const path = join(scratch, `speckled-${width}x${height}.png`);
  writeFileSync(path, PNG.sync.write(png));
  return path;
}

test("a new frame at 1:1 shows the export, over a chequerboard where it is clear", async () => {
  const viewport = { width: 120, height: 80 };
  const page = await visit("#v=1&fx=pixelate,size:2&fx=scanlines&embed=1", { viewport });
  const newFrame = () =>
    page.page.evaluate(({ width, height }) => {
      const { page: native, context } = window.afterglow;
      native.redraw();
      native.draw(performance.now() / 1000);
      const copy = new OffscreenCanvas(width, height).getContext("2d");
      copy.drawImage(context.canvas, 0, 0);
      return [...copy.getImageData(0, 0, width, height).data];
    }, viewport);

  await page.open(speckled(120, 80));
  assert.deepEqual(Buffer.from(await newFrame()), readPng(await page.saveEmbeddedPng()).data);

  await page.open(speckled(120, 80, (i) => (i % 120 < 60 ? 0 : 255)));
  const screen = await newFrame();
  assert.deepEqual([screen[0], screen[4 * 8], screen[4 * 16]], [32, 42, 32]);
});

// SwiftShader places corners in sixteenths of a pixel and Mesa in 256ths, so edges still differ.
test("the lagoon's sea, its surf too, is the command line's on another driver", async () => {
  const link = "#v=1&scene=lagoon&time=0.5";
  const page = await visit(link);
  assertAlike(await page.savePng(), commandLine("png", "--link", link), 1, 0.97);
});
