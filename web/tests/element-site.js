// Somebody's own site, with the web element on it: the scratch folder, served on loopback.

import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { PNG } from "pngjs";
import { serve } from "../tools/browser";
import { build, flat, newTab, run, scratch } from "./harness.js";

cpSync(join(build, "site/element"), join(scratch, "element"), { recursive: true });
const servers = [await serve(scratch), await serve(scratch)];
after(() => Promise.all(servers.map((server) => server.dispose())));

export const [origin, otherOrigin] = servers.map((server) => server.origin);
export const SCRIPT = '<script type="module" src="element/afterglow-look.js"></script>';

let pages = 0;

/** Returns its address. */
export function writePage(body, head = SCRIPT) {
  const name = `page-${++pages}.html`;
  writeFileSync(join(scratch, name), `<!doctype html>${head}<body>${body}`);
  return `${origin}/${name}`;
}

/** Counts what matters to a battery, and names the first element and the last context. */
function spy() {
  window.counts = {};
  const gl = ["drawArrays", "linkProgram", "deleteProgram", "createTexture", "deleteTexture"];
  for (const [owner, names] of [
    [WebGL2RenderingContext.prototype, gl],
    [OffscreenCanvas.prototype, ["getContext", "transferToImageBitmap"]],
    [window, ["requestAnimationFrame"]],
  ]) {
    for (const name of names) {
      const original = owner[name];
      window.counts[name] = 0;
      owner[name] = function (...words) {
        window.counts[name]++;
        if (name === "linkProgram") window.gl = this;
        return original.apply(this ?? window, words);
      };
    }
  }
  Object.defineProperty(window, "element", { get: () => document.querySelector("afterglow-look") });
}

/** `script` runs before the page's, and `prepare` gets the page first. The rest is for Playwright. */
export async function openPage(body, { head, script = "", prepare, ...options } = {}) {
  const { page } = await newTab(options);
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  // Our loader wraps functions in a helper that keeps their names.
  await page.addInitScript(`window.__name = (it) => it; (${spy})(); ${script}`);
  await prepare?.(page);
  await page.goto(writePage(body, head));
  return { page, logged };
}

/** The address of a look's file, as the command line writes it. */
export function lookFile(pairs) {
  const folder = `look-${++pages}`;
  const words = ["port", "--to", "element", "--link", `#v=1&${pairs}`, "-o", folder];
  run(join(build, "native/afterglow"), ...words);
  return `${folder}/my-look.json`;
}

/** The address of a picture of one colour. */
export function solid(color, width = 24, height = 16) {
  const name = `${color}-${width}x${height}.png`;
  writeFileSync(join(scratch, name), flat(color, width, height).buffer);
  return name;
}

export const counts = (page) => page.evaluate(() => window.counts);

export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

/** What the screen shows in a child's box. */
export const shot = async (page, selector = "img") =>
  PNG.sync.read(await page.locator(selector).first().screenshot());

/** Why `ready` was rejected. */
export const outcome = (page) =>
  ready(page).then(
    () => "it was not",
    (error) => error.message,
  );

export const ready = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined("afterglow-look");
    await Promise.all([...document.querySelectorAll("afterglow-look")].map((it) => it.ready));
  });

/** The pixels of the first element's own canvas. */
export async function drawn(page) {
  const address = await page.evaluate(() =>
    document.querySelector("afterglow-look").shadowRoot.querySelector("canvas").toDataURL(),
  );
  return PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
}

/** The share of pixels that are within a level. A browser keeps them premultiplied. */
export function shareAlike(actual, expected) {
  if (actual.width !== expected.width || actual.height !== expected.height) return 0;
  const level = ({ data }, i, c) => (c < 3 ? (data[i + c] * data[i + 3]) / 255 : data[i + 3]);
  let alike = 0;
  for (let i = 0; i < actual.data.length; i += 4)
    alike += [0, 1, 2, 3].every((c) => Math.abs(level(actual, i, c) - level(expected, i, c)) <= 1);
  return alike / (actual.width * actual.height);
}
