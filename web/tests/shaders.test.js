// Writing an effect in the page, and RetroArch's presets.

import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import {
  assertAlike,
  carrying,
  commandLine,
  file,
  flat,
  readPng,
  scratch,
  visit,
} from "./harness.js";

const def = (text) => `&def=${deflateRawSync(text).toString("base64url")}`;
const toy = (color) => `void mainImage(out vec4 o, vec2 p) {\n  o = ${color};\n}`;

async function type(user, text) {
  await user.page.click(".cm-content");
  await user.page.keyboard.press("Control+a");
  await user.page.keyboard.insertText(text);
  await user.ready();
}

const savedCode = async (user) => readFileSync(await user.save("#editor-save"), "utf8");

test("one line of scanlines is changed, and a fresh profile gets the same pixels from the link", async () => {
  const user = await visit("#fx=scanlines,strength:0.8&scale=2");
  const loaded = () =>
    user.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  assert.doesNotMatch(await loaded(), /panel-|preset-worker/);
  const before = await user.savePng();
  await user.click("#explain");
  await user.click("#explain-edit");
  assert.match(await loaded(), /panel-/);
  await type(user, (await savedCode(user)).replace("vec4(lifted *", "vec4(lifted.bgr *"));
  assert.equal(await user.notice(), "");
  const link = await user.link();
  assert.match(link, /fx=my-scanlines,strength:0.8&scale=2&def=/);
  const edited = await user.savePng();
  assert.throws(() => assertAlike(edited, before));

  const reader = await visit(link);
  assertAlike(await reader.savePng(), edited, 0, 1);
  assert.match(await reader.notice(), /carries shader code of its own: Scanlines/);
  await reader.click("text=Show the code");
  assert.match(await reader.text(".cm-content"), /lifted\.bgr/);

  const code = await user.save("#editor-save");
  assertAlike(
    commandLine(
      "png",
      "sample:",
      "--effects",
      dirname(code),
      "--fx",
      "my-scanlines,strength:0.8",
      "--scale",
      "2",
    ),
    edited,
  );
  await user.click("#undo");
  assert.equal(await user.link(), "#v=1&fx=scanlines,strength:0.8&scale=2");
  assert.doesNotMatch(await user.text(".cm-content"), /lifted\.bgr/);
});

test("a mistake is marked at its line, the last good version draws, and a reload loses neither", async () => {
  const user = await visit(`#fx=my-shadertoy${def(toy("vec4(1, 0, 0, 1)"))}${carrying("000000")}`);
  await user.click("#explain");
  await type(user, `// @param blue number 0.4 0..1\n//   How blue.\n${toy("vec4(0, 0, blue, 1)")}`);
  assert.equal(await user.shownColor(), "000066");
  await user.spot("blue");

  await type(user, toy("vec4(0, green, 0, 1)"));
  assert.match(await user.text("#editor-status"), /^Line 2: .*green/);
  assert.match(
    (await user.page.locator(".cm-lintRange-error").allTextContents()).join(""),
    /green/,
  );
  assert.equal(await user.shownColor(), "000066");

  await user.reload();
  assert.equal(await user.notice(), "");
  assert.equal(await user.shownColor(), "000066");
  await user.click("#explain");
  assert.match(await user.text(".cm-content"), /green/);
});

test("each starting point is an effect, which a saved look keeps", async () => {
  const user = await visit("#v=1");
  await user.click("#add-effect");
  for (const title of ["Recolour", "Move", "Neighbours", "Shadertoy"]) {
    await user.click("[data-source=new-effect]");
    await user.click(`[data-starter=${title}]`);
    assert.equal(await user.notice(), "");
    await user.click("#editor-done");
  }
  const link = await user.link();
  assert.equal(link.match(/&def=/g).length, 4);
  await user.click("#save-look");
  await user.page.fill("#ask-input", "Mine");
  await user.page.keyboard.press("Enter");
  await user.go("#v=1");
  await user.click("#tabs [value=looks]");
  await user.click("[data-saved]");
  assert.equal(await user.link(), link);
});

test("code that loses the GPU is bypassed, and does not run again until asked", async () => {
  const link = `#fx=my-shadertoy${def(toy("vec4(1, 0, 0, 1)"))}${carrying("0000ff")}`;
  const user = await visit(link);
  await user.page.evaluate(async () => {
    const { gl, canvas } = window.afterglow.context;
    const loser = gl.getExtension("WEBGL_lose_context");
    const event = (name) =>
      new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
    await Promise.all([event("webglcontextlost"), loser.loseContext()]);
    await Promise.all([event("webglcontextrestored"), loser.restoreContext()]);
  });
  await user.ready();
  assert.match(await user.notice(), /Shadertoy was bypassed/);
  await user.returnBy(link);
  assert.equal(await user.shownColor(), "0000ff");
  await user.click("text=Run it again");
  assert.equal(await user.shownColor(), "ff0000");
  await user.reload();
  assert.equal(await user.shownColor(), "ff0000");
});

test("code whose frame never ends does not run again, on reload or in a new tab", async () => {
  // A real endless loop would take the browser's one GPU process from the other tests too.
  const user = await visit("#v=1");
  await user.page.evaluate(() => {
    window.afterglow.context.gl.getSyncParameter = () => 0;
  });
  await user.go(`#fx=my-shadertoy${def(toy("vec4(1, 0, 0, 1)"))}${carrying("0000ff")}`);
  await user.page.waitForTimeout(3000);
  const newTab = await user.anotherTab(await user.link());
  await user.reload();
  for (const tab of [newTab, user]) {
    assert.equal(await tab.shownColor(), "0000ff");
    assert.match(await tab.notice(), /hung or lost the GPU/);
  }
});

test("healthy code that is playing in one tab runs in a copy of it, and in a new one", async () => {
  const link = `#fx=my-shadertoy${def(toy("vec4(1, 0, 0, iTime)"))}${carrying("0000ff")}`;
  const user = await visit("#v=1", { reducedMotion: "no-preference" });
  // As if its first frame were under way whenever another page looks.
  await user.page.evaluate(() => {
    window.afterglow.context.gl.fenceSync = () => null;
  });
  await user.go(link);
  assert.ok(await user.page.evaluate(() => Object.keys(localStorage).join().includes("running")));
  for (const tab of [await user.anotherTab(), await user.anotherTab(link)])
    assert.equal(await tab.shownColor(), "ff0000");
});

test("a paste with a mistake opens at its line, a dropped file is not typed in, and + shows the effects", async () => {
  const user = await visit(`#v=1${carrying("0000ff")}`);
  const { page } = user;
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, toy("vec4(0, green, 0, 1)"));
  await user.ready();
  assert.match(await page.textContent("#editor-status"), /^Line 2: .*green/);
  assert.match(await page.textContent(".cm-activeLine"), /green/);
  assert.equal(await user.shownColor(), "0000ff");
  await type(user, toy("vec4(0, 1, 0, 1)"));
  assert.equal(await user.shownColor(), "00ff00");

  const dropped = toy("vec4(1, 0, 0, 1)");
  const dataTransfer = await page.evaluateHandle((text) => {
    const carrier = new DataTransfer();
    carrier.items.add(new File([text], "red.glsl"));
    return carrier;
  }, dropped);
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  await user.ready();
  assert.equal(await savedCode(user), dropped);
  await user.click("[data-key='select:0']");
  assert.equal(await savedCode(user), toy("vec4(0, 1, 0, 1)"));

  await user.click("#add-effect");
  assert.ok(await page.isVisible("[data-effect=blur]"));
});

const PACK = {
  "pack/crt/tint.slangp": '#reference "../base.slangp"\nRED = 0.4',
  "pack/crt/broken.slangp": "shaders = 1\nshader0 = shaders/gone.slang",
  "pack/base.slangp": "shaders = 1\nshader0 = Code\\tint.slang",
  "pack/code/tint.slang": `#version 450
#pragma parameter RED "Redness" 0.2 0.0 1.0 0.2
layout(set = 0, binding = 0) uniform UBO { mat4 MVP; float RED; };
#pragma stage vertex
layout(location = 0) in vec4 Position;
layout(location = 0) out vec2 at;
void main() { gl_Position = MVP * Position; at = Position.xy; }
#pragma stage fragment
layout(location = 0) in vec2 at;
layout(location = 0) out vec4 color;
layout(set = 0, binding = 1) uniform sampler2D Source;
void main() { color = vec4(RED, texture(Source, at).gba); }`,
};

function packFolder() {
  for (const [path, text] of Object.entries(PACK)) {
    mkdirSync(dirname(join(scratch, path)), { recursive: true });
    writeFileSync(join(scratch, path), text);
  }
  return join(scratch, "pack");
}

test("a preset is picked from a ZIP, adjusted, kept by its hash and saved", async () => {
  const user = await visit("#v=1");
  await user.open(flat("0000ff"));
  const entries = Object.entries(PACK).map(([path, text]) => [path, strToU8(text)]);
  await user.open(file("pack.zip", zipSync(Object.fromEntries(entries))));
  await user.click("[data-preset$='broken.slangp']");
  assert.match(
    await user.text("#preset-status"),
    /broken.slangp:2: “gone.slang” is missing; it was looked for in “pack\/crt\/shaders”/,
  );
  await user.page.fill("#preset-search", "TINT");
  await user.click("[data-preset]");
  assert.equal(await user.shownColor(), "6600ff");
  await user.press("RED", 0.8);
  const link = await user.link();
  assert.match(link, /^#v=1&fx=preset,file:asset-\w{16},RED:0.8/);
  await user.reload();
  assert.equal(await user.shownColor(), "cc00ff");

  const saved = await user.savePng();
  const source = join(scratch, "blue.png");
  writeFileSync(source, flat("0000ff").buffer);
  assertAlike(
    commandLine(
      "png",
      source,
      "--link",
      `@${saved}`,
      "--asset",
      join(packFolder(), "crt/tint.slangp"),
    ),
    saved,
    0,
    1,
  );

  const reader = await visit(link + carrying("00ff00"));
  assert.match(await reader.notice(), /preset was bypassed/);
  await reader.page.setInputFiles("#open-folder", packFolder());
  await reader.click("[data-preset$='tint.slangp']");
  assert.equal(await reader.shownColor(), "ccff00");
});

test("a preset that is opened with its loose files is used at once", async () => {
  const user = await visit(`#v=1${carrying("0000ff")}`);
  const [preset, shader] = ["base.slangp", "code/tint.slang"].map((path) =>
    join(packFolder(), path),
  );
  await user.open(preset);
  assert.match(await user.notice(), /“tint.slang” is missing.*Open the whole folder/);
  await user.open(preset, shader);
  assert.equal(await user.shownColor(), "3300ff");
});

const corpus = join(process.env.AFTERGLOW_CORPUS ?? "", "presets");

// AFTERGLOW_PRESETS=all tries each, which takes minutes without a GPU.
test("presets draw what RetroArch drew", { skip: !existsSync(corpus) }, async (context) => {
  // tests/cli/presets_test.cpp allows for how RetroArch drew these.
  const apart = ["feedback.slangp", "ntsc-adaptive.glslp"];
  const names =
    process.env.AFTERGLOW_PRESETS === "all"
      ? readdirSync(join(corpus, "expected")).map((name) => basename(name, ".png"))
      : ["crt-royale.slangp", "crt-guest-advanced.slangp", "hq4x.glslp"];
  const picture = `&picture=data-${readFileSync(join(corpus, "input.png")).toString("base64url")}`;
  const user = await visit(`#v=1&scale=4&time=${11 / 60}${picture}`);
  await user.page.setInputFiles("#open-folder", corpus);
  for (const name of names.filter((other) => !apart.includes(other))) {
    await user.click(`[data-preset$='/${name}']`);
    const [ours, theirs] = [await user.savePng(), join(corpus, "expected", `${name}.png`)].map(
      readPng,
    );
    assert.equal(ours.data.length, theirs.data.length, name);
    const squares = ours.data.reduce((sum, level, i) => sum + (level - theirs.data[i]) ** 2, 0);
    const decibels = 10 * Math.log10((255 ** 2 * 0.75 * ours.data.length) / squares);
    context.diagnostic(`${name}: ${decibels.toFixed(1)} dB`);
    assert.ok(decibels >= 40, `${name}: ${decibels} dB`);
    await user.press("file");
  }
});
