// WebKit, and Firefox as it comes and when it resists fingerprinting.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { needing } from "../tools/browser";
import { withWebKit } from "../tools/webkit";
import { TINY } from "./hands.js";
import {
  assertAlike,
  commandLine,
  generated,
  photograph,
  run,
  scratch,
  siteAddress,
} from "./harness.js";
import { display, withFirefox } from "./windows.js";

/** What a test does to a page, in WebDriver's commands. */
function driven(send) {
  const evaluate = (script, ...args) =>
    send("execute/sync", { script: `return (${script})(...arguments)`, args });
  const ready = () =>
    evaluate(async () => {
      while (!/ready|error/.test(document.documentElement.dataset.state))
        await new Promise((resume) => setTimeout(resume, 20));
    });
  const act = async (selector, command, body) => {
    const [id] = Object.values(await send("element", { using: "css selector", value: selector }));
    await send(`element/${id}/${command}`, body);
    await ready();
  };
  /** WebDriver knows no downloads, so the file is taken from the link that would start one. */
  const download = async (selector, name) => {
    await evaluate(() => {
      const blobs = [];
      const addressOf = URL.createObjectURL;
      URL.createObjectURL = (blob) => blobs.push(blob) && addressOf(blob);
      window.saved = new Promise((done) => {
        HTMLAnchorElement.prototype.click = () => done(blobs.at(-1).arrayBuffer());
      });
    });
    await act(selector, "click");
    const bytes = await evaluate(async () => [...new Uint8Array(await window.saved)]);
    writeFileSync(join(scratch, name), Buffer.from(bytes));
    return join(scratch, name);
  };
  return { evaluate, ready, act, download };
}

test("the main flow and an export pass in WebKit", needing("WebKitWebDriver"), async () => {
  const picture = generated("card.png", "testsrc2=s=96x64", "-frames:v", "1");
  await withWebKit(display, async (send) => {
    const { evaluate, ready, act, download } = driven(send);
    await send("window/rect", { width: 1100, height: 760 });
    await send("url", { url: `${siteAddress()}#v=1&loop=0.2` });
    await ready();
    assert.equal(await evaluate(() => document.getElementById("notice").textContent), "");
    // Safari on iOS greys out any file whose extension `accept` lists and it does not know.
    assert.equal(await evaluate(() => document.querySelectorAll("[accept]").length), 0);

    await act("#open", "value", { text: picture });
    await act("#search", "value", { text: "dithering" });
    await act("[data-effect=posterize]", "click");
    await act("#search", "clear");
    await act("#search", "value", { text: "grain" });
    await act("[data-effect=grain]", "click");
    const [x, y] = await evaluate(() => {
      const { amount } = window.afterglow.page.landmarks();
      const canvas = document.getElementById("canvas").getBoundingClientRect();
      return [canvas.x + amount.x + 0.8 * amount.width, canvas.y + amount.y + 8].map(Math.round);
    });
    const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await send("actions", {
      actions: [
        { type: "pointer", id: "mouse", actions: [{ type: "pointerMove", x, y }, ...press] },
      ],
    });
    await evaluate(async () => {
      while (!location.hash.includes("amount:"))
        await new Promise((resume) => setTimeout(resume, 20));
      window.afterglow.command("seek", 0.5);
    });
    await ready();
    const link = await evaluate(() => location.hash);
    assert.match(link, /grain,amount:0\.8/);
    assertAlike(
      await download("#save-png", "webkit.png"),
      commandLine("png", picture, "--link", link),
    );

    await act("#export", "click");
    const film = await download("#export-start", "webkit.gif");
    assert.match(run("gifsicle", "--info", film).toString(), /5 images\s+logical screen 96x64/);
  });
});

test("the main flow passes in Firefox", needing("firefox-esr"), async () => {
  await withFirefox({ width: 1200, height: 700 }, {}, async (page, downloads) => {
    const ready = () => page.waitForSelector("html[data-state=ready]");
    await page.goto(`${siteAddress()}#v=1`);
    await ready();
    await (await page.$("#open")).uploadFile(photograph());
    await page.waitForFunction(() => window.afterglow.state.picture);
    await page.click("[data-look=four-greens]");
    await ready();
    const { x, y, width } = await page.evaluate(() => window.afterglow.page.landmarks().blocks);
    const canvas = await (await page.$("#canvas")).boundingBox();
    await page.mouse.click(Math.round(canvas.x + x + width / 2), Math.round(canvas.y + y + 8));
    await page.waitForFunction(() => !location.hash.includes("blocks:160"));
    await page.click("#save-png");
    await ready();
    const saved = join(downloads, "photo-afterglow.png");
    const whole = () => existsSync(saved) && readFileSync(saved).includes("IEND");
    for (let tries = 0; tries < 600 && !whole(); tries++)
      await new Promise((resume) => setTimeout(resume, 100));
    assertAlike(saved, commandLine("png", photograph(), "--link", page.url()));
  });
});

test(
  "where Firefox scrambles what is read back, the page says so and saves nothing",
  needing("firefox-esr"),
  async () => {
    const prefs = { "privacy.resistFingerprinting": true };
    await withFirefox({ width: 600, height: 600 }, prefs, async (page, downloads) => {
      const says = (text) =>
        page.waitForFunction(
          (start) => new RegExp(`${start}.*Allow this site`).test(document.body.textContent),
          {},
          text,
        );
      await page.goto(siteAddress() + TINY);
      await says("Thumbnails");
      await page.click("#save-png");
      await says("not saved");
      await page.waitForSelector("html[data-state=ready]");
      assert.deepEqual(readdirSync(downloads), []);
      assert.equal((await page.$$("canvas[data-drawn]")).length, 0);
    });
  },
);
