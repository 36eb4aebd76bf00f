import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { serve } from "../tools/browser";
import { build, CLIPBOARD, PHONE, photograph, readPng, scratch, visit } from "./harness.js";

async function assertAccessible({ page }, view) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${view}: ${id} at ${nodes.map(({ target }) => target)}`),
    [],
  );
}

test("axe finds no violation in any view", async () => {
  const page = await visit("#v=1&fx=palette&fx=night-vision&fx=nothing&time=0");
  await assertAccessible(page, "looks");
  const views = [
    "#tabs [value=effects]",
    "#tabs [value=sources]",
    "#plain",
    "[data-layer='1'] .name",
    "#share",
    "#export",
    "#port",
    "#explain",
    "#save-look",
    "#help",
  ];
  for (const opener of views) {
    await page.click(opener);
    await assertAccessible(page, opener);
    await page.page.keyboard.press("Escape");
  }
  const phone = await visit("#v=1&fx=chunky", PHONE);
  await assertAccessible(phone, "phone");
  await phone.click("#tabs [value=adjust]");
  await assertAccessible(phone, "phone controls");
});

test("the whole job works by keyboard alone", async () => {
  const visited = await visit("#v=1", CLIPBOARD);
  const { keyboard } = visited.page;
  const tabTo = async (selector, key = "Tab") => {
    for (let presses = 0; presses < 100; presses++) {
      if (await visited.page.evaluate((wanted) => document.activeElement.matches(wanted), selector))
        return;
      await keyboard.press(key);
    }
    assert.fail(`${selector} cannot be reached`);
  };
  const choosing = visited.page.waitForEvent("filechooser");
  await tabTo("#open-button");
  await keyboard.press("Enter");
  await (await choosing).setFiles(photograph());
  for (const id of ["grayscale", "chunky"]) {
    await keyboard.press("/");
    await keyboard.press("Control+A");
    await keyboard.type(id);
    await tabTo(`[data-effect=${id}]`);
    await keyboard.press("Enter");
  }
  await tabTo("[aria-label='Move Grayscale down']");
  await keyboard.press("Enter");
  await keyboard.press("p");
  await tabTo("#param-amount");
  await keyboard.press("ArrowLeft");
  assert.equal(await visited.link(), "#v=1&fx=chunky&fx=grayscale,amount:0.99");
  await keyboard.press("l");
  await visited.page.waitForSelector("text=Link copied");
  await keyboard.press("e");
  await tabTo("#export-start");
  assert.equal(readPng(await visited.download(() => keyboard.press("Enter"))).width, 481);
  await keyboard.press("?");
  assert.match(await visited.text("dialog[open]"), /Before and after/);
});

test("on a phone the picture stays in view, targets fit fingers, and nothing scrolls sideways", async () => {
  for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
    const long = `#v=1${"&fx=grayscale,off:1".repeat(8)}&fx=chunky`;
    const phone = await visit(long, { ...PHONE, viewport });
    const assertInView = async (selector) => {
      const { y, height } = await phone.page.locator(selector).boundingBox();
      assert.ok(y + height <= viewport.height, selector);
    };
    await phone.page.tap("#tabs [value=adjust]");
    await phone.page.tap("[data-layer='8'] .name");
    await assertInView("#controls .field:first-child");
    await phone.page.selectOption("#param-pattern", "dots");
    assert.equal(await phone.link(), `${long},pattern:dots`);
    const picture = await phone.page.locator("#picture").boundingBox();
    assert.ok(picture.height > viewport.height / 4 && picture.y + picture.height < viewport.height);
    const faults = await phone.page.evaluate(() =>
      [...document.querySelectorAll("button, select, input[type=range], input[type=text]")].flatMap(
        (control) => {
          const { width, height, right } = control.getBoundingClientRect();
          return width > 0 && (Math.min(width, height) < 44 || right > innerWidth)
            ? control.outerHTML
            : [];
        },
      ),
    );
    assert.deepEqual(faults, []);
    await phone.page.tap("text=Fade in");
    await phone.page.tap("#export");
    await assertInView("#export-start");
  }
});

test("two fingers zoom the picture", async () => {
  const phone = await visit("#v=1", PHONE);
  const zoom = async () => Number.parseInt(await phone.text("#zoom"), 10);
  const before = await zoom();
  const [x, y] = await phone.spot("picture");
  const input = await phone.page.context().newCDPSession(phone.page);
  const touch = (type, gap) =>
    input.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: gap
        ? [
            { x: x - gap, y },
            { x: x + gap, y },
          ]
        : [],
    });
  await touch("touchStart", 30);
  await touch("touchMove", 90);
  await touch("touchEnd");
  await phone.ready();
  assert.ok(Math.abs((await zoom()) / before - 3) < 0.1);
});

test("with reduced motion the page starts paused, and embed=1 shows only the canvas and its play button", async () => {
  const calm = await visit("#v=1&fx=night-vision&embed=1", { reducedMotion: "reduce" });
  assert.equal(await calm.state("playing"), false);
  assert.equal(await calm.link(), "#v=1&fx=night-vision&embed=1");
  assert.equal(await calm.page.locator("button:visible").count(), 1);
  assert.deepEqual(await calm.page.locator("#canvas").boundingBox(), {
    x: 0,
    y: 0,
    width: 1000,
    height: 640,
  });
});

test("after one visit the site works offline, and a new deployment replaces it whole", async () => {
  const folder = join(scratch, "host");
  const site = join(folder, "deep/path");
  cpSync(join(build, "site"), site, { recursive: true });
  const host = await serve(folder);
  const version = () => page.page.getAttribute("html", "data-version");
  const page = await visit("#v=1&fx=night-vision&loop=0.2&time=0", {
    address: `${host.origin}/deep/path/`,
    serviceWorkers: "allow",
  });
  try {
    await page.page.waitForFunction(() => navigator.serviceWorker.controller);
    const old = await version();
    const script = readdirSync(site).find((name) => name.startsWith("main-"));
    renameSync(join(site, script), join(site, "main-next.js"));
    for (const name of ["index.html", "service-worker.js"]) {
      writeFileSync(
        join(site, name),
        readFileSync(join(site, name), "utf8")
          .replaceAll(old, "next")
          .replaceAll(script, "main-next.js"),
      );
    }
    await page.reload();
    assert.equal(await version(), "next");
  } finally {
    await host.dispose();
  }
  await page.reload();
  assert.equal(await page.page.getAttribute("html", "data-state"), "ready");
  await page.open(photograph());
  for (const format of ["gif", "webm", "frames"])
    assert.ok(readFileSync(await page.export(format)).length > 1000);
});
