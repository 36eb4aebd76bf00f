// A title card, a date stamp, a cut and a hit, made on the page with no code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CLIPBOARD, file, flat, PHONE, photograph, rawFrames, readPng, visit } from "./harness.js";

const SMALL = "#v=1&fx=resize,width:160&loop=1";

async function add(page, effect) {
  await page.click("#tabs [value=effects]");
  await page.click(`[data-effect=${effect}]`);
}

async function choosePicture(page, picture) {
  await page.press("picture-list");
  const [chooser] = await Promise.all([
    page.page.waitForEvent("filechooser"),
    page.press("picture:file"),
  ]);
  await chooser.setFiles(picture);
  await page.page.waitForFunction(() => location.hash.includes("picture:asset-"));
  await page.ready();
}

/** Each frame of the GIF that the page exports, in hex. */
async function gifFrames(page) {
  const { width, height } = await page.state("result");
  const pixels = rawFrames(await page.export("gif"), "rgb24").toString("hex");
  return pixels.match(new RegExp(`.{${6 * width * height}}`, "g"));
}

test("words are typed in a dialog, follow each key, undo at once, and can be dragged", async () => {
  const page = await visit(SMALL);
  await page.open(photograph());
  await add(page, "text");
  await page.press("text");
  await page.page.keyboard.type("R&D,\n100%");
  assert.match(await page.link(), /fx=text,text:R~26D~2C~0A100~25&/);
  await page.click("#words-dialog .primary");
  await page.press("picture", 0.25, 0.75);
  assert.match(await page.link(), /x:0\.2\d*,y:0\.7/);
  for (const _ of [1, 2]) await page.command("undo");
  assert.match(await page.link(), /fx=text&/);

  await page.press("text");
  await page.page.keyboard.insertText("漢");
  await page.ready();
  assert.match(await page.notice(), /lacks "漢"/);
  await page.click("#words-cancel");
  assert.match(await page.link(), /fx=text&/);
});

test("a phone types a date stamp, whose clock runs in the GIF", async () => {
  const page = await visit("#v=1&fx=text,font:camcorder&size=160x90&loop=2&output=160x90", PHONE);
  await page.click("#tabs [value=adjust]");
  await page.page.fill("#param-text", "{date} {time}");
  await page.page.waitForSelector("#param-year");
  assert.equal(new Set(await gifFrames(page)).size, 2);
});

test("a title card blinks and a hit shakes, as GIFs", async () => {
  const page = await visit("#v=1");
  await page.open(photograph());
  await page.click("[data-look=title-card]");
  assert.match(await page.text(".current .name"), /Text/);
  assert.equal(new Set(await gifFrames(page)).size, 2);
  await page.go(SMALL);
  await add(page, "shake");
  assert.ok(new Set(await gifFrames(page)).size > 5);
});

test("a cut goes from one picture to a second, which is kept, undone, and sent only if asked", async () => {
  const page = await visit("#v=1&loop=1", CLIPBOARD);
  await page.open(flat("ff0000"));
  await add(page, "transition");
  await choosePicture(page, flat("0000ff"));
  await page.reload();
  const frames = await gifFrames(page);
  assert.match(frames[0], /^(ff0000)+$/);
  assert.match(frames.at(-1), /^(0000ff)+$/);
  assert.ok(frames.length > 3);

  await page.click("#copy-link");
  assert.doesNotMatch(await page.copiedLink(), /data-/);
  await page.click("#notice >> text=Include my picture");
  await page.click("#include-seconds");
  await page.page.waitForSelector("#share-picture canvas");
  await page.click("#share-copy");
  const sent = await page.copiedLink();
  assert.doesNotMatch(sent, /&picture=/);
  assert.doesNotMatch(await page.link(), /data-/);
  const reader = await visit(`${sent}&time=1`);
  assert.equal(await reader.shownColor(), "0000ff");

  // Another picture needs another yes.
  await choosePicture(page, flat("00ff00"));
  assert.doesNotMatch((await page.state("sharing")).link, /data-/);
  await page.command("undo");
  await page.command("seek", 1);
  await page.ready();
  assert.equal(await page.shownColor(), "0000ff");
});

test("a dropped file of gl-transitions takes the selected transition's place", async () => {
  const page = await visit("#v=1&fx=transition,progress:0.25");
  const code =
    "uniform float gain; // = 2.0\nvec4 transition(vec2 uv) { return vec4(gain * progress) + getToColor(uv); }";
  await page.open(file("glow.glsl", code));
  assert.match(await page.link(), /^#v=1&fx=my-gl-transition,progress:0.25&def=/);
  assert.equal(readPng(await page.savePng()).data.toString("hex", 0, 3), "808080");
});
