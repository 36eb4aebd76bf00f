import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import { file, filteredPhoto, photograph, readPng, scratch, unzipped, visit } from "./harness.js";

/** One row of these colours. */
function strip(name, ...colors) {
  const png = new PNG({ width: colors.length, height: 1 });
  png.data = Buffer.from(colors.map((color) => `${color}ff`).join(""), "hex");
  return file(name, PNG.sync.write(png));
}

const hero = () => strip("hero.png", "004000", "00c000", "ffcc99", "ff00ff");
const decoded = (bytes) => PNG.sync.read(Buffer.from(bytes));
const colorsOf = ({ data }) => data.toString("hex").match(/.{8}/g).join(" ");

const enlarged = (name, factor) =>
  filteredPhoto(name, `scale=40:30,format=rgb24,scale=iw*${factor}:ih*${factor}:flags=neighbor`);

test("colours are picked from the sprite, and a dropped palette replaces them", async () => {
  const page = await visit("#v=1&fx=color-key,color:000000");
  await page.open(hero());
  await page.press("picture", 7 / 8);
  await page.click("#tabs [value=effects]");
  await page.click("[data-effect=swap]");
  for (const across of [1 / 8, 3 / 8]) await page.press("picture", across);
  assert.match(await page.link(), /fx=color-key&fx=swap,from:004000-00c000,to:004000-00c000&/);
  await page.open(file("red.hex", "800000\nff0000\n"));
  assert.equal(colorsOf(readPng(await page.savePng())), "800000ff ff0000ff ffcc99ff 00000000");
});

test("several palettes, or their folder, give a sheet's variants with their JSON", async () => {
  const page = await visit("#v=1&fx=swap,from:004000-00c000");
  const frames = [0, 2].map((x) => ({ frame: { x, y: 0, w: 2, h: 1 } }));
  await page.open(hero(), file("hero.json", JSON.stringify({ frames, meta: {} })));

  const palettes = [
    strip("blue-1x.png", "000080", "0000ff"),
    file("red.hex", "800000\nff0000\n"),
    file("torn.gpl", "GIMP Palette\n0 0\n"),
  ];
  const folder = join(scratch, "teams");
  mkdirSync(folder);
  for (const { name, buffer } of palettes) writeFileSync(join(folder, name), buffer);
  const drop = () => page.dropFolder(folder);

  for (const give of [() => page.open(...palettes), drop]) {
    await give();
    await page.page.waitForSelector("text=Save 2 variants");
    assert.match(await page.notice(), /“torn\.gpl” was not opened/);
    const archive = await page.save("text=Save 2 variants");
    const entries = unzipped(archive);
    assert.equal(basename(archive), "hero-variants.zip");
    assert.deepEqual(Object.keys(entries), [
      "hero-blue-1x.png",
      "hero-blue-1x.json",
      "hero-red.png",
      "hero-red.json",
    ]);
    assert.match(colorsOf(decoded(entries["hero-blue-1x.png"])), /^000080ff 0000ffff ffcc99ff/);
    assert.match(colorsOf(decoded(entries["hero-red.png"])), /^800000ff ff0000ff ffcc99ff/);
    assert.equal(JSON.parse(Buffer.from(entries["hero-red.json"])).meta.image, "hero-red.png");
    assert.match(await page.link(), /to:000080-0000ff/);
  }
});

test("unscale finds each picture's grid, and says so where there is none", async () => {
  const page = await visit("#v=1&fx=unscale");
  await page.open(enlarged("five.png", 5));
  assert.equal(readPng(await page.savePng()).width, 40);
  await page.press("freeze");
  assert.match(await page.link(), /fx=unscale,size:5(&|$)/);

  await page.go("#v=1&fx=unscale");
  await page.open(photograph());
  assert.match(await page.notice(), /no grid/);
  assert.equal(readPng(await page.savePng()).width, 481);

  const batch = [enlarged("four.png", 4), photograph(), enlarged("seven.png", 7)];
  const archive = await page.convert(batch);
  const results = Object.values(unzipped(archive)).map(decoded);
  assert.deepEqual(
    results.map(({ width }) => width),
    [40, 481, 40],
  );
  assert.match(await page.notice(), /3 of 3.*“photo\.jpg”: .*no grid/);
});
