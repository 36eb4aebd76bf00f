// The web element against its peers, on one large picture and on a hundred small ones.

import { readFileSync } from "node:fs";
import type { Browser } from "playwright-core";
import { DRESSERS } from "./contender";
import { addressOf, DESKTOP, heading, launch, median, ROUNDS, row } from "./stage";
import type { Dresser } from "./wall/wall";

declare global {
  interface Window {
    dresser: Dresser;
  }
}

const FRAMES = 40;
const REST_MS = 2000;

/** Of all the browser's processes. A GPU's own time and memory are not in it. */
async function usage(browser: Browser): Promise<{ ms: number; megabytes: number }> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const total = { ms: 0, megabytes: 0 };
  for (const { id, cpuTime } of processInfo) {
    total.ms += 1000 * cpuTime;
    const status = readFileSync(`/proc/${id}/status`, "utf8");
    for (const [, size] of status.matchAll(/Rss(?:Anon|Shmem):\s+(\d+)/g))
      total.megabytes += Number(size) / 1000;
  }
  return total;
}

/** In a browser of its own, from a page whose pictures have loaded. */
async function measure(name: string, count: number) {
  const browser = await launch();
  const page = await browser.newPage({ viewport: DESKTOP });
  let lost = 0;
  page.on("console", (message) => {
    lost += Number(message.text().includes("Too many active WebGL contexts"));
  });
  await page.goto(addressOf(`bench/wall/${count}.html`));
  // A browser's first context starts its GPU process.
  await page.evaluate(() => void new OffscreenCanvas(1, 1).getContext("webgl2"));
  await page.waitForTimeout(500);
  const bare = await usage(browser);
  const first = await page.evaluate(async (script) => {
    const start = performance.now();
    window.dresser = (await import(script)).default;
    await window.dresser.dress([...document.images]);
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, `./${name}.js`);

  await page.waitForTimeout(REST_MS);
  const dressed = await usage(browser);
  await page.waitForTimeout(REST_MS);
  const rested = await usage(browser);
  await page.evaluate(async (frames) => {
    for (let step = 0; step < frames; step++) await window.dresser.change(step);
  }, FRAMES);
  const moved = await usage(browser);
  await browser.close();
  return {
    "Until all are shown, ms": first,
    "A frame of all, ms of CPU": (moved.ms - rested.ms) / FRAMES,
    "A second at rest, ms of CPU": ((rested.ms - dressed.ms) * 1000) / REST_MS,
    "More memory, MB": dressed.megabytes - bare.megabytes,
    "Contexts lost": lost,
  };
}

export async function compareElements(): Promise<void> {
  for (const count of [1, 100]) {
    heading(count > 1 ? `${count} pictures` : "One picture", ...Object.values(DRESSERS));
    const names = Object.keys(DRESSERS);
    const results = names.map((): Record<string, number>[] => []);
    for (let round = 0; round < ROUNDS; round++)
      for (const [i, name] of names.entries()) results[i]?.push(await measure(name, count));
    for (const title of Object.keys(results[0]?.[0] ?? {}))
      row(title, ...results.map((own) => median(own.map((it) => it[title] ?? 0)).toFixed(1)));
  }
}
