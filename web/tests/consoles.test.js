import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { commandLine, generated, photograph, readPng, unzipped, visit } from "./harness.js";

const ENDINGS = {
  nes: "nes",
  gameboy: "gb",
  gbc: "gbc",
  snes: "sfc",
  megadrive: "gen",
  "master-system": "sms",
  "c64-hires": "prg",
  "c64-multicolor": "prg",
  zx: "tap",
};

const status = (page) => page.text("#selection-status");

test("one button saves the command line's program for each machine", async () => {
  const page = await visit("#v=1&fx=grayscale");
  await page.open(photograph());
  for (const [machine, ending] of Object.entries(ENDINGS)) {
    const fade = machine === "nes" ? "&fx=hardware-fade,brightness:0~1&time=1" : "";
    const link = `#v=1&fx=console,machine:${machine}${fade}`;
    await page.go(link);
    await page.click("#export");
    const saved = await page.save(`[data-rom=${ending}]`);
    const expected = commandLine(ending, photograph(), "--link", link);
    assert.ok(readFileSync(saved).equals(readFileSync(expected)), machine);
  }
});

test("the page's tiles are the command line's", async () => {
  const link = "#v=1&fx=console,machine:gbc&fx=lcd";
  const page = await visit(link);
  await page.open(photograph());
  // No shader can fit a picture to a machine, so the dialog opens at the tiles.
  await page.click("#port");
  assert.ok(await page.page.isHidden("#port-picture"));
  const saved = await page.save("#port-zip");
  const rom = readFileSync(commandLine("gbc", photograph(), "--link", link));
  const [, palettes] = Object.entries(unzipped(saved)).find(([path]) =>
    path.endsWith("palettes.bin"),
  );
  assert.equal(palettes.length, 64);
  assert.ok(rom.includes(palettes));
});

test("the panel shows the budget, locks a colour, and says what is illegal", async () => {
  const page = await visit("#v=1&fx=console,machine:gbc,tiles:100");
  await page.open(photograph());
  assert.match(await status(page), /8 of 8 sub-palettes.*of 100 tiles/);
  await page.press("ink:0:1");
  assert.match(await page.link(), /lock:[0-9a-f]{6}/);

  await page.go("#v=1&fx=console,machine:gbc,check:1");
  assert.match(await status(page), /cells have/);
});

test("a map and an animation give tiles of their own size, for every frame", async () => {
  const link = "#v=1&fx=console,machine:gameboy";
  const greys = "format=gray,geq=85*mod(floor(X/3)+Y+N\\,4)";
  const page = await visit(link);
  for (const [name, size, frames] of [
    ["map.png", "640x160", 1],
    ["waves.apng", "32x16", 3],
  ]) {
    const art = generated(name, `color=size=${size},${greys}`, "-frames:v", `${frames}`);
    await page.open(art);
    await page.click("#port");
    const files = Object.entries(unzipped(await page.save("#port-zip")));
    const [, map] = files.find(([path]) => path.endsWith("map.bin"));
    const { width, height } = readPng(art);
    assert.equal(map.length, (frames * width * height) / 64, name);
    await page.page.keyboard.press("Escape");
  }
});

test("a drag on the picture moves the crop, and undoes at once", async () => {
  const link = "#v=1&fx=console,machine:gameboy,zoom:2";
  const page = await visit(link);
  await page.open(photograph());
  await page.drag(await page.spot("picture"), await page.spot("picture", 0.75, 0.25));
  assert.match(await page.link(), /x:0\.2\d*,y:0\.7/);
  await page.click("#undo");
  assert.equal(await page.link(), link);
});
