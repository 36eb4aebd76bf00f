// One look on one source has one result: on the page, in the window and on the command line.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  build,
  commandLine,
  dice,
  ffmpeg,
  filteredPhoto,
  photograph,
  probe,
  rawFrames,
  run,
  scratch,
  useSystemDriver,
  visit,
} from "./harness.js";

// Two drivers may differ by a level, and an "auto" palette makes more of that.
useSystemDriver();

/** Opens a file with a link, and saves it. Files open in their order, so the missing one comes last. */
const WINDOW = `
set -eu
trap 'cat window.log >&2; kill $window' EXIT
await() { until grep -qE "$1" window.log; do kill -0 $window; sleep 0.1; done; }
: > window.log
"$0" --link "$1" "$2" missing.png > window.log 2>&1 &
window=$!
await missing.png
xdotool windowfocus --sync "$(xdotool search --name Afterglow)"
xdotool key ctrl+s End End End End ctrl+a; xdotool type "$3"; xdotool key Return
await '[Ss]aved'
`;

let saves = 0;

function inWindow(extension, link, source) {
  const name = `window-${++saves}.${extension}`;
  const program = join(build, "native/afterglow-desktop");
  run("xvfb-run", "-a", "timeout", "200", "bash", "-c", WINDOW, program, link, source, name);
  return join(scratch, name);
}

const timingOf = (path) => probe(path, "packet=duration_time:stream=width,height");

/** The page's shaders go through ANGLE, so it may round a pixel the other way. */
function assertSame(actual, expected, share, what) {
  assert.equal(timingOf(actual), timingOf(expected), what);
  const [one, other] = [actual, expected].map((path) => rawFrames(path, "rgba"));
  const alike =
    one.filter((level, i) => Math.abs(level - other[i]) <= (share < 1 ? 2 : 0)).length / one.length;
  assert.ok(alike >= share, `${what}: only ${(100 * alike).toFixed(2)}% agree`);
}

async function compareHosts(page, extension, link, source, pageShare = 0.99) {
  const expected = commandLine(extension, source, "--link", link);
  const what = `${link} on ${source}`;
  assertSame(inWindow(extension, link, source), expected, 1, `in the window, ${what}`);
  await page.open(source);
  await page.go("#v=1&seed=1");
  await page.go(link);
  assertSame(await page.export(extension), expected, pageShare, `on the page, ${what}`);
}

/** A clip of a still picture, at five frames a second. */
const filmed = (name, picture, filters, seconds, ...words) =>
  ffmpeg(name, "-loop", "1", "-r", "5", "-i", picture, "-vf", filters, "-t", seconds, ...words);

test("random looks on random sources have one result in every host", async () => {
  const pick = dice(26);
  const moving = (name, filters) =>
    filmed(name, photograph(), filters, "1.4", "-f", "apng", "-plays", "0");
  const sources = [
    [filteredPhoto("still.png", "scale=97:64"), ""],
    [moving("fading.png", "scale=80:54,fade=in:0:3"), ""],
    [moving("panning.png", "crop=120:90:40*n:20*n"), ""],
    [filteredPhoto("sheet.png", "scale=72:48"), "&sheet=24x24,fps:5"],
  ];
  const page = await visit("#v=1");
  for (let round = 0; round < 6; round++) {
    const [source, cut] = sources[round % sources.length];
    const stack = [
      pick(["", "pixelate,blocks:20,sample:average", "crop,aspect:4x5", "resize,width:40"]),
      pick(["", "adjust,hue:150", "adjust,exposure:-2~0", "outline,around:edges"]),
      pick(["fit-tones", "palette,colors:auto,count:6", "fit-tones&fx=palette,colors:auto"]),
      pick(["", "palette-fade,brightness:1~0", "vignette,region:ellipse", "scanlines"]),
    ];
    const settings =
      pick(["", "&scale=2", "&output=90x120", "&output=100x64,fit:contain"]) +
      pick(["&loop=0.4", ...(round % 4 ? ["", "", "&loop=4"] : [])]);
    const link = `#v=1&fx=${stack.filter(Boolean).join("&fx=")}${settings}${cut}`;
    await compareHosts(page, "apng", link, source);
  }
});

const corpus = process.env.AFTERGLOW_CORPUS ?? "";

test("a real photo, clip and sheet have one result in every host", {
  skip: !existsSync(corpus),
}, async () => {
  const photo = join(corpus, "photos/kodim04-portrait.png");
  const pixelArt =
    "#v=1&fx=pixelate,blocks:80,sample:edges&fx=fit-tones&fx=simplify&fx=palette,colors:auto";
  const page = await visit("#v=1");
  await compareHosts(page, "png", `${pixelArt}&output=630x500`, photo);
  const sheet = join(corpus, "photos/pixel-art/ninja-sheet.png");
  await compareHosts(
    page,
    "apng",
    "#v=1&fx=outline,color:ffffff~ff0000&keep-pixels=1&sheet=16x16&frame-padding=1",
    sheet,
  );
  // The browser and ffmpeg each turn a video's samples into colours in their own way.
  const pan = "crop=256:192:40*n:200,fade=in:0:2,format=gray,format=yuv420p";
  const clip = filmed("real.webm", photo, pan, "1.2");
  await compareHosts(page, "apng", "#v=1&fx=fit-tones&fx=adjust,exposure:0~-2", clip, 0.95);
});
