// The page fits a look to each source, and to the size and the part that an export asks for.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";
import {
  assertAlike,
  commandLine,
  flat,
  generated,
  photograph,
  probe,
  readPng,
  unzipped,
  visit,
} from "./harness.js";

test("a cut plays in the preview with the keyframes across it, and outlasts a reload", async () => {
  const clip = generated("white.gif", "color=white:s=8x8:r=10:d=3,noise=alls=1:allf=t");
  const link = "#v=1&fx=dye,mode:flat,to:000000,amount:0~1&keep-pixels=1";
  const page = await visit(link);
  await page.open(clip);
  const exported = await page.export("apng", { start: 1, end: 2 });
  assert.deepEqual(
    readFileSync(exported),
    readFileSync(commandLine("apng", clip, "--link", link, "--start", "1", "--end", "2")),
  );
  await page.reload();
  await page.command("seek", 1);
  assert.match(await page.link(), /&time=1(&|$)/);
  assert.equal(await page.shownColor(), "000000");
});

test("the export dialog gives common and typed sizes exactly", async () => {
  const link = "#v=1&fx=pixelate,blocks:100&scale=2";
  const page = await visit(link);
  await page.open(photograph());
  await page.planExport("png");
  await page.page.selectOption("[name=scale]", "630x500");
  assertAlike(
    await page.export("png"),
    commandLine("png", photograph(), "--link", link, "--output-size", "630x500"),
  );
  await page.planExport("png");
  await page.page.selectOption("[name=scale]", "exact");
  await page.page.selectOption("[name=fit]", "contain");
  const barred = readPng(await page.export("png", { width: 200, height: 300 }));
  assert.deepEqual([barred.width, barred.height, barred.data[3]], [200, 300, 0]);
});

test("No look gives the photo back", async () => {
  const page = await visit("#v=1");
  await page.open(photograph());
  await page.click("[data-look=pixel-art]");
  await page.click("[data-look=none]");
  assert.equal(await page.link(), "#v=1");
});

test("each picture of a batch is fitted by itself", async () => {
  const page = await visit("#v=1");
  await page.open(commandLine("png", "sample:sprite"));
  await page.go("#v=1&fx=pixelate,size:2&scale=6&keep-pixels=1&sheet=16x16");
  const archive = await page.convert([flat("102030", 30, 20), flat("405060", 4000, 2)]);
  const widths = Object.values(unzipped(archive)).map((png) => Buffer.from(png).readUInt32BE(16));
  assert.deepEqual(widths, [15 * 6, 2000 * 4]);
  assert.match(await page.notice(), /lowered from 6 to 4/);
});

test("a sheet whose frames have no room for an outline is offered padding", async () => {
  const page = await visit("#v=1");
  await page.open(commandLine("png", "sample:sprite"));
  await page.go("#v=1&fx=outline&sheet=16x16");
  assert.match(await page.text("#advice"), /cut off at the edge of frames 1, 2/);
  await page.click("#advice button");
  assert.equal(await page.link(), "#v=1&fx=outline&sheet=16x16&frame-padding=1");
});

test("a video follows a quality, and fits a size", async () => {
  const clip = generated(
    "busy.webm",
    "testsrc2=s=320x180:r=25:d=2,noise=alls=30:allf=t",
    "-f",
    "lavfi",
    "-i",
    "sine=d=2",
    "-cpu-used",
    "8",
    "-crf",
    "20",
  );
  const page = await visit("#v=1");
  await page.open(clip);
  const whole = statSync(await page.export("webm")).size;
  assert.ok(statSync(await page.export("webm", { quality: 40 })).size < whole / 2);
  for (const format of ["webm", "mp4"]) {
    const path = await page.export(format, { quality: "", "max-size": 0.15 });
    assert.ok(
      statSync(path).size <= 150_000 && statSync(path).size > 60_000,
      `${statSync(path).size} bytes`,
    );
    assert.match(await page.notice(), /to fit in 150 kB/);
    assert.match(
      probe(path, "stream=codec_type,nb_read_frames", "csv", "-count_frames"),
      /video,50[\s\S]*audio/,
    );
  }
});
