// The web element on somebody's page: exact, frugal and polite.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import {
  counts,
  drawn,
  frames,
  lookFile,
  openPage,
  otherOrigin,
  outcome,
  ready,
  shareAlike,
  shot,
  solid,
} from "./element-site.js";
import { commandLine, filteredPhoto, generated, readPng, scratch } from "./harness.js";

const gray = lookFile("fx=grayscale");
const moving = lookFile("fx=grain");
const photo = basename(filteredPhoto("wide.png", "scale=240:160"));
const wrap = (child, attributes = `look="${gray}"`) =>
  `<afterglow-look ${attributes}>${child}</afterglow-look>`;

/** The lengths of the runs of one colour along a picture's middle row. */
function runsOf({ width, height, data }) {
  const row = new Uint32Array(Uint8Array.from(data).buffer, 4 * width * (height >> 1), width);
  const runs = [];
  for (const [x, pixel] of row.entries()) runs.push(pixel === row[x - 1] ? runs.pop() + 1 : 1);
  return runs;
}

test("the element is under 10 kB gzipped, and a typical look under 15 kB", () => {
  const size = (path) =>
    gzipSync(readFileSync(join(scratch, "element", path)), { level: 9 }).length;
  const looks = readdirSync(join(scratch, "element/looks")).map((name) => size(`looks/${name}`));
  assert.ok(size("afterglow-look.js") <= 10_000, `${size("afterglow-look.js")} bytes`);
  assert.ok(looks.toSorted((a, b) => a - b)[looks.length >> 1] <= 15_000);
});

test("a look of the gallery fetches only itself, and a link fetches the compiler", async () => {
  const { page } = await openPage(wrap(`<img src="${photo}">`, 'look="studio-monitor"'));
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  await ready(page);
  const scripts = (await fetched()).filter((name) => name.includes("/element/"));
  assert.deepEqual(
    scripts.map((name) => basename(name)),
    ["afterglow-look.js", "gallery.js", "studio-monitor.js"],
  );
  await page.evaluate(() => element.setAttribute("link", "#v=1&fx=grayscale"));
  await ready(page);
  assert.ok((await fetched()).some((name) => name.endsWith("/compiler.js")));
});

for (const link of [
  "#v=1&fx=pixelate,size:4&fx=palette,colors:auto,count:8",
  "#v=1&fx=pixelate,size:4&fx=palette,dither:floyd-steinberg",
]) {
  test(`${link} has the command line's pixels`, async () => {
    const address = `https://example.org/afterglow/${link}`;
    const { page } = await openPage(wrap(`<img src="${photo}">`, `link="${address}"`));
    await ready(page);
    const expected = readPng(commandLine("png", photo, "--link", link));
    assert.ok(shareAlike(await drawn(page), expected) >= 0.999);
  });
}

for (const ratio of [1, 1.25, 2, 3]) {
  test(`at a pixel ratio of ${ratio}, cells are whole and equal in any box`, async () => {
    generated("ramp.png", "color=s=200x120,format=rgb24,geq=r=X:g=255-X:b=0", "-frames:v", "1");
    const look = lookFile("fx=pixelate,blocks:20");
    const child = '<img src="ramp.png" style="display:block;margin:3.3px">';
    const { page } = await openPage(wrap(child, `look="${look}"`), { deviceScaleFactor: ratio });
    for (const width of [200, 333.5, 97]) {
      await page.evaluate((to) => document.images[0].style.setProperty("width", `${to}px`), width);
      await ready(page);
      await frames(page);
      const cells = runsOf(await shot(page)).slice(3, -3);
      assert.equal(new Set(cells).size, 1, `${width}: ${cells}`);
      assert.ok(Math.abs(cells[0] - (width * ratio) / 20) <= 1, `${width}: ${cells}`);
    }
  });
}

test("scanlines lie on the display's own pixels", async () => {
  const look = lookFile("fx=pixelate,blocks:20&fx=scanlines,strength:1,thickness:0.5");
  const child = `<img src="${solid("ffffff", 100, 100)}" style="display:block">`;
  const { page } = await openPage(wrap(child, `look="${look}"`), { deviceScaleFactor: 2 });
  await ready(page);
  const [shown, canvas] = [await shot(page), await drawn(page)];
  assert.equal(canvas.width, 200);
  assert.equal(shareAlike(shown, canvas), 1);
  assert.ok(new Set(canvas.data).size > 1);
});

for (const fit of ["cover", "contain", "none", "fill"]) {
  test(`it covers what the child would, under object-fit: ${fit}`, async () => {
    const halves = "color=s=120x60,format=rgb24,geq=r=255*lt(X\\,40):g=0:b=255*lt(Y\\,30)";
    generated("halves.png", halves, "-frames:v", "1");
    const style = `display:block;width:80px;height:100px;padding:4px;border:2px solid lime;background:#088;object-fit:${fit};object-position:25% 10px`;
    const child = `<img src="halves.png" style="${style}">`;
    const { page } = await openPage(wrap(child, `look="${lookFile("fx=adjust")}"`) + child);
    await ready(page);
    const share = shareAlike(await shot(page), await shot(page, "body > img"));
    assert.ok(share > 0.94, `${share}`);
  });
}

test("it follows another src, and another child", async () => {
  const { page } = await openPage(wrap(`<img src="${solid("ff0000")}">`));
  const level = async () => (await ready(page).then(() => shot(page))).data[0];
  assert.equal(await level(), 76);
  await page.evaluate((src) => document.images[0].setAttribute("src", src), solid("00ff00"));
  assert.equal(await level(), 150);
  await page.evaluate(
    (src) => element.replaceChildren(Object.assign(new Image(), { src })),
    solid("0000ff"),
  );
  assert.equal(await level(), 29);
});

test("a hundred elements share one context, draw once, and free it all", async () => {
  const { page } = await openPage(wrap(`<img src="${photo}" width="60">`).repeat(100));
  await ready(page);
  await page.mouse.move(30, 30);
  await frames(page, 10);
  const { getContext, linkProgram, transferToImageBitmap } = await counts(page);
  const { passes } = JSON.parse(readFileSync(join(scratch, gray))).recipe;
  assert.deepEqual([getContext, linkProgram, transferToImageBitmap], [1, passes.length, 100]);
  await page.evaluate(() => {
    const canvas = document.querySelector("afterglow-look").shadowRoot.querySelector("canvas");
    window.gone = [element, canvas].map((it) => new WeakRef(it));
    document.body.replaceChildren();
  });
  await page.waitForFunction(() => window.gl.isContextLost());
  const { createTexture, deleteTexture, deleteProgram } = await counts(page);
  assert.deepEqual([deleteTexture, deleteProgram], [createTexture, linkProgram]);
  await page.requestGC();
  assert.ok(await page.evaluate(() => window.gone.every((it) => !it.deref())));
});

test("nothing is drawn off the screen, and no frame is asked for", async () => {
  const { page } = await openPage(
    `<div style="height:3000px"></div>${wrap(`<img src="${photo}">`, `look="${moving}"`)}`,
  );
  const drawsIn = async (ms) => {
    const before = await counts(page);
    await page.waitForTimeout(ms);
    const after = await counts(page);
    return (
      after.drawArrays -
      before.drawArrays +
      after.requestAnimationFrame -
      before.requestAnimationFrame
    );
  };
  assert.equal(await drawsIn(300), 0);
  await page.evaluate(() => element.scrollIntoView());
  await page.waitForFunction(() => window.counts.transferToImageBitmap > 3);
  await page.evaluate(() => scrollTo(0, 0));
  await frames(page, 5);
  assert.equal(await drawsIn(300), 0);
});

test("a video is drawn for each new frame, and keeps its controls", async () => {
  generated("five.webm", "testsrc2=s=320x180:r=5:d=1");
  const poster = solid("ff0000", 320, 180);
  const child = `<video src="five.webm" poster="${poster}" controls muted></video>`;
  const { page } = await openPage(wrap(child));
  await ready(page);
  assert.equal((await drawn(page)).data[0], 76);
  const before = (await counts(page)).transferToImageBitmap;
  await page.click("video", { position: { x: 100, y: 40 } });
  await page.waitForFunction(() => document.querySelector("video").ended);
  await frames(page, 5);
  const shown = (await counts(page)).transferToImageBitmap - before;
  assert.ok(shown >= 1 && shown <= 7, `${shown} draws`);
  const last = readPng(commandLine("png", "five.webm", "--fx", "grayscale", "--time", "0.9"));
  const actual = await drawn(page);
  const error = actual.data.reduce((sum, level, i) => sum + Math.abs(level - last.data[i]), 0);
  assert.ok(error / actual.data.length < 6, `${error / actual.data.length}`);
});

test("a canvas is followed as its script draws on it", async () => {
  const { page } = await openPage(wrap('<canvas width="40" height="30"></canvas>'));
  await ready(page);
  await page.evaluate(() => {
    const context = document.querySelector("canvas").getContext("2d");
    context.fillStyle = "lime";
    context.fillRect(0, 0, 40, 30);
  });
  await frames(page);
  assert.deepEqual(
    [...(await shot(page, "afterglow-look > canvas")).data.subarray(0, 3)],
    [150, 150, 150],
  );
});

test("the page is laid out as it is without the script, and the child gets its clicks", async () => {
  const picture = (style) => wrap(`<img src="${photo}" alt="A lagoon" style="${style}">`);
  const body = `<p>Some ${picture("height:2em")} words ${picture("float:right;width:20%")}</p>
    <div style="display:flex;gap:9px">${picture("")}<a href="#followed">${picture("width:50px")}</a></div>
    <div style="position:relative;height:90px">${picture("position:absolute;inset:9px;height:70%")}</div>`;
  const boxes = (page) =>
    page.evaluate(() =>
      [...document.querySelectorAll("body *")].map((it) => it.getBoundingClientRect().toJSON()),
    );
  const [{ page }, { page: bare }] = [await openPage(body), await openPage(body, { head: "" })];
  await ready(page);
  assert.deepEqual(await boxes(page), await boxes(bare));
  await bare.addStyleTag({ content: "img { filter: brightness(0) }" });
  await page.evaluate(() =>
    Promise.all([...document.querySelectorAll("afterglow-look")].map((it) => it.fadeOut(0))),
  );
  await frames(page);
  const [ours, theirs] = [await page.screenshot(), await bare.screenshot()].map((it) =>
    PNG.sync.read(it),
  );
  assert.ok(shareAlike(ours, theirs) > 0.998, `${shareAlike(ours, theirs)}`);
  assert.equal(await page.getByRole("img", { name: "A lagoon" }).count(), 5);
  await page.click("a img");
  assert.match(page.url(), /#followed$/);
});

writeFileSync(join(scratch, "words.json"), "[]");
const red = `<img src="${solid("ff0000")}">`;
for (const [what, body, cause, script] of [
  ["no WebGL 2", wrap(red), /no WebGL 2/, "OffscreenCanvas.prototype.getContext = () => null"],
  ["another origin", wrap(`<img src="${otherOrigin}/${solid("ff0000")}">`), /another origin/],
  ["an unknown look", wrap(red, 'look="pixelart"'), /no look "pixelart".*pixel-art/],
  ["a missing file", wrap(red, 'look="none.json"'), /none.json answered 404/],
  ["another kind of file", wrap(red, 'look="words.json"'), /not a look's file/],
  ["a bad link", wrap(red, 'link="#v=1&fx=pixelat"'), /pixelat/],
  ["an effect that needs earlier frames", wrap(red, 'link="#v=1&fx=persistence"'), /persistence/],
]) {
  test(`with ${what}, the child shows and the cause is told`, async () => {
    const { page, logged } = await openPage(body, { script });
    assert.match(await outcome(page), cause);
    assert.match(logged.join(), cause);
    assert.deepEqual([...(await shot(page)).data.subarray(0, 3)], [255, 0, 0]);
  });
}

test("a lost context shows the child, until it is restored", async () => {
  const { page } = await openPage(wrap(red));
  await ready(page);
  await page.evaluate(() => {
    window.loser = window.gl.getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await page.waitForFunction(() => !document.images[0].getAnimations().length);
  assert.match(await outcome(page), /context was lost/);
  assert.equal((await shot(page)).data[0], 255);
  await page.evaluate(() => window.loser.restoreContext());
  await page.waitForFunction(() => document.images[0].getAnimations().length);
  assert.equal((await shot(page)).data[0], 76);
});

test("under reduced motion a moving look holds still, and a fade-in shows its picture", async () => {
  const look = lookFile("fx=grain,amount:0.01&fx=hardware-fade,brightness:0~1");
  const { page } = await openPage(wrap(red, `look="${look}"`), { reducedMotion: "reduce" });
  await ready(page);
  await frames(page, 10);
  assert.equal((await counts(page)).transferToImageBitmap, 1);
  assert.ok((await shot(page)).data[0] > 200);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.waitForFunction(() => window.counts.transferToImageBitmap > 3);
});
