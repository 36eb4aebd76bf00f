// What a visitor waits for: downloads, and the driver's linking.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { build, flat, photograph, visit } from "./harness.js";

const nameOf = (request) => new URL(request.url()).pathname.split("/").at(-1) || "index.html";

function gzippedBytes(names) {
  const sizeOf = (name) => gzipSync(readFileSync(join(build, "site", name)), { level: 9 }).length;
  return [...new Set(names)].reduce((sum, name) => sum + sizeOf(name), 0);
}

const LATER = /\/later-/;

// The aim is 450 kB; see docs/performance.md. This keeps the figure from growing unseen.
test("the first frame needs under 725 kB, and a first photo under 250 kB more", async () => {
  const requested = [];
  let first;
  const prepare = async (page) => {
    page.on("request", (request) => requested.push(nameOf(request)));
    await page.route(/\/(worker|writer)-.*wasm/, () => {});
    await page.route(LATER, async (route) => {
      await page.waitForFunction(() => window.afterglow.state.result);
      first ??= requested.filter((name) => !/^(later|worker)-/.test(name));
      await route.continue();
    });
  };
  const page = await visit("", { prepare });
  assert.ok(gzippedBytes(first) < 725_000, `${gzippedBytes(first)} bytes: ${first}`);
  assert.ok(requested.some((name) => /^reader-.*wasm$/.test(name)));

  await page.open(photograph());
  assert.equal(await page.state("picture"), "photo.jpg");
  const reader = requested.filter((name) => name.startsWith("reader-"));
  assert.ok(gzippedBytes(reader) < 250_000, `${gzippedBytes(reader)} bytes`);
});

test("a photo that is chosen while the page loads opens once it has", async () => {
  const prepare = (page) =>
    page.route(/page-.*wasm/, async (route) => {
      await page.waitForLoadState("domcontentloaded");
      const [chooser] = await Promise.all([
        page.waitForEvent("filechooser"),
        page.click("#open-button"),
      ]);
      await chooser.setFiles(flat("204060"));
      await route.continue();
    });
  const page = await visit("#v=1", { prepare });
  assert.equal(await page.shownColor(), "204060");
});

/** SwiftShader lacks the extension. With this one, a program links until `window.linking` is cleared. */
function linkInBackground() {
  const gl = WebGL2RenderingContext.prototype;
  const { getSupportedExtensions, getProgramParameter, linkProgram, useProgram } = gl;
  const slow = new WeakSet();
  const isLinking = (program) => window.linking && slow.has(program);
  const refuse = (program) => isLinking(program) && reportError(new Error("the page has waited"));
  Object.assign(gl, {
    getSupportedExtensions() {
      return [...getSupportedExtensions.call(this), "KHR_parallel_shader_compile"];
    },
    linkProgram(program) {
      if (window.linking) slow.add(program);
      linkProgram.call(this, program);
    },
    getProgramParameter(program, topic) {
      if (topic === 0x91b1) {
        window.polls = (window.polls ?? 0) + 1;
        return !isLinking(program);
      }
      refuse(program);
      return getProgramParameter.call(this, program, topic);
    },
    useProgram(program) {
      refuse(program);
      useProgram.call(this, program);
    },
  });
}

test("while new shaders link, the last frame stays up and the page does not wait", async () => {
  const page = await visit("#v=1&fx=posterize,bits:1", { script: linkInBackground });
  await page.open(flat("e02020"));
  // The grey is 0.299 × 224 + 0.701 × 32.
  let last = "ff0000";
  for (const [link, color] of [
    ["fx=grayscale", /^595959$/],
    ["scene=spinner&fx=posterize,bits:1", /^(00|ff){3}$/],
  ]) {
    await page.page.evaluate((pairs) => {
      Object.assign(window, { linking: true, polls: 0 });
      window.afterglow.command("openLink", `#v=1&${pairs}`);
    }, link);
    await page.page.waitForFunction(() => window.polls > 10);
    assert.equal(await page.shownColor(), last);
    assert.equal(await page.page.getAttribute("html", "data-state"), "busy");
    await page.page.evaluate(() => Object.assign(window, { linking: false }) && true);
    await page.ready();
    last = await page.shownColor();
    assert.match(last, color);
  }
});
