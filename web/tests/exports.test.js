import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { commandLine, ffmpeg, photograph, readPng, run, scratch, visit } from "./harness.js";

/** What ffmpeg makes of a file: its size, its frames as RGB, and their lengths in milliseconds. */
function play(path) {
  const { streams, packets } = JSON.parse(
    run(
      "ffprobe",
      "-of",
      "json",
      "-show_entries",
      "stream=width,height:packet=duration_time",
      path,
    ),
  );
  const { width, height } = streams[0];
  const bytes = run(
    "ffmpeg",
    "-i",
    path,
    "-fps_mode",
    "passthrough",
    "-f",
    "rawvideo",
    "-pix_fmt",
    "rgb24",
    "-",
  );
  const each = 3 * width * height;
  const frames = Array.from({ length: bytes.length / each }, (_, i) =>
    bytes.subarray(i * each, (i + 1) * each),
  );
  return {
    size: [width, height],
    frames,
    delays: packets.map(({ duration_time }) => Math.round(1000 * duration_time)),
  };
}

const meanError = (a, b) => a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;
const FADE = "#v=1&fx=hardware-fade,brightness:0~1&loop=0.5&time=0";
const odd = () => ffmpeg("odd.png", "-i", photograph(), "-vf", "scale=227:149");

test("GIF, APNG, a sheet and numbered PNGs hold the command line's frames", async () => {
  const page = await visit(FADE);
  await page.open(odd());
  const expected = play(commandLine("gif", odd(), "--link", FADE, "--fps", "10"));
  assert.deepEqual(expected.delays, [100, 100, 100, 100, 100]);
  for (const format of ["gif", "apng"])
    assert.deepEqual(play(await page.export(format, { fps: 10 })), expected);
  const sheet = readPng(await page.export("sheet"));
  assert.deepEqual(
    [sheet.width % 227, sheet.height % 149, (sheet.width / 227) * (sheet.height / 149) >= 5],
    [0, 0, true],
  );
  const numbered = unzipSync(readFileSync(await page.export("frames")));
  assert.equal(Object.keys(numbered).length, 5);
  const last = PNG.sync.read(Buffer.from(numbered["odd-afterglow-0005.png"]));
  assert.deepEqual(
    last.data.filter((_, i) => i % 4 < 3),
    expected.frames[4],
  );
});

test("a GIF above 50 fps is rendered at 50", async () => {
  const page = await visit(
    "#v=1&fx=pixelate,blocks:16&fx=grayscale,amount:0~1&scale=1&loop=1&time=0",
  );
  assert.deepEqual(play(await page.export("gif", { fps: 60 })).delays, Array(50).fill(20));
});

test("MP4 and WebM play, padded to even sides, with the right colours and length", async () => {
  const link = "#v=1&fx=grayscale,amount:0~1&loop=0.5&time=0";
  const page = await visit(link);
  await page.open(odd());
  const first = play(ffmpeg("even.png", "-i", odd(), "-vf", "pad=228:150")).frames[0];
  for (const format of ["mp4", "webm"]) {
    const { size, frames, delays } = play(await page.export(format, { fps: 10 }));
    assert.deepEqual(
      [size, delays],
      [
        [228, 150],
        [100, 100, 100, 100, 100],
      ],
    );
    assert.ok(meanError(frames[0], first) < 8, `${format}: ${meanError(frames[0], first)}`);
    assert.ok(
      meanError(frames[4].subarray(1), frames[4]) < meanError(first.subarray(1), first) / 4,
      "it ends grey",
    );
  }
});

test("an animated GIF through an empty stack keeps its frames and delays", async () => {
  ffmpeg("even.gif", "-f", "lavfi", "-i", "testsrc2=s=64x48:r=10:d=0.3");
  run("gifsicle", "even.gif", "-d3", "#0", "-d25", "#1", "-d7", "#2", "-o", "uneven.gif");
  const source = ffmpeg("source.gif", "-i", "uneven.gif", "-c", "copy");
  const page = await visit("#v=1");
  await page.open(source);
  assert.deepEqual(play(source).delays.slice(0, 2), [30, 250]);
  assert.deepEqual(play(await page.export("gif")), play(source));
});

test("a video is a source, frame for frame", async () => {
  const clip = ffmpeg(
    "clip.mp4",
    "-f",
    "lavfi",
    "-i",
    "color=black:s=64x48:r=10:d=0.6,format=yuv420p,geq=lum=16+N*40:cb=128:cr=128",
  );
  const page = await visit("#v=1");
  await page.open(clip);
  const [actual, expected] = [await page.export("apng"), clip].map(play);
  assert.deepEqual(actual.delays, expected.delays);
  for (const [i, frame] of expected.frames.entries())
    assert.ok(meanError(actual.frames[i], frame) < 3, `frame ${i}`);
});

test("the camera is asked for on a click, released when left, and may be refused", async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      window.tracks = [];
      navigator.mediaDevices.getUserMedia = async (wanted) => {
        if (window.refuse) throw new DOMException("no", "NotAllowedError");
        const stream = await ask(wanted);
        window.tracks.push(...stream.getTracks());
        return stream;
      };
    });
  const page = await visit("#v=1", { prepare, permissions: ["camera"] });
  const states = () => page.page.evaluate(() => window.tracks.map(({ readyState }) => readyState));
  await page.click("#tabs [value=sources]");
  assert.deepEqual(await states(), []);
  await page.click("[data-source=camera]");
  assert.deepEqual(await states(), ["live"]);
  assert.ok(readPng(await page.savePng()).data.some((value, i) => i % 4 === 1 && value > 100));
  await page.open(photograph());
  assert.deepEqual(await states(), ["ended"]);
  await page.page.evaluate("window.refuse = true");
  await page.click("[data-source=camera]");
  assert.match(await page.notice(), /permission was refused/);
});

test("the page answers during an export, and cancelling saves nothing", async () => {
  const page = await visit("#v=1&fx=night-vision&loop=140&time=0");
  let downloads = 0;
  page.page.on("download", () => downloads++);
  await page.startExport("gif");
  await page.page.waitForFunction(() => document.getElementById("progress-bar").value > 1);
  await page.page.click("[aria-label='Bypass Night vision']");
  await page.page.waitForURL(/off:1/);
  await page.click("#progress-cancel");
  assert.match(await page.notice(), /cancelled/);
  assert.equal(downloads, 0);
});

test("a codec that the browser lacks is named", async () => {
  const page = await visit(FADE, {
    prepare: (opened) => opened.addInitScript("delete window.VideoEncoder"),
  });
  await page.startExport("mp4");
  await page.ready();
  assert.match(await page.notice(), /nothing was saved.*cannot encode H\.264/);
});

test("many files or a folder give a ZIP, past a bad one and with no name shared", async () => {
  const page = await visit("#v=1&fx=pixelate,blocks:8&scale=1");
  const file = (name, path) => ({
    name,
    mimeType: "",
    buffer: path ? readFileSync(path) : Buffer.from("nothing"),
  });
  const archive = await page.download(() =>
    page.page.setInputFiles("#open", [
      file("a.jpg", photograph()),
      file("bad.png"),
      file("A.png", odd()),
    ]),
  );
  const entries = unzipSync(readFileSync(archive));
  assert.deepEqual(Object.keys(entries), ["a.png", "A-2.png"]);
  assert.equal(PNG.sync.read(Buffer.from(entries["a.png"])).width, 8);
  assert.match(await page.notice(), /2 of 3.*“bad\.png” failed.*“A\.png” was saved as “A-2\.png”/);

  const folder = join(scratch, "art");
  for (const path of ["a.jpg", "v1.2/a.jpg", ".cache/a.jpg", "b.jfif", "download"])
    cpSync(photograph(), join(folder, path));
  writeFileSync(join(folder, "notes.md"), "Drawn last winter.");
  writeFileSync(join(folder, "colours.hex"), "102030\nf0e0d0\n");
  writeFileSync(join(folder, "empty.png"), "");
  cpSync(
    ffmpeg("walk.gif", "-f", "lavfi", "-i", "testsrc=s=16x16:r=3:d=1"),
    join(folder, "walk.gif"),
  );
  const input = await page.page.context().newCDPSession(page.page);
  const drop = async () => {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await input.send("Input.dispatchDragEvent", { type, x: 500, y: 200, data });
  };
  for (const give of [drop, () => page.page.setInputFiles("#open-folder", folder)]) {
    const converted = unzipSync(readFileSync(await page.download(give)));
    assert.deepEqual(Object.keys(converted), [
      "a.png",
      "b.png",
      "download.png",
      "v1.2/a.png",
      "walk.png",
    ]);
    assert.match(await page.notice(), /5 of 6.*“empty\.png” failed.*“walk\.gif” moves/);
  }
});

test("a palette that comes with a picture is told by its content", async () => {
  const page = await visit("#v=1&fx=palette");
  await page.page.setInputFiles("#open", [
    { name: "colours", mimeType: "", buffer: Buffer.from("102030\nf0e0d0\n") },
    { name: "photo.txt", mimeType: "", buffer: readFileSync(photograph()) },
  ]);
  await page.page.waitForFunction(() => afterglow.state.picture === "photo.txt");
  assert.match(await page.page.evaluate(() => afterglow.state.link), /102030.f0e0d0/);
});
