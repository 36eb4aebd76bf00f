// What a new visitor waits for.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { DESKTOP, heading, input, LINKS, median, open, ROUNDS, root, row } from "./stage";

/** Notes the end of the first frame that puts a picture on our canvas. */
function watchFirstFrame(): void {
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...words) {
    drawArrays.apply(this, words);
    if (!("afterglow" in window) || window.firstFrame) return;
    if (this.getParameter(this.FRAMEBUFFER_BINDING)) return;
    this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
    window.firstFrame = performance.now();
  };
}

/** Of files of the site, given by their addresses. */
function gzippedSize(addresses: string[]): string {
  const names = new Set(addresses.map((address) => address.split("/").at(-1) || "index.html"));
  const sizeOf = (name: string): number =>
    gzipSync(readFileSync(join(root, "site", name)), { level: 9 }).length;
  return `${([...names].reduce((sum, name) => sum + sizeOf(name), 0) / 1000).toFixed(0)} kB`;
}

/** The page itself, and all that it had asked for by that time. */
function requestedBy(page: Page, time: number): Promise<string[]> {
  return page.evaluate(
    (last) => [
      "",
      ...performance
        .getEntriesByType("resource")
        .flatMap(({ name, startTime }) => (startTime < last ? name : [])),
    ],
    time,
  );
}

async function measureDownloads(): Promise<void> {
  const page = await open("site/", watchFirstFrame, DESKTOP);
  await page.waitForSelector("html[data-state=ready]");
  const first = await requestedBy(page, await page.evaluate(() => window.firstFrame));
  row("What the first frame needs, gzipped", gzippedSize(first));
  await page.setInputFiles("#open", input);
  await page.waitForFunction(() => afterglow.state.picture);
  const later = await requestedBy(page, Number.POSITIVE_INFINITY);
  const named = (pattern: RegExp): string[] => later.filter((address) => pattern.test(address));
  row("Then, for the controls and the gallery", gzippedSize(named(/\/later-/)));
  row("Then, for a first photo", gzippedSize(named(/\/reader-/)));
  await page.close();
}

export async function compareLoading(): Promise<void> {
  heading("Loading", "Measured");
  await measureDownloads();
  const paths = ["bench/postprocessing.html#pixelated", "site/", `site/#v=1&${LINKS.pixelated}`];
  const times = paths.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, path] of paths.entries()) {
      const page = await open(path, watchFirstFrame, DESKTOP);
      times[i]?.push(await (await page.waitForFunction(() => window.firstFrame)).jsonValue());
      await page.close();
    }
  }
  const [peer = 0, scene = 0, stack = 0] = times.map(median);
  const against = (ours: number): string => `${ours.toFixed(0)} ms: ${(ours / peer).toFixed(2)}×`;
  row("First frame of the postprocessing page", `${peer.toFixed(0)} ms`);
  row("First frame of a link to the same stack", against(stack));
  row("First frame of the opening look, a 3D scene", against(scene));
}

/** From a link to the SNES, with the shaders and the worker warmed by another machine. */
export async function measureConsole(): Promise<void> {
  const times: [number, number][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await open("site/#v=1&fx=console,machine:gbc&embed=1");
    const shown = (width: number, settled: boolean): Promise<number> =>
      page
        .waitForFunction(
          ([wanted, waits]) =>
            afterglow.state.picture &&
            afterglow.state.result?.width === wanted &&
            (!waits || document.documentElement.dataset.state === "ready") &&
            performance.now(),
          [width, settled] as const,
        )
        .then(async (time) => Number(await time.jsonValue()));
    await page.waitForSelector("html[data-state=ready]");
    await page.setInputFiles("#open", input);
    await shown(160, true);
    const start = await page.evaluate(() => {
      location.hash = "#v=1&fx=console,machine:snes&embed=1";
      return performance.now();
    });
    times.push([(await shown(256, false)) - start, (await shown(256, true)) - start]);
    await page.close();
  }
  heading("A SNES screen on the page", "Measured");
  row("First result", `${median(times.map(([first]) => first)).toFixed(0)} ms`);
  row("Best result", `${median(times.map(([, best]) => best)).toFixed(0)} ms`);
}
