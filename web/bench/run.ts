// The browser benchmark: frame times against peers, and loading. It prints Markdown.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import type { Page } from "playwright-core";
import type { Engine } from "../src/engine/engine";
import { launchChromium, serve } from "../tools/browser";
import { HEIGHT, WIDTH, type Work } from "./contender";

declare const afterglow: Engine;

const ROUNDS = Number(process.env.ROUNDS ?? 9);
const FRAMES = 4;
const PLAIN = "fx=grayscale&fx=posterize&fx=vignette&fx=scanlines";
const LINKS: Record<Work, string> = {
  grayscale: "fx=grayscale",
  pixelated: `fx=pixelate,size:4&${PLAIN}`,
  plain: PLAIN,
  bloom: "fx=bloom",
};
const PEERS = ["postprocessing", "pixi"];

const root = fileURLToPath(new URL("../../build", import.meta.url));
const folder = join(root, "bench");
const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);

function heading(...cells: string[]): void {
  console.log();
  row(...cells);
  row(...cells.map(() => "---"));
}

function render(name: string, size: string): string {
  execFileSync(join(root, "native/afterglow"), [
    "render",
    "scene:lagoon",
    "--size",
    size,
    "--fx",
    "grain",
    "-o",
    join(folder, name),
  ]);
  return join(folder, name);
}

for (const name of ["floor", ...PEERS]) {
  await build({
    entryPoints: [`bench/${name}.ts`],
    outdir: folder,
    bundle: true,
    minify: true,
    format: "esm",
  });
  writeFileSync(
    join(folder, `${name}.html`),
    `<!doctype html><body><script type="module" src="${name}.js"></script>`,
  );
}
const input = render("input.png", `${WIDTH}x${HEIGHT}`);
const server = await serve(root);
const browser = await launchChromium();

async function open(
  path: string,
  prepare?: () => void,
  viewport = { width: WIDTH, height: HEIGHT },
): Promise<Page> {
  const page = await browser.newPage({
    viewport,
    serviceWorkers: "block",
    reducedMotion: "reduce",
  });
  page.setDefaultTimeout(300_000);
  // tsx wraps named functions in a call to this.
  await page.addInitScript("window.__name = (f) => f");
  if (prepare) await page.addInitScript(prepare);
  await page.goto(`${server.origin}/${path}`);
  return page;
}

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

async function compareFrames(works: Work[]): Promise<void> {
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

/** Notes the end of the first frame that reaches our canvas. */
function watchFirstFrame(): void {
  const { drawElements } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawElements = function (...words) {
    drawElements.apply(this, words);
    if (window.firstFrame || this.getParameter(this.FRAMEBUFFER_BINDING)) return;
    this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
    window.firstFrame = performance.now();
  };
}

async function compareLoading(): Promise<void> {
  const paths = ["bench/postprocessing.html#pixelated", "site/", `site/#v=1&${LINKS.pixelated}`];
  const times = paths.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, path] of paths.entries()) {
      const page = await open(path, watchFirstFrame, { width: 1440, height: 900 });
      times[i]?.push(await (await page.waitForFunction(() => window.firstFrame)).jsonValue());
      await page.close();
    }
  }
  const [peer = 0, scene = 0, stack = 0] = times.map(median);
  const against = (ours: number): string => `${ours.toFixed(0)} ms: ${(ours / peer).toFixed(2)}×`;
  // All but the worker, the muxer, the archiver, the icons and the link preview.
  const needed = readdirSync(join(root, "site")).filter((name) =>
    /^(index|main|site|page|inter)\b/.test(name),
  );
  const main = readFileSync(
    join(root, "site", needed.find((name) => name.startsWith("main")) ?? ""),
    "utf8",
  );
  needed.push(
    ...[...main.matchAll(/(?:from|import)"\.\/([^"]+)"/g)].map((match) => match[1] ?? ""),
  );
  const bytes = needed.reduce(
    (sum, name) => sum + gzipSync(readFileSync(join(root, "site", name)), { level: 9 }).length,
    0,
  );
  heading("Loading", "Measured");
  row("What the first frame needs, gzipped", `${(bytes / 1000).toFixed(0)} kB`);
  row("First frame of the postprocessing page", `${peer.toFixed(0)} ms`);
  row("First frame of a link to the same stack", against(stack));
  row("First frame of the opening look, a 3D scene", against(scene));
}

/** The longest gap between timers, less the time that it spent inside WebGL calls. */
function watchMainThread(): void {
  let inDriver = 0;
  const gl = WebGL2RenderingContext.prototype as unknown as Record<
    string,
    (...words: unknown[]) => unknown
  >;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(gl))) {
    if (typeof value !== "function") continue;
    gl[name] = function (...words) {
      const start = performance.now();
      const result = value.apply(this, words);
      inDriver += performance.now() - start;
      return result;
    };
  }
  let last = performance.now();
  setInterval(() => {
    const { dataset } = document.documentElement;
    dataset.longest = String(
      Math.max(Number(dataset.longest ?? 0), performance.now() - last - inDriver),
    );
    [last, inDriver] = [performance.now(), 0];
  }, 1);
}

async function measureOpening(): Promise<void> {
  const photo = render("large.png", "4000x3000");
  const stalls: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await open("site/#v=1&fx=grayscale&embed=1", watchMainThread, {
      width: 1440,
      height: 900,
    });
    await page.waitForFunction(() => "afterglow" in window && afterglow.state.result?.colors);
    await page.evaluate(() => delete document.documentElement.dataset.longest);
    await page.setInputFiles("#open", photo);
    await page.waitForFunction(
      () => afterglow.state.result?.width === 4000 && afterglow.state.result.colors,
    );
    stalls.push(Number(await page.getAttribute("html", "data-longest")));
    await page.close();
  }
  row(
    "Longest stall while a 12-megapixel picture opens, outside GL",
    `${median(stalls).toFixed(0)} ms`,
  );
}

/** From a link to the SNES, with the shaders and the worker warmed by another machine. */
async function measureConsole(): Promise<void> {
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

const chosen = process.argv.slice(2);
const works = (Object.keys(LINKS) as Work[]).filter(
  (work) => chosen.length === 0 || chosen.includes(work),
);
if (works.length) await compareFrames(works);
if (chosen.length === 0 || chosen.includes("loading")) {
  await compareLoading();
  await measureOpening();
}
if (chosen.length === 0 || chosen.includes("console")) await measureConsole();
await browser.close();
await server.dispose();
