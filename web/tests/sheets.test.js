// Game art on the page: kept pixels, sheets and atlases.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { assertAlike, commandLine, photograph, readPng, scratch, visit } from "./harness.js";

/** Four by two frames of 16×16, each with a sprite of another width on a clear background. */
function heroSheet() {
  const image = new PNG({ width: 64, height: 32 });
  for (let frame = 0; frame < 8; frame++)
    for (let y = 2; y < 14; y++)
      for (let x = 2; x < 7 + frame; x++) {
        const at = 64 * (16 * (frame >> 2) + y) + 16 * (frame % 4) + x;
        image.data.set([30 * frame, (x + y) % 2 ? 200 : 90, 40, 255], 4 * at);
      }
  const buffer = PNG.sync.write(image);
  writeFileSync(join(scratch, "hero.png"), buffer);
  return { name: "hero.png", mimeType: "image/png", buffer };
}

test("pixel art keeps its pixels from look to look, until the switch is turned off", async () => {
  const page = await visit("#v=1");
  assert.equal(await page.page.isVisible("#keep-pixels"), false);
  await page.open(heroSheet());
  await page.click("text=PICO-8 >> visible=true");
  assert.match(await page.link(), /pixelate.*&keep-pixels=1/);
  const kept = await page.savePng();
  const flags = ["--look", "pico-8", "--keep-pixels"];
  assertAlike(kept, commandLine("png", join(scratch, "hero.png"), ...flags));
  await page.click("#keep-pixels");
  assert.doesNotMatch(await page.link(), /keep-pixels/);
  await page.click("#undo");
  assert.equal(await page.page.getAttribute("#keep-pixels", "aria-checked"), "true");
  await page.open(photograph());
  assert.equal(await page.page.isVisible("#keep-pixels"), false);
});

test("a sheet's grid is guessed, a row plays, and it is saved as a frame or with new JSON", async () => {
  const page = await visit("#v=1&fx=outline");
  await page.open(heroSheet());
  await page.click("text=Cut it into 16 × 16");
  assert.match(await page.link(), /&sheet=16x16/);
  await page.select("#tag", "row-2");
  assert.match(await page.text("#figures"), /^16 × 16/);
  const frame = await page.savePng();
  const flags = ["--link", `@${frame}`, "--tag", "row-2"];
  assertAlike(frame, commandLine("png", join(scratch, "hero.png"), ...flags), 0, 1);

  const packed = await page.export("sheet", { padding: 2 });
  assert.equal(readPng(packed).width, 4 * 18 + 2);
  const json = await page.save("text=Save its JSON");
  const { frames, meta } = JSON.parse(readFileSync(json, "utf8"));
  assert.deepEqual(frames[1].frame, { x: 20, y: 2, w: 16, h: 16 });
  assert.match(meta.image, /^hero-row-2-afterglow.*\.png$/);

  await page.go("#v=1&sheet=15x16");
  assert.match(await page.text("#advice"), /widths that fit: .*16/);
});

test("an atlas opens with its picture, and is still there after a reload", async () => {
  const frame = (x) => ({ frame: { x, y: 0, w: 16, h: 16 } });
  const text = JSON.stringify({
    frames: { jump_1: frame(0), jump_2: frame(16) },
    meta: { image: "hero.png", size: { w: 64, h: 32 } },
  });
  const atlas = { name: "hero.json", mimeType: "application/json", buffer: Buffer.from(text) };
  const page = await visit("#v=1");
  await page.open(atlas);
  assert.match(await page.notice(), /"hero.png", is not open/);
  await page.open(atlas, heroSheet());
  await page.select("#tag", "jump");
  await page.reload();
  assert.equal(await page.page.inputValue("#tag"), "jump");
  assert.equal(await page.planExport("gif"), "16 × 16 pixels · 2 frames · 0.2 s");
});

test("an atlas saved as UTF-16 keeps its names", async () => {
  const cell = { frame: { x: 0, y: 0, w: 16, h: 16 } };
  const text = JSON.stringify({ frames: { épée_1: cell, épée_2: cell } });
  const buffer = Buffer.from(`\ufeff${text}`, "utf16le");
  const page = await visit("#v=1");
  await page.open({ name: "hero.json", mimeType: "application/json", buffer }, heroSheet());
  await page.select("#tag", "épée");
  assert.equal(await page.page.inputValue("#tag"), "épée");
});
