// Every look of the gallery in the web element, beside the command line's picture.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { needing } from "../tools/browser";
import { drawn, shareAlike, writePage } from "./element-site.js";
import {
  build,
  commandLine,
  filteredPhoto,
  newTab,
  readPng,
  scratch,
  useSystemDriver,
} from "./harness.js";
import { withFirefox } from "./windows.js";

useSystemDriver();

const TIME = 0.7;
const folder = join(build, "site/element/looks");

/** A square whose side is a whole number of the look's cells. Game art gets clear corners. */
function pictureFor(link) {
  const isArt = link.includes("keep-pixels");
  const cells = Number(/^#v=1&fx=\w+,(?:blocks|width):(\d+)/.exec(link)?.[1] ?? 256);
  const side = isArt ? 96 : link.includes("fx=resize") ? cells : cells * Math.ceil(480 / cells);
  const name = `square-${side}.png`;
  const disc = isArt ? ",format=rgba,geq=r='r(X,Y)':a='255*lt(hypot(X-48,Y-48),40)'" : "";
  if (!existsSync(join(scratch, name)))
    filteredPhoto(name, `crop=ih:ih,scale=${side}:${side}${disc}`);
  return name;
}

let cases;

function makeCase(file) {
  const [, link] = /"link":"([^"]*)"/.exec(readFileSync(join(folder, file), "utf8"));
  const picture = pictureFor(link);
  const render = (...words) =>
    readPng(commandLine("png", picture, "--link", link, "--time", `${TIME}`, ...words));
  // A television's pixels are not square, unless the size is exact.
  const screen = link.includes("pixels:tv") && render("--scale", "1");
  const expected = screen
    ? render("--output-size", `${3 * screen.width}x${3 * screen.height}`)
    : render();
  return { look: basename(file, ".js"), picture, expected };
}

async function assertGalleryMatches(page) {
  cases ??= readdirSync(folder).map(makeCase);
  assert.ok(cases.length > 50);
  await page.goto(writePage(`<afterglow-look time="${TIME}"></afterglow-look>`));
  const unlike = [];
  for (const { look, picture, expected } of cases) {
    await page.evaluate(
      ([look, src, width, height]) => {
        const element = document.querySelector("afterglow-look");
        element.replaceChildren(Object.assign(new Image(width, height), { src }));
        element.look = look;
        return element.ready;
      },
      [look, picture, expected.width, expected.height],
    );
    const actual = await drawn(page);
    const share = shareAlike(actual, expected);
    if (share < 0.999) unlike.push(`${look}: ${share} of ${actual.width}×${actual.height}`);
  }
  assert.deepEqual(unlike, []);
}

test("every look of the gallery has the command line's pixels in Chromium", async () => {
  await assertGalleryMatches((await newTab()).page);
});

test("and in Firefox", needing("firefox-esr"), () =>
  withFirefox({ width: 1000, height: 640 }, {}, assertGalleryMatches),
);
