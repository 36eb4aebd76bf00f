import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import {
  assertAlike,
  CLIPBOARD,
  commandLine,
  filteredPhoto,
  generated,
  photograph,
  readPng,
  scratch,
  siteAddress,
  visit,
} from "./harness.js";

test("a photograph, some effects and a slider give a link that the command line agrees with", async () => {
  const first = await visit("#v=1", CLIPBOARD);
  await first.open(photograph());
  await first.click("#tabs [value=effects]");
  for (const id of ["night-vision", "pixelate", "palette-fade"])
    await first.click(`[data-effect=${id}]`);
  await first.drag(await first.spot("brightness"), await first.spot("brightness", 0.8));
  await first.press("scrub", 0.3);
  const link = await first.link();
  assert.match(
    link,
    /^#v=1&fx=pixelate&fx=palette-fade,brightness:0\.8\d?&fx=night-vision&time=[\d.]+$/,
  );
  await first.click("#copy-link");
  assert.equal(
    await first.page.evaluate(() => navigator.clipboard.readText()),
    siteAddress() + link,
  );
  assert.match(await first.notice(), /only on this machine/);

  const second = await visit(link);
  await second.open(photograph());
  assert.equal(await second.link(), link);
  assertAlike(await second.savePng(), commandLine("png", photograph(), "--link", link));
});

test("the page opens on a moving scene, and a saved frame carries its time", async () => {
  const page = await visit("", {
    reducedMotion: "no-preference",
    viewport: { width: 360, height: 400 },
  });
  assert.match(await page.link(), /^#v=1&scene=lagoon&fx=(?!.*time=)/);
  await page.page.waitForFunction(() => window.afterglow.page.time() > 0);
  const saved = await page.savePng();
  await page.go(readFileSync(saved, "latin1").match(/#v=1&[\w&=,:.-]+?&time=\d+(\.\d{1,3})?/)[0]);
  assertAlike(await page.savePng(), saved, 0, 1);
});

test("thumbnails show the current picture through their effect", async () => {
  const page = await visit("#v=1", { thumbnails: true });
  await page.page.fill("#search", "grayscale");
  await page.open(
    generated("red.png", "color=red:s=8x8,format=rgb24,geq=r=255:g=0:b=0", "-frames:v", "1"),
  );
  const grey = await page.page.waitForFunction(() => {
    const [r, g] = document
      .querySelector("[data-effect=grayscale] canvas")
      .getContext("2d")
      .getImageData(9, 9, 1, 1).data;
    return r === 76 && g;
  });
  assert.equal(await grey.jsonValue(), 76);
});

test("every effect gives the command line's pixels", async () => {
  const small = filteredPhoto("small.png", "scale=161:107");
  const page = await visit("#v=1", { viewport: { width: 400, height: 500 } });
  await page.open(small);
  const examples = await page.page.evaluate(() =>
    window.afterglow.catalogue.effects.map(({ example }) => example),
  );
  const failures = [];
  for (const spec of [
    ...examples,
    "palette,dither:floyd-steinberg",
    "palette,colors:auto,dither:blue-noise",
  ]) {
    const link = `#v=1&fx=${spec}&time=0.5&embed=1`;
    await page.go(link);
    const saved = await page.saveEmbeddedPng();
    try {
      assertAlike(saved, commandLine("png", small, "--link", link));
    } catch (error) {
      failures.push(`${spec}: ${error.message}`);
    }
  }
  assert.deepEqual(failures, []);
});

test("one drag is one step of undo, and the stack can be rearranged", async () => {
  const page = await visit("#v=1&fx=grayscale&fx=chunky");
  await page.drag(await page.spot("amount", 0.9), await page.spot("amount", 0));
  assert.equal(await page.link(), "#v=1&fx=grayscale,amount:-1&fx=chunky");
  await page.click("#undo");
  assert.equal(await page.link(), "#v=1&fx=grayscale&fx=chunky");
  await page.page.keyboard.press("Control+Shift+Z");
  await page.click("[aria-label='Duplicate Grayscale']");
  await page.press("reset:amount");
  await page.click(".current [aria-label='Move Grayscale down']");
  await page.click("[aria-label='Bypass Chunky']");
  assert.equal(await page.link(), "#v=1&fx=grayscale,amount:-1&fx=chunky,off:1&fx=grayscale");
  await page.page.dragAndDrop("[data-layer='2']", "[data-layer='0']");
  await page.click("[data-layer='1'] .name");
  await page.click(".current [aria-label='Remove Grayscale']");
  assert.equal(await page.link(), "#v=1&fx=grayscale&fx=chunky,off:1");
});

test("a mangled link and a file that is no picture are named, and lose nothing", async () => {
  const page = await visit("#V=1&fx=sparkle&FX=Grayscale%2Camount:7&fx=chunky");
  assert.match(await page.notice(), /sparkle.*amount.*-1 to 1/);
  assert.equal(await page.link(), "#v=1&fx=grayscale&fx=chunky");
  await page.open(photograph());
  const before = await page.savePng();
  await page.open({
    name: "<img src=x>.jpg",
    mimeType: "image/jpeg",
    buffer: readFileSync(photograph()).subarray(0, 5000),
  });
  assert.match(await page.notice(), /<img src=x>\.jpg.*cut short/);
  assert.equal(await page.page.locator("#notice img").count(), 0);
  assertAlike(await page.savePng(), before, 0, 1);
});

test("a saved PNG offers its look, and a small picture travels in the link", async () => {
  const sprite = filteredPhoto("sprite.png", "scale=48:32");
  const sender = await visit("#v=1&fx=palette,dither:bayer4&scale=3", CLIPBOARD);
  await sender.open(sprite);
  const saved = await sender.savePng();
  await sender.click("#share");
  await sender.click("#include-picture");

  const reader = await visit(new URL(await sender.page.inputValue("#share-link")).hash);
  assertAlike(await reader.savePng(), saved, 0, 1);

  // A photograph's grid is too large, until it is down to four colours.
  const handheld = "#v=1&fx=pixelate,blocks:200&fx=palette,colors:gameboy&scale=1";
  await sender.page.keyboard.press("Escape");
  await sender.go(handheld);
  await sender.open(photograph());
  await sender.copyLinkWithPicture();
  assert.match(await sender.notice(), /up to Palette already applied/);
  await reader.go(await sender.copiedLink());
  assertAlike(await reader.savePng(), await sender.savePng(), 0, 1);
  await reader.open(sprite);
  assert.equal(await reader.link(), handheld);

  await reader.go("#v=1");
  await reader.open(saved);
  await reader.click("text=Restore its look");
  assert.equal(await reader.link(), "#v=1&fx=palette,dither:bayer4&scale=3");
});

test("the preview is the export, and the split shows the source beside it", async () => {
  const tiny = filteredPhoto("tiny.png", "scale=12:8");
  const page = await visit("#v=1&fx=grayscale");
  await page.open(tiny);
  const [source, result] = [tiny, await page.savePng()].map(readPng);
  await page.click("#split");
  const screen = PNG.sync.read(await page.page.screenshot());
  const at = ({ width, data }, x, y) => [
    ...data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 3),
  ];
  for (const x of [0, 3, 8, 11]) {
    assert.deepEqual(
      at(screen, ...(await page.spot("picture", (x + 0.1) / 12, 6.9 / 8))),
      at(x < 6 ? source : result, x, 6),
    );
  }
});

test("a still picture at rest makes no draw calls", async () => {
  const script = () => {
    window.draws = 0;
    for (const name of ["drawArrays", "drawElements"]) {
      const draw = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...words) {
        window.draws++;
        draw.apply(this, words);
      };
    }
  };
  const { page } = await visit("#v=1&fx=grayscale&embed=1", { script });
  const drawsAfterFrames = () =>
    page.evaluate(async () => {
      for (let i = 0; i < 30; i++) await new Promise(requestAnimationFrame);
      return window.draws;
    });
  const settled = await drawsAfterFrames();
  assert.ok(settled > 0);
  assert.equal(await drawsAfterFrames(), settled);
});

test("a dropped palette goes into the stack and the link, and can be saved again", async () => {
  const page = await visit("#v=1");
  const file = join(scratch, "ink.gpl");
  writeFileSync(file, "GIMP Palette\r\nName: <b>Ink</b>\r\n0 0 0\r\n255 128 0\tOrange\r\n");
  await page.open(file);
  assert.equal(await page.link(), "#v=1&fx=palette,colors:000000-ff8000");
  await page.page.waitForSelector("#figures:has-text('2 colours')");
  writeFileSync(file, "GIMP Palette\n0 0 0\n255 oops 0\n");
  await page.open(file);
  assert.match(await page.notice(), /line 3/);
  assert.equal(await page.link(), "#v=1&fx=palette,colors:000000-ff8000");

  await page.click("#plain");
  await page.click("#controls >> text=Save…");
  assert.match(readFileSync(await page.save("[value=hex]"), "utf8"), /^000000\s+ff8000\s*$/);

  const png = (name, width, height, shade) => {
    const image = new PNG({ width, height });
    image.data = image.data.map((_, i) => (i % 4 === 3 ? 255 : shade((i >> 2) % width)));
    return { name, mimeType: "image/png", buffer: PNG.sync.write(image) };
  };
  await page.go("#v=1&fx=palette,dither:bayer4");
  await page.open(
    png("hero-2x.png", 4, 2, (x) => 60 * x),
    png("greys-2x.png", 4, 2, (x) => (x < 2 ? 0x11 : 0xee)),
  );
  assert.equal(await page.text("[data-layer='-1']"), "hero-2x.png");
  assert.match(await page.link(), /^#v=1&fx=palette,colors:111111-eeeeee,dither:bayer4/);
});

test("an extracted palette can be frozen, and a look can be saved and used again", async () => {
  const page = await visit("#v=1&fx=palette,colors:auto,count:3");
  await page.press("freeze");
  const link = await page.link();
  assert.match(link, /colors:\w{6}-\w{6}-\w{6},/);
  await page.saveLook("<i>Mine</i>");
  await page.go("#v=1");
  await page.page.reload();
  await page.click("[data-saved] >> text=<i>Mine</i>");
  assert.deepEqual(await page.page.locator(".tile[aria-current]").allTextContents(), [
    "<i>Mine</i>",
  ]);
  assert.equal(await page.link(), link);
});

test("enlarged pixel art is offered its original pixels", async () => {
  const page = await visit("#v=1");
  await page.open(
    filteredPhoto(
      "art.png",
      "scale=40:30,format=rgb24,scale=120:90:flags=neighbor,crop=118:89:2:1",
    ),
  );
  await page.click("text=Use original pixels (3×)");
  assert.equal(await page.link(), "#v=1&fx=unscale,size:3,offset-x:1,offset-y:2&keep-pixels=1");
  const { width, height } = readPng(await page.savePng());
  assert.deepEqual([width, height], [40, 30]);
});

test("a click on a zoomed garden at pixel ratio 2 lands on the right spot", async () => {
  const page = await visit("#v=1&scene=garden&time=0", {
    deviceScaleFactor: 2,
    viewport: { width: 1000, height: 600 },
  });
  for (let i = 0; i < 3; i++) await page.click("#zoom-in");
  await page.page.focus("#canvas");
  await page.page.keyboard.press("ArrowRight");
  await page.ready();
  await page.press("picture", 0.6, 0.45);
  const link = await page.link();
  const value = (name) => Number(link.match(new RegExp(`${name}:([\\d.]+)`))?.[1]);
  assert.ok(
    Math.abs(value("to-x") - 0.6 * 320) <= 0.5 && Math.abs(value("to-y") - 0.45 * 180) <= 0.5,
    link,
  );
});

test("the timeline adds, moves, eases and deletes keys", async () => {
  const page = await visit("#v=1&fx=grayscale,amount:0~1&time=0");
  const track = async () => (await page.link()).match(/amount:([^&]*)/)[1];
  await page.press("scrub");
  await page.press("key:amount");
  assert.equal(await track(), "0~0.5~1");
  await page.drag(await page.spot("key:amount:1"), await page.spot("lane:amount", 0.25));
  await page.press("key:amount:1");
  await page.press("ease:step");
  assert.equal(await track(), "0~0.5@0.25_step~1");
  await page.press("key:amount:1");
  await page.press("delete-key");
  assert.equal(await track(), "0~1");
  await page.press("Fade in");
  assert.match(await page.link(), /palette-fade,brightness:0@0.05~1@0.6,soft:1,match:ramps$/);
});

test("an effect explains itself, and a look goes into a game or is refused by name", async () => {
  const page = await visit("#v=1&fx=chunky");
  await page.click("#explain");
  assert.match(await page.text("#explain-code"), /vec4 stamp\(ivec2 cell\)/);
  assert.match(await page.text("#explain-tables"), /strip, 64 × 4/);
  await page.page.keyboard.press("Escape");

  await page.click("#port");
  await page.click("[data-target=love]");
  assert.match(await page.text("#port-code"), /look:start/);
  await page.page.selectOption("#port-file", { index: 0 });
  assert.match(await page.text("#port-code"), /chunky_tint/);
  assert.ok(readFileSync(await page.save("#port-zip")).includes("main.lua"));
  assert.ok(await page.page.isHidden("#port-palettes"));
  await page.click("[data-target=cube]");
  assert.match(await page.text("#port-status"), /chunky/i);
  assert.ok(await page.page.isDisabled("#port-zip"));
});

test("a port takes more palettes, built in or from files", async () => {
  const { page } = await visit("#v=1&fx=palette,dither:none");
  const lists = (names) =>
    page.waitForFunction(
      (text) => document.querySelector("#port-code").textContent.includes(text),
      `This look has \`${names.join("`, `")}\`.`,
    );
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.click("#port");
  await page.click("[data-target=godot]");
  await page.selectOption("#port-add-palette", "gameboy");
  await page.setInputFiles("#port-palette-files", [
    file("Red <b>.hex", "000000\nff0000"),
    file("notes.txt", "no colours"),
  ]);
  await lists(["original", "gameboy", "red-b"]);
  assert.match(await page.textContent("#port-status"), /“notes.txt” was not opened/);
  await page.click("[aria-label='Remove gameboy']");
  await lists(["original", "red-b"]);
});
