// Frame times against peers.

import type { Page } from "playwright-core";
import { PEERS, WIDTH, type Work } from "./contender";
import { heading, input, LINKS, median, ON_GPU, open, ROUNDS, row } from "./stage";

const BATCHES = 4;
/** Draws for each forced finish, which on a GPU costs as much as a frame. */
const BATCH = ON_GPU ? 20 : 1;
/** Enough for any contender to settle: ours bakes its shaders once it has drawn 30. */
const WARM_UP = 40;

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
      afterglow.page.redraw();
      afterglow.page.draw(performance.now() / 1000);
    };
    window.contender = { gl: afterglow.context.gl, draw };
  });
  return page;
}

interface Timing {
  whole: number;
  /** Before the finish is asked for. */
  main: number;
}

function timeFrames(page: Page, batch: number, batches: number): Promise<Timing[]> {
  return page.evaluate(
    async ([draws, length]) => {
      const { gl, draw } = window.contender;
      // The first is dropped: it pays for the browser's own clear of the canvas.
      const timings = Array.from({ length: length + 1 }, () => {
        const start = performance.now();
        for (let i = 0; i < draws; i++) draw();
        const main = (performance.now() - start) / draws;
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        return { whole: (performance.now() - start) / draws, main };
      });
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      return timings.slice(1);
    },
    [batch, batches] as const,
  );
}

export async function rendererName(): Promise<string> {
  const page = await openPeer("floor", "plain");
  const name = await page.evaluate(() => {
    const { gl } = window.contender;
    return gl.getParameter(
      gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
    );
  });
  await page.close();
  return name;
}

export async function compareFrames(works: Work[]): Promise<void> {
  heading(
    "Work",
    "One copy",
    "Afterglow",
    "postprocessing",
    "PixiJS",
    "Against the best peer",
    "Our main thread",
  );
  for (const work of works) {
    const pages = [await openPeer("floor", work), await openOurs(work)];
    for (const peer of PEERS) pages.push(await openPeer(peer, work));
    for (const page of pages) await timeFrames(page, 1, WARM_UP);
    const timings = pages.map((): Timing[] => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [i, page] of pages.entries())
        timings[i]?.push(...(await timeFrames(page, BATCH, BATCHES)));
    }
    const [floor = 0, ours = 0, ...peers] = timings.map((own) =>
      median(own.map(({ whole }) => whole)),
    );
    row(
      work,
      `${floor.toPrecision(3)} ms`,
      ...[ours, ...peers].map((time) => `${(time / floor).toFixed(2)}×`),
      `${(Math.min(...peers) / ours).toFixed(2)}× as fast`,
      `${median(timings[1]?.map(({ main }) => main) ?? []).toFixed(3)} ms`,
    );
    for (const page of pages) await page.close();
  }
}
