// How long the main thread is held, outside the GL driver, by what a user does with a large photo.

import type { Page } from "playwright-core";
import { DESKTOP, heading, median, open, photo, ROUNDS, row } from "./stage";

/**
 * The longest task, less the time that it spent inside WebGL calls. The browser tells only of those
 * that last 50 ms in all. A gap between timers would not do: after input they wait for the next frame.
 */
function watchMainThread(): void {
  const calls: { start: number; length: number }[] = [];
  const gl = WebGL2RenderingContext.prototype as unknown as Record<
    string,
    (...words: unknown[]) => unknown
  >;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(gl))) {
    if (typeof value !== "function") continue;
    gl[name] = function (...words) {
      const start = performance.now();
      const result = value.apply(this, words);
      const length = performance.now() - start;
      if (length > 0) calls.push({ start, length });
      return result;
    };
  }
  new PerformanceObserver((tasks) => {
    const { dataset } = document.documentElement;
    for (const { startTime, duration } of tasks.getEntries()) {
      const inDriver = calls
        .filter(({ start }) => start >= startTime && start < startTime + duration)
        .reduce((sum, { length }) => sum + length, 0);
      dataset.longest = String(Math.max(Number(dataset.longest ?? 0), duration - inDriver));
    }
  }).observe({ type: "longtask" });
}

/** Until the look is drawn and its colours are counted. */
async function settle(page: Page): Promise<void> {
  await page.waitForFunction(
    () => document.documentElement.dataset.state === "ready" && afterglow.state.result?.colors,
  );
}

async function dragSlider(page: Page): Promise<void> {
  await page.evaluate(() => afterglow.command("openLink", "#v=1&fx=adjust"));
  await settle(page);
  const { x, y, width, height } = await page.evaluate(() => {
    const canvas = afterglow.context.canvas.getBoundingClientRect();
    const slider = afterglow.page.landmarks().contrast;
    if (!slider) throw new Error("the inspector has no contrast");
    return { ...slider, x: canvas.x + slider.x, y: canvas.y + slider.y };
  });
  await page.mouse.move(x + 0.3 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.8 * width, y + height / 2, { steps: 6 });
  await page.mouse.up();
  await page.waitForFunction(() => afterglow.state.link.includes("contrast:"));
}

async function scrollGallery(page: Page): Promise<void> {
  for (const look of ["snes-screen", "camcorder", "iris"]) {
    await page.locator(`[data-look=${look}]`).scrollIntoViewIfNeeded();
    await page.waitForSelector(`[data-look=${look}] canvas[data-drawn]`);
  }
}

export async function measureStalls(): Promise<void> {
  const deeds: Record<string, (page: Page) => Promise<void>> = {
    "Opening it": async (page) => {
      await page.setInputFiles("#open", photo);
      await page.waitForFunction(() => afterglow.state.result?.width === 4000);
    },
    "Clicking three looks": async (page) => {
      for (const look of ["pixel-art", "four-greens", "afterglow"]) {
        await page.click(`[data-look=${look}]`);
        await settle(page);
      }
    },
    "Dragging a slider at full size": dragSlider,
    "Scrolling the gallery": scrollGallery,
  };
  const stalls = new Map(Object.keys(deeds).map((title): [string, number[]] => [title, []]));
  for (let round = 0; round < Math.min(ROUNDS, 5); round++) {
    const page = await open("site/#v=1&fx=grayscale", watchMainThread, DESKTOP);
    await settle(page);
    for (const [title, deed] of Object.entries(deeds)) {
      await page.evaluate(() => delete document.documentElement.dataset.longest);
      await deed(page);
      await settle(page);
      await page.evaluate(() => new Promise((done) => requestIdleCallback(done)));
      stalls.get(title)?.push(Number(await page.getAttribute("html", "data-longest")));
    }
    await page.close();
  }
  heading("With a 12-megapixel photo", "Longest task outside GL", "In the worst round");
  for (const [title, times] of stalls)
    row(title, ...[median(times), Math.max(...times)].map((time) => `${time.toFixed(0)} ms`));
}
