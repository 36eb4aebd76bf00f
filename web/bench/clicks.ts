// From a click on a look to its frame.

import { DESKTOP, heading, input, median, open, row } from "./stage";

interface Click {
  id: string;
  /** Until its final frame can be read. */
  ms: number;
  isConsole: boolean;
}

/** Each look once, in the gallery's order, so that each links the shaders that are new to the page. */
async function clickEach(): Promise<Click[]> {
  const clicks: Click[] = [];
  const { gl } = afterglow.context;
  for (const { id, link } of afterglow.catalogue.looks) {
    if (link.includes("picture=")) continue;
    const start = performance.now();
    afterglow.command("adoptLink", link);
    await afterglow.drawn();
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    clicks.push({ id, ms: performance.now() - start, isConsole: link.includes("fx=console") });
    await new Promise((rested) => setTimeout(rested, 150));
  }
  return clicks;
}

export async function measureClicks(): Promise<void> {
  const page = await open("site/#v=1&fx=grayscale", undefined, DESKTOP);
  await page.waitForSelector("html[data-state=ready]");
  await page.setInputFiles("#open", input);
  await page.waitForFunction(() => afterglow.state.picture && afterglow.state.settled);
  await page.waitForTimeout(3000);
  const clicks = await page.evaluate(clickEach);
  await page.close();

  heading("From a click, on a 1080p picture", "Looks", "Median", "Slowest");
  for (const [title, isConsole] of [
    ["A look", false],
    ["A console", true],
  ] as const) {
    const own = clicks
      .filter((click) => click.isConsole === isConsole)
      .toSorted((a, b) => b.ms - a.ms);
    row(
      title,
      String(own.length),
      `${median(own.map(({ ms }) => ms)).toFixed(0)} ms`,
      own
        .slice(0, 3)
        .map(({ id, ms }) => `\`${id}\` ${ms.toFixed(0)} ms`)
        .join(", "),
    );
  }
}
