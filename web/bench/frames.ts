// Frame times against peers.

import type { Page } from "playwright-core";
import { WIDTH, type Work } from "./contender";
import { heading, input, LINKS, median, open, PEERS, ROUNDS, row } from "./stage";

const FRAMES = 4;

async function openPeer(name: string, work: Work): Promise<Page> {
  const page = await open(`bench/${name}.html#${work}`);
  await page.waitForFunction(() => window.contender);
  return page;
}

/** The real page, showing the picture at 1:1. Each frame forgets every cached pass. */
async function openOurs(work: Work): Promise<Page> {
  const page = await open(`site/#v=1&${LINKS[work]}&embed=1`);
  await page.setInputFiles("#open", input);
  await page.waitForFunction(
    (width) =>
      window.document.documentElement.dataset.state === "ready" &&
      afterglow.state.result?.width === width &&
      afterglow.state.result.colors,
    WIDTH,
  );
  await page.evaluate(() => {
    const draw = (): void => {
      afterglow.page.command(["view", "redraw"]);
      afterglow.page.draw(performance.now() / 1000);
    };
    window.contender = { gl: afterglow.context.gl, draw };
  });
  return page;
}

function timeFrames(page: Page): Promise<number[]> {
  return page
    .evaluate((frames) => {
      const { gl, draw } = window.contender;
      // The first is dropped: it pays for the browser's own clear of the canvas.
      return Array.from({ length: frames + 1 }, () => {
        const start = performance.now();
        draw();
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        return performance.now() - start;
      }).slice(1);
    }, FRAMES)
    .finally(() =>
      page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      ),
    );
}

export async function compareFrames(works: Work[]): Promise<void> {
  heading("Work", "Floor", "Afterglow", "postprocessing", "PixiJS", "Against the best peer");
  for (const work of works) {
    const pages = [await openPeer("floor", work), await openOurs(work)];
    for (const peer of PEERS) pages.push(await openPeer(peer, work));
    const times = pages.map((): number[] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [i, page] of pages.entries()) times[i]?.push(...(await timeFrames(page)));
    }
    const [floor = 0, ours = 0, ...peers] = times.map(median);
    row(
      work,
      `${floor.toFixed(1)} ms`,
      ...[ours, ...peers].map((time) => `${(time / floor).toFixed(2)}×`),
      `${(Math.min(...peers) / ours).toFixed(2)}× as fast`,
    );
    for (const page of pages) await page.close();
  }
}
