// Places where the page could leave a user with no way on, or with less than they brought.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { deflateRawSync } from "node:zlib";
import { draws, TINY } from "./hands.js";
import { ffmpeg, file, flat, PHONE, probe, visit } from "./harness.js";

const FILM = ["-f", "lavfi", "-i", "testsrc2=size=64x48:rate=10:duration=2"];

test("the inspector starts at its top for another effect", async () => {
  const user = await visit(`${TINY}&fx=crt&fx=grayscale`, {
    viewport: { width: 1000, height: 560 },
  });
  await user.click("[data-key='select:1']");
  await user.page.mouse.move(...(await user.spot("mixing")).map((at, i) => (i ? 400 : at)));
  await user.page.mouse.wheel(0, 2000);
  await draws(user, "mixing");
  const { y, height } = await user.page.locator("#inspector").boundingBox();
  await user.click("[data-key='select:2']");
  const [, top] = await user.spot("amount");
  assert.ok(top > y && top < y + height, `${top} is outside the panel`);
});

test("a video that is cut off is refused", async () => {
  const user = await visit("#v=1");
  for (const [name, ...flags] of [
    ["cut.mp4", "-movflags", "+faststart", "-pix_fmt", "yuv420p"],
    ["cut.webm"],
  ]) {
    const path = ffmpeg(name, ...FILM, ...flags);
    const whole = readFileSync(path);
    writeFileSync(path, whole.subarray(0, 0.8 * whole.length));
    await user.open(path);
    assert.match(await user.notice(), new RegExp(`${name}” was not opened: .*cut short`));
  }
});

test("an animated AVIF plays", async () => {
  const user = await visit("#v=1");
  await user.open(ffmpeg("film.avif", ...FILM, "-pix_fmt", "yuv420p", "-cpu-used", "8"));
  assert.match(await user.planExport("gif"), /64 × 48 pixels · 20 frames · 2 s/);
});

test("a WebM's sound becomes AAC in an MP4", async () => {
  const user = await visit("#v=1");
  await user.open(
    ffmpeg("tone.webm", ...FILM, "-f", "lavfi", "-i", "sine=duration=2", "-c:a", "libopus"),
  );
  const codecs = probe(await user.export("mp4"), "stream=codec_name", "csv=p=0");
  assert.deepEqual(codecs.trim().split("\n").sort(), ["aac", "h264"]);
});

test("the export's length goes into the link, and may be typed with a comma", async () => {
  const user = await visit(`${TINY}&fx=grain`);
  await user.planExport("gif", { loop: "" });
  await user.page.type("[name=loop]", "0,8");
  assert.match(await user.planExport("gif"), /20 frames · 0.8 s/);
  assert.match(await user.link(), /&loop=0.8$/);
});

test("How it works shows the tables of the layer in the stack", async () => {
  const table = async (colors) => {
    const user = await visit(`#fx=palette-fade,colors:${colors}`);
    await user.click("#explain");
    return user.page.$eval("#explain-tables canvas", (canvas) => canvas.toDataURL());
  };
  assert.notDeepEqual(await table("000000-808080-ffffff"), await table("pico-8"));
});

test("an embed has no banner about its code, and a paused one can be played", async () => {
  const code = "void mainImage(out vec4 o, vec2 p) { o = vec4(fract(iTime)); }";
  const user = await visit(
    `${TINY}&fx=my-shadertoy&def=${deflateRawSync(code).toString("base64url")}&embed=1`,
  );
  assert.equal(await user.notice(), "");
  await user.click("#embed-play[aria-label=Play]");
  assert.ok(await user.state("playing"));
});

test("a phone shows all of a warning about a sheet", async () => {
  const user = await visit("#v=1", PHONE);
  await user.open(flat("ff0000", 32, 16));
  await user.go("#v=1&sheet=15x16");
  assert.match(await user.text("#advice"), /widths that fit/);
  assert.ok(await user.page.$eval("#advice span", (span) => span.scrollWidth <= span.clientWidth));
});

test("a search for censor finds what hides a face", async () => {
  const { page } = await visit(TINY);
  await page.fill("#search", "censor");
  for (const id of ["pixelate", "blur"]) assert.ok(await page.isVisible(`[data-effect=${id}]`), id);
});

test("an effect that needs float targets says so on a GPU that has none", async () => {
  const hide = () => {
    const { prototype } = WebGL2RenderingContext;
    const { getSupportedExtensions, getExtension } = prototype;
    const isShown = (name) => !name.includes("color_buffer");
    prototype.getSupportedExtensions = function () {
      return getSupportedExtensions.call(this).filter(isShown);
    };
    prototype.getExtension = function (name) {
      return isShown(name) ? getExtension.call(this, name) : null;
    };
  };
  const user = await visit("#fx=blur", { script: hide });
  assert.match(await user.notice(), /Blur was bypassed: .*lacks EXT_color_buffer_half_float/);
});

test("Starling's XML opens with its picture, and is offered back", async () => {
  const xml =
    '<TextureAtlas><SubTexture name="a" x="8" y="0" width="8" height="16"/></TextureAtlas>';
  const user = await visit("#v=1");
  await user.open(flat("ff0000"), file("a.xml", xml));
  await user.savePng();
  const saved = await user.save("text=Save its XML");
  assert.match(readFileSync(saved, "utf8"), /imagePath="ff0000-afterglow.png".*x="8"/s);
});
