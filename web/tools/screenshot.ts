// Takes the README's picture of the page: screenshot.ts FILE

import { fileURLToPath } from "node:url";
import { launchChromium, serve } from "./browser";

const LOOK =
  "#v=1&scene=vault&fx=pixelate,blocks:320&fx=palette,colors:db32,dither:bayer4&fx=hardware-fade,machine:snes,brightness:0~1@0.3~1@0.7~0&time=2";

const server = await serve(fileURLToPath(new URL("../../build/site", import.meta.url)));
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1296, height: 720 } });
page.setDefaultTimeout(300_000);
await page.goto(`${server.origin}/${LOOK}`);
await page.waitForSelector(".tile");
await page.click("[data-layer='1'] .name");
await page.waitForFunction(() =>
  [...document.querySelectorAll(".tile canvas:not([data-drawn])")].every(
    (tile) => tile.getBoundingClientRect().top > innerHeight,
  ),
);
await page.waitForSelector("html[data-state=ready]");
await page.screenshot({ path: process.argv[2] });
await browser.close();
await server.dispose();
