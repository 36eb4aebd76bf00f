// Fingers, and windows with little room.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { launchChromium } from "../tools/browser";
import { draws, handsOn, pointOf, QUICK, TABLET, TINY } from "./hands.js";
import { PHONE, siteAddress, visit } from "./harness.js";

const LONG = `${TINY}${"&fx=grayscale,off:1".repeat(7)}`;

test("on a tablet, fingers choose rows, scroll the inspector and work its widgets", async () => {
  const link = `${TINY}&fx=adjust&fx=palette,dither:bayer4`;
  const tablet = await visit(link, { ...TABLET, ...QUICK });
  const { tap, doubleTap, swipe } = await handsOn(tablet);
  const top = async (name) => (await tablet.spot(name))[1];

  for (const layer of [1, 1, 2, 2])
    await tap(await pointOf(tablet, `[data-layer='${layer}']`, 0.9));
  await tablet.page.waitForSelector("[data-layer='2'].current");
  assert.equal(await tablet.link(), link);

  await tap(await tablet.spot("colors"));
  assert.ok(await draws(tablet, "colors:slso8"));
  // Far short of the list's length: it glides the rest of the way.
  await swipe(await tablet.spot("colors:2bit"), [0, -300], { fling: true });
  assert.equal(await tablet.link(), link);
  await tap(await tablet.spot("colors:slso8"));
  const chosen = await tablet.link();
  assert.match(chosen, /palette,colors:slso8,dither:bayer4$/);

  const before = await top("strength");
  await swipe(await tablet.spot("swatch:1"), [4, -60]);
  assert.ok(Math.abs(before - 60 - (await top("strength"))) <= 2);
  await swipe(await tablet.spot("strength", 0.3), [4, -200]);
  assert.equal(await tablet.link(), chosen);
  assert.ok((await top("match")) < TABLET.viewport.height - 76, "the last setting is in view");
  await swipe(await tablet.spot("strength", 0.7), [-250, 6]);
  assert.equal(await tablet.link(), `${chosen},strength:0`);

  await swipe(await tablet.spot("strength"), [0, 300]);
  await tap(await tablet.spot("swatch:0"));
  assert.ok(await draws(tablet, "picker"));
  await swipe(await tablet.spot("picker", 0.3, 0.3), [0, 200]);
  assert.match(await tablet.link(), /colors:000000-203c56-/);
  await tablet.page.tap("[aria-label='Remove Palette']");
  assert.equal(await tablet.link(), `${TINY}&fx=adjust`);

  await tablet.go(`${TINY}&fx=grayscale,amount:0~0.5~1&time=0`);
  const [[from], [to]] = [
    await tablet.spot("key:amount:1"),
    await tablet.spot("lane:amount", 0.25),
  ];
  await swipe(await tablet.spot("key:amount:1"), [to - from, 4]);
  await tap(await tablet.spot("key:amount:1"));
  assert.ok(await draws(tablet, "ease:step"));
  await tap(await tablet.spot("ease:step"));
  assert.match(await tablet.link(), /amount:0~0.5@0.25_step~1/);
  await doubleTap(await tablet.spot("lane:amount", 0.7));
  assert.match(await tablet.link(), /_step~0.5@0.7\d*\w*~1/);
});

test("on a phone a swipe scrolls past a slider, Redo is there, and turning keeps the gallery", async () => {
  const link = `${TINY}&fx=adjust`;
  const phone = await visit(link, { ...PHONE, ...QUICK });
  const { tap, swipe } = await handsOn(phone);
  await phone.page.tap("#tabs [value=effects]");
  await phone.page.tap("#tabs [value=adjust]");
  await phone.page.tap("[data-layer='1'] .name");

  await swipe(await pointOf(phone, "#param-contrast", 0.85), [3, -90]);
  await phone.page.waitForFunction(() => document.getElementById("side").scrollTop > 0);
  assert.equal(await phone.link(), link);
  await swipe(await pointOf(phone, "#param-saturation", 0.7), [-200, 5]);
  assert.equal(await phone.link(), `${link},saturation:0`);
  await tap(await pointOf(phone, "#param-saturation", 0.8));
  assert.match(await phone.link(), /saturation:[1-9]/);
  for (const step of ["#undo", "#undo", "#redo"]) await phone.page.tap(step);
  assert.equal(await phone.link(), `${link},saturation:0`);

  await phone.page.setViewportSize({ width: 920, height: 540 });
  await phone.page.waitForSelector("#tabs [value=effects][aria-pressed=true]");
  assert.ok(await phone.page.isVisible("[data-effect=crop]"));
  await phone.page.setViewportSize({ width: 320, height: 568 });
  await phone.page.waitForSelector("#tabs [value=adjust][aria-pressed=true]");
  assert.ok((await pointOf(phone, "#save-png", 1))[0] <= 320);
});

test("in a short window no popup is covered or cut off, and Escape closes each", async () => {
  const link = `${LONG}&fx=nothing&fx=palette,dither:bayer4,strength:0~1&time=0`;
  const page = await visit(link, { ...QUICK, viewport: { width: 1000, height: 560 } });
  await page.click("[data-layer='8'] .name");
  assert.match(await page.notice(), /nothing/);
  for (const [opener, widget] of [
    ["swatch:3", "picker"],
    ["colors", "colors:gameboy"],
    ["key:strength:0", "delete-key"],
  ]) {
    await page.press(opener);
    assert.ok(await draws(page, widget));
    for (const corner of [0, 1, 2, 3]) {
      const point = await page.spot(widget, corner % 2, corner >> 1);
      const found = await page.page.evaluate((at) => document.elementFromPoint(...at)?.id, point);
      assert.equal(found, "canvas", `${widget}, corner ${corner}`);
    }
    await page.page.keyboard.press("Escape");
    await page.ready();
    assert.ok(!(await draws(page, widget)), widget);
  }
  await page.press("swatch:3");
  await page.click("#stack-heading h2");
  assert.ok(!(await draws(page, "picker")));

  // A laptop has a mouse, but its screen may take fingers too.
  const { tap } = await handsOn(page);
  const before = await page.link();
  for (let i = 0; i < 2; i++) await tap(await pointOf(page, "[data-layer='7']", 0.95));
  await page.page.waitForSelector("[data-layer='7'].current");
  assert.equal(await page.link(), before);
});

test("without a GPU, a stack that scrolls leaves no hole in the inspector", async () => {
  const browser = await launchChromium("--disable-gpu");
  try {
    const page = await browser.newPage({ viewport: { width: 1000, height: 650 } });
    await page.addInitScript("IntersectionObserver.prototype.observe = () => {}");
    await page.goto(siteAddress() + LONG);
    await page.waitForSelector("html[data-state=ready]", { timeout: 120_000 });
    const { x, y, height } = await page.locator("#inspector").boundingBox();
    // A screenshot of a part is composed afresh, and never has the hole.
    const { data, width } = PNG.sync.read(await page.screenshot());
    const margin = Array.from({ length: height }, (_, row) =>
      data.readUIntBE(4 * ((Math.ceil(y) + row) * width + x + 4), 3),
    );
    assert.deepEqual(new Set(margin), new Set([0x14141a]));
  } finally {
    await browser.close();
  }
});
