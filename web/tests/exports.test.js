import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PNG } from "pngjs";
import {
  assertAlike,
  commandLine,
  ffmpeg,
  file,
  filteredPhoto,
  flat,
  generated,
  photograph,
  probe,
  rawFrames,
  readPng,
  run,
  scratch,
  unzipped,
  visit,
} from "./harness.js";

/** What ffmpeg makes of a file: its size, its frames as RGB, and their lengths in milliseconds. */
function play(path) {
  const { streams, packets } = JSON.parse(
    probe(path, "stream=width,height:packet=duration_time", "json"),
  );
  const { width, height } = streams[0];
  const bytes = rawFrames(path, "rgb24");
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
const odd = () => filteredPhoto("odd.png", "scale=227:149");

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
  const numbered = unzipped(await page.export("frames"));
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
  const first = play(
    ffmpeg("even.png", "-i", odd(), "-vf", "pad=228:150,fillborders=right=1:bottom=1"),
  ).frames[0];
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
  generated("even.gif", "testsrc2=s=64x48:r=10:d=0.3");
  run("gifsicle", "even.gif", "-d3", "#0", "-d25", "#1", "-d7", "#2", "-o", "uneven.gif");
  const source = ffmpeg("source.gif", "-i", "uneven.gif", "-c", "copy");
  const page = await visit("#v=1");
  await page.open(source);
  assert.deepEqual(play(source).delays.slice(0, 2), [30, 250]);
  assert.deepEqual(play(await page.export("gif")), play(source));
});

test("a video is a source, frame for frame", async () => {
  const clip = generated(
    "clip.mp4",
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
  const script = () => {
    const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    window.tracks = [];
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      if (window.refuse) throw new DOMException("no", "NotAllowedError");
      const stream = await ask(wanted);
      window.tracks.push(...stream.getTracks());
      return stream;
    };
  };
  const page = await visit("#v=1", { script, permissions: ["camera"] });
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
  await page.exportPartly("gif");
  await page.page.click("[aria-label='Bypass Night vision']");
  await page.page.waitForURL(/off:1/);
  await page.click("#progress-cancel");
  assert.match(await page.notice(), /cancelled/);
  assert.equal(downloads, 0);
});

test("a codec that the browser lacks is named", async () => {
  const page = await visit(FADE, { script: "delete window.VideoEncoder" });
  assert.match(await page.planExport("mp4"), /cannot encode H\.264/);
  assert.ok(await page.page.isDisabled("#export-start"));
});

test("a grid that changes as it plays is exported at the size of the finest", async () => {
  const link = "#v=1&fx=pixelate,blocks:80~10&scale=2&time=4";
  const page = await visit(link);
  assert.equal(await page.planExport("gif", { fps: 2 }), "160 × 100 pixels · 8 frames · 4 s");
  assert.deepEqual(
    play(await page.export("apng")),
    play(commandLine("apng", "sample:", "--link", link, "--fps", "2")),
  );
});

test("a clip's rate, start, end and count of plays reach the file as the dialog says", async () => {
  const source = "color=black:s=32x32:r=60:d=1,format=yuv420p,geq=lum=16+N*3:cb=128:cr=128";
  const clip = generated("sixty.mp4", source);
  const page = await visit("#v=1");
  await page.open(clip);
  assert.match(await page.planExport("gif"), /50 frames · 1 s/);
  for (const path of [await page.export("gif"), commandLine("gif", clip)])
    assert.deepEqual(play(path).delays, Array(50).fill(20));

  const part = { start: 0.5, end: 0.8, fps: 10 };
  assert.match(await page.planExport("apng", part), /3 frames · 0.3 s/);
  const flags = Object.entries(part).map(([name, value]) => `--${name}=${value}`);
  const [actual, expected] = [await page.export("apng"), commandLine("apng", clip, ...flags)].map(
    play,
  );
  assert.deepEqual(actual.delays, [100, 100, 100]);
  for (const [i, frame] of expected.frames.entries())
    assert.ok(meanError(actual.frames[i], frame) < 2, `frame ${i}`);

  for (const [option, info] of [
    ["--no-loopcount", /^(?!.*loop )/s],
    ["--loopcount=2", /loop count 2/],
  ]) {
    run("gifsicle", option, commandLine("gif", clip, "--fps", "3"), "-o", "counted.gif");
    await page.open(join(scratch, "counted.gif"));
    assert.match(run("gifsicle", "-I", await page.export("gif")).toString(), info);
  }
});

test("what cannot be made is said before the click, with a setting that works", async () => {
  const page = await visit("#v=1");
  await page.open(flat("c02020", 1280, 720));
  assert.match(
    await page.planExport("sheet", { fps: 60 }),
    /a sheet of 240 frames.*over the limit/,
  );
  assert.ok(await page.page.isDisabled("#export-start"));
  await page.click("#export-remedy");
  assert.match(await page.text("#export-summary"), /120 frames/);

  await page.page.keyboard.press("Escape");
  await page.open(generated("large.jpg", "color=red:s=4000x3000", "-frames:v", "1"));
  assert.match(
    await page.planExport("mp4", { fps: 10, loop: 0.2 }),
    /cannot encode H\.264 at 4000×3000/,
  );
  await page.click("#export-remedy");
  const promised = (await page.text("#export-summary")).match(/(\d+) × (\d+)/);
  assert.deepEqual(play(await page.export("mp4")).size, promised.slice(1).map(Number));
});

test("a slow machine records the camera in real time, dropping frames", async () => {
  // The camera shows a clock in its red, and each of its frames takes 150 ms to come.
  const script = () => {
    const clock = Object.assign(document.createElement("canvas"), { width: 32, height: 32 });
    const paint = clock.getContext("2d");
    navigator.mediaDevices.getUserMedia = async () => {
      setTimeout(() => paint.fillRect(0, 0, 32, 32));
      return clock.captureStream();
    };
    const { texImage2D } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.texImage2D = function (...words) {
      if (!(words[5] instanceof HTMLVideoElement)) return texImage2D.apply(this, words);
      paint.fillStyle = `rgb(${Math.floor(performance.now() / 50) % 256} 0 0)`;
      paint.fillRect(0, 0, 32, 32);
      for (const until = performance.now() + 150; performance.now() < until; );
      return texImage2D.apply(this, [...words.slice(0, 5), clock]);
    };
  };
  const page = await visit("#v=1", { script });
  await page.click("#tabs [value=sources]");
  await page.click("[data-source=camera]");
  const { frames, delays } = play(await page.export("gif", { loop: 2 }));
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  assert.equal(sum(delays), 2000);
  assert.ok(frames.length < 20, `${frames.length} frames`);
  // From the second frame to the last but one, the file's time is the camera's to within a frame.
  const seen = 50 * ((frames.at(-2)[0] - frames[1][0] + 256) % 256);
  assert.ok(
    Math.abs(seen - sum(delays.slice(1, -2))) <= Math.max(...delays) + 100,
    `${seen} ms in ${delays}`,
  );
});

test("a walk that starts late in the loop is exported whole", async () => {
  const page = await visit("#v=1&scene=garden&size=160x90&time=3.6");
  await page.press("picture", 0.2, 0.5);
  const link = await page.link();
  const { frames } = play(await page.export("apng", { fps: 2 }));
  const still = (time) =>
    play(commandLine("png", "--link", link, "--time", String(time))).frames[0];
  assert.equal(frames.length, 8);
  assert.ok(meanError(frames[0], still(3.6)) < 0.1 && meanError(frames[7], still(7.1)) < 0.1);
});

test("an export of a GIF or a video finishes though another file is opened meanwhile", async () => {
  const page = await visit("#v=1");
  for (const name of ["long.gif", "long.mp4"]) {
    const source = generated(name, "testsrc2=s=64x48:r=25:d=6");
    await page.open(source);
    const saved = await page.download(async () => {
      await page.exportPartly("apng");
      await page.page.setInputFiles("#open", flat("c02020"));
    });
    const [actual, expected] = [saved, source].map(play);
    assert.equal(actual.frames.length, 150);
    assert.ok(meanError(actual.frames[149], expected.frames[149]) < 12);
    assert.equal(await page.shownColor(), "c02020");
  }
});

test("a WebM keeps its alpha, and untagged and HDR video have their true colours", async () => {
  const page = await visit("#v=1");
  const firstPixel = async (name, source, ...options) => {
    await page.open(generated(name, source, "-frames:v", "2", ...options));
    assert.equal(await page.notice(), "", name);
    return [...readPng(await page.savePng()).data.subarray(0, 4)];
  };
  const near = (actual, expected, levels) =>
    assert.ok(
      actual.every((level, i) => Math.abs(level - expected[i]) <= levels),
      `${actual}`,
    );
  for (const codec of ["libvpx", "libvpx-vp9"])
    near(
      await firstPixel(
        "clear.webm",
        "color=red@0.25:s=32x32,format=yuva420p",
        "-auto-alt-ref",
        "0",
        "-c:v",
        codec,
      ),
      [255, 0, 0, 64],
      8,
    );
  for (const [size, matrix, tag] of [
    ["1280x720", "bt709", "unknown"],
    ["640x480", "bt601", "unknown"],
    ["640x480", "bt709", "bt709"],
  ]) {
    const source = `color=0xd02880:s=${size},format=rgb24`;
    const convert = `scale=out_color_matrix=${matrix},format=yuv420p`;
    const pixel = await firstPixel("pink.mp4", source, "-vf", convert, "-colorspace", tag);
    near(pixel, [208, 40, 128, 255], 3);
  }
  for (const curve of ["smpte2084", "arib-std-b67"]) {
    const convert = `zscale=tin=iec61966-2-1:pin=bt709:min=gbr:rin=full:t=${curve}:p=bt2020:m=bt2020nc:r=tv:npl=203,format=yuv420p10le`;
    const hdr = (color) =>
      firstPixel(
        "hdr.webm",
        `color=${color}:s=32x32,format=gbrp`,
        "-vf",
        convert,
        "-c:v",
        "libvpx-vp9",
      );
    const [red, white] = [await hdr("red"), await hdr("white")];
    assert.ok(
      red[0] > 200 && red[1] < 60 && red[2] < 60 && Math.min(...white) > 220,
      `${curve}: ${red} and ${white}`,
    );
  }
});

test("HDR video stands upright as on the command line, or the page says that it may be dim", async () => {
  const page = await visit("#v=1");
  const filmed = (format) => {
    const words = `-f lavfi -i color=0x909090:s=64x32,drawbox=0:0:32:32:0x404040:fill -frames:v 2
      -vf format=${format},setparams=color_trc=smpte2084:color_primaries=bt2020:colorspace=bt2020nc
      -c:v libvpx-vp9 -lossless 1 -color_trc smpte2084 -color_primaries bt2020
      -colorspace bt2020nc`;
    const level = ffmpeg("level.mp4", ...words.split(/\s+/));
    const turned = run("ffmpeg", "-h", "full").includes("-display_rotation")
      ? ["-display_rotation", "90", "-i", level]
      : ["-i", level, "-metadata:s:v", "rotate=90"];
    return ffmpeg(`${format}.mp4`, ...turned, "-c", "copy");
  };
  const upright = filmed("yuv420p10le");
  await page.open(upright);
  assertAlike(await page.savePng(), commandLine("png", upright), 2, 1);
  await page.open(filmed("yuv444p10le"));
  assert.match(await page.notice(), /HDR video, and may dim it/);
});

test("many files or a folder give a ZIP, past a bad one and with no name shared", async () => {
  const page = await visit("#v=1&fx=pixelate,blocks:8&scale=1");
  const archive = await page.convert([
    file("a.jpg", readFileSync(photograph())),
    file("bad.png", "nothing"),
    file("A.png", readFileSync(odd())),
  ]);
  const entries = unzipped(archive);
  assert.deepEqual(Object.keys(entries), ["a.png", "A-2.png"]);
  assert.equal(PNG.sync.read(Buffer.from(entries["a.png"])).width, 8);
  assert.match(await page.notice(), /2 of 3.*“bad\.png” failed.*“A\.png” was saved as “A-2\.png”/);

  const folder = join(scratch, "art");
  for (const path of ["a.jpg", "v1.2/a.jpg", ".cache/a.jpg", "b.jfif", "download"])
    cpSync(photograph(), join(folder, path));
  writeFileSync(join(folder, "notes.md"), "Drawn last winter.");
  writeFileSync(join(folder, "colours.hex"), "102030\nf0e0d0\n");
  writeFileSync(join(folder, "empty.png"), "");
  cpSync(generated("walk.gif", "testsrc=s=16x16:r=3:d=1"), join(folder, "walk.gif"));
  const drop = () => page.dropFolder(folder);
  for (const give of [drop, () => page.page.setInputFiles("#open-folder", folder)]) {
    const converted = unzipped(await page.download(give));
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
    file("colours", "102030\nf0e0d0\n"),
    file("photo.txt", readFileSync(photograph())),
  ]);
  await page.page.waitForFunction(() => afterglow.state.picture === "photo.txt");
  assert.match(await page.state("link"), /102030.f0e0d0/);
});
