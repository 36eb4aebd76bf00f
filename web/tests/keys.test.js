// Who gets a key.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { handsOn, QUICK, TINY } from "./hands.js";
import { visit } from "./harness.js";

const CTRL = 2;

test("Space pauses after a click, dialogs keep their keys, and / always reaches the search", async () => {
  const visited = await visit(TINY, QUICK);
  const { page } = visited;
  const playing = () => page.evaluate(() => window.afterglow.state.playing);
  const count = async (id) => (await visited.link()).split(`fx=${id}`).length - 1;
  await visited.click("#tabs [value=effects]");
  await visited.click("[data-effect=grain]");
  for (const expected of [true, false]) {
    await page.keyboard.press("Space");
    assert.equal(await playing(), expected);
  }
  assert.equal(await count("grain"), 1);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Space");
  assert.equal(await count("grain"), 2);

  await visited.click("#port");
  assert.ok(await page.evaluate(() => document.activeElement.matches("#port-dialog *")));
  await page.evaluate(() => document.activeElement.blur());
  for (const key of ["b", "e", "Control+z"]) await page.keyboard.press(key);
  assert.equal(await page.getAttribute("dialog[open]", "id"), "port-dialog");
  assert.equal(await page.getAttribute("#split", "aria-pressed"), "false");
  assert.equal(await count("grain"), 2);
  await page.keyboard.press("Escape");

  await page.setViewportSize({ width: 860, height: 800 });
  await visited.click("#tabs [value=adjust]");
  await page.keyboard.type("/blue");
  assert.equal(await page.inputValue("#search"), "blue");
  assert.equal(await page.locator("dialog[open]").count(), 0);
});

test("Ctrl+S saves what is typed, once, in any dialog and on any layout", async () => {
  const visited = await visit("#v=1&fx=grayscale&fx=resize,width:16", QUICK);
  const { page } = visited;
  const { key } = await handsOn(visited);
  let downloads = 0;
  page.on("download", () => downloads++);
  const saved = async (letter = "s", repeats = 0) => {
    const press = () => key({ key: letter, code: "KeyS", modifiers: CTRL }, repeats);
    return readFileSync(await visited.download(press), "latin1");
  };

  await visited.press("value:amount");
  await page.keyboard.type("0.25");
  assert.match(await saved(), /grayscale,amount:0\.25&/);

  await visited.click("#plain");
  await page.fill("#controls .value", "many");
  await key({ key: "s", code: "KeyS", modifiers: CTRL });
  assert.match(await visited.notice(), /many/);
  await page.fill("#controls .value", "0.75");
  assert.match(await saved("s", 3), /grayscale,amount:0\.75&/);

  await visited.click("#help");
  assert.match(await saved("ы"), /grayscale,amount:0\.75&/);
  assert.equal(downloads, 3);
  await page.keyboard.press("Escape");
  await key({ key: "я", code: "KeyZ", modifiers: CTRL });
  assert.match(await visited.link(), /amount:0\.25&/);
});
