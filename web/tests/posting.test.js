import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { assertAlike, commandLine, ffmpeg, photograph, probe, run, visit } from "./harness.js";

const STILL = "#v=1&fx=resize,width:96";

test("JPEG and WebP are saved, and a loop is fitted into a size with a word on what it gave up", async () => {
  const page = await visit(STILL);
  await page.open(photograph());
  const expected = commandLine("png", photograph(), "--link", STILL);
  assertAlike(ffmpeg("webp.png", "-i", await page.export("webp-still")), expected);
  const jpeg = await page.export("jpeg", { quality: 98 });
  assert.match(jpeg, /\.jpg$/);
  assertAlike(ffmpeg("jpeg.png", "-i", jpeg), expected, 8, 0.99);

  await page.go(`${STILL}&fx=grain&loop=0.4&time=0`);
  for (const format of ["gif", "webp"]) {
    const { size } = statSync(
      await page.export(format, { "max-size": 0.01, ...(format === "webp" && { quality: "" }) }),
    );
    assert.ok(size >= 6000 && size <= 10_000, `${format}: ${size}`);
    assert.match(await page.notice(), new RegExp(`${format}” was saved: to fit in 10 kB it has`));
  }
});

test("a video keeps its sound, cut to the range", async () => {
  const beep = "aevalsrc=sin(5000*t)*between(t\\,1.5\\,1.6):d=3";
  const inputs = ["-f", "lavfi", "-i", "testsrc=s=64x48:r=5:d=3", "-f", "lavfi", "-i", beep];
  const page = await visit("#v=1&fx=grayscale&time=0");
  await page.open(ffmpeg("beep.mp4", ...inputs, "-pix_fmt", "yuv420p"));
  for (const format of ["mp4", "webm"]) {
    assert.match(await page.planExport(format, { start: 1, end: 2 }), /with sound/);
    const saved = await page.export(format);
    const samples = run("ffmpeg", "-i", saved, "-ac", "1", "-ar", "8000", "-f", "u8", "-");
    const heard = [samples.findIndex((level) => level > 160) / 8000, samples.length / 8000];
    assert.ok(
      Math.abs(heard[0] - 0.5) < 0.04 && Math.abs(heard[1] - 1) < 0.06,
      `${format}: ${heard}`,
    );
  }
  await page.planExport("webm");
  await page.page.uncheck("[name=sound]");
  const silent = await page.export("webm");
  assert.equal(probe(silent, "stream=codec_type", "csv=p=0"), "video\n");
});
