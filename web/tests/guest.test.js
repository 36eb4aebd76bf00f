// The page within another, and on a server that fails.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { handsOn, TINY } from "./hands.js";
import { siteAddress, visit } from "./harness.js";

/** Passes the site on, unless `answer` takes the request by returning something. */
async function withHost(answer, work) {
  const server = createServer(async (request, response) => {
    if (answer(request, response)) return;
    const file = await fetch(siteAddress() + request.url.slice(1));
    response.writeHead(file.status, { "content-type": file.headers.get("content-type") });
    response.end(Buffer.from(await file.arrayBuffer()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await work(`http://127.0.0.1:${server.address().port}/`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

test("an embed lets its host scroll, rests out of sight, and links to the full page", async () => {
  const link = `${TINY}&fx=grain`;
  const blog = (request, response) =>
    request.url === "/blog" &&
    response.setHeader("content-type", "text/html").end(
      `<!doctype html><html data-state="ready"><body style="margin: 0; height: 5000px">
       <iframe src="./${link}&embed=1" width="300" height="400"></iframe>`,
    );
  await withHost(blog, async (address) => {
    const host = await visit("blog", {
      address,
      viewport: { width: 400, height: 400 },
      hasTouch: true,
      reducedMotion: "no-preference",
      thumbnails: true,
    });
    const { page } = host;
    const [, embed] = page.frames();
    const { swipe } = await handsOn(host);
    await embed.waitForSelector("html[data-state=ready]");
    const scrollsBy = async (action) => {
      await page.evaluate(() => {
        window.scrolled = new Promise((done) => addEventListener("scrollend", done));
      });
      const before = await page.evaluate(() => scrollY);
      await action();
      await page.waitForFunction((from) => scrollY > from, before);
      await page.evaluate(() => window.scrolled);
    };
    await page.mouse.click(150, 100);
    await page.keyboard.press("e");
    assert.equal(await embed.locator("dialog[open]").count(), 0);
    await scrollsBy(() => page.keyboard.press("ArrowDown"));
    await scrollsBy(() => page.mouse.wheel(0, 40));
    await scrollsBy(() => swipe([150, 200], [2, -80]));
    assert.ok(await embed.evaluate(() => window.afterglow.state.fitted));

    for (const [top, playing] of [
      [2000, false],
      [0, true],
    ]) {
      await page.evaluate((y) => scrollTo(0, y), top);
      await embed.waitForFunction((wanted) => window.afterglow.state.playing === wanted, playing, {
        polling: 20,
      });
    }
    const [full] = await Promise.all([page.waitForEvent("popup"), embed.click("a:visible")]);
    assert.equal(full.url(), address + link);
  });
});

test("after a visit, the page starts from its copy when the server fails or hangs", async () => {
  let fault = () => false;
  await withHost(
    (_, response) => fault(response),
    async (address) => {
      const visited = await visit(TINY, {
        address,
        serviceWorkers: "allow",
        viewport: { width: 300, height: 300 },
      });
      await visited.page.waitForFunction(() => navigator.serviceWorker.controller);
      for (fault of [
        (response) => response.writeHead(503).end("Busy"),
        (response) =>
          response.writeHead(200, { "content-type": "text/html" }).write("<html>") || true,
        () => true,
      ]) {
        await visited.page.reload();
        assert.equal(await visited.link(), TINY);
      }
    },
  );
});
