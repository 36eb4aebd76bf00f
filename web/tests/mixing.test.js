import assert from "node:assert/strict";
import { test } from "node:test";
import { draws } from "./hands.js";
import { assertAlike, commandLine, PHONE, photograph, visit } from "./harness.js";

test("a region is folded away until wanted, and one drag of its handle is one step of undo", async () => {
  const page = await visit("#v=1&fx=grayscale");
  await page.open(photograph());
  assert.equal(await draws(page, "opacity"), false);
  await page.press("mixing");
  await page.press("region");
  await page.press("region:ellipse");
  await page.drag(await page.spot("region:center"), await page.spot("picture", 0.25, 0.75));
  const link = await page.link();
  const [, x, y] = link.match(/region:ellipse,region-x:([\d.]+),region-y:([\d.]+)$/);
  assert.ok(Math.abs(x - 0.25) < 0.01 && Math.abs(y - 0.75) < 0.01, link);
  assertAlike(await page.savePng(), commandLine("png", photograph(), "--link", link));
  await page.click("#undo");
  assert.equal(await page.link(), "#v=1&fx=grayscale,region:ellipse");
});

test("on a phone a region has its handles and an open fold under Adjust, and trails are the command line's", async () => {
  const link = "#v=1&fx=adjust,exposure:2,region:box,region-x:0~1&fx=persistence&loop=1&time=0.5";
  const page = await visit(link, PHONE);
  assert.equal(await draws(page, "region:center"), false);
  await page.click("#tabs [value=adjust]");
  assert.equal(await draws(page, "region:center"), true);
  assert.equal(await page.page.locator("#controls details[open] #param-blend").count(), 1);
  assertAlike(await page.savePng(), commandLine("png", "sample:", "--link", link));
});
