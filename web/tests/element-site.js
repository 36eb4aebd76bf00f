// Somebody's own site, with the web element on it: the scratch folder, served on loopback.

import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { PNG } from "pngjs";
import { serve } from "../tools/browser";
import { build, scratch } from "./harness.js";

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
