// The browser's benchmarks: all of them, or those named. It prints Markdown.

import { measureClicks } from "./clicks";
import type { Work } from "./contender";
import { compareElements } from "./elements";
import { compareFrames, rendererName } from "./frames";
import { compareLoading, measureConsole } from "./loading";
import { browser, LINKS, ON_GPU, server } from "./stage";
import { measureStalls } from "./stalls";

const chosen = process.argv.slice(2);
const isChosen = (name: string): boolean => chosen.length === 0 || chosen.includes(name);

const renderer = await rendererName();
console.log(`Chromium ${browser.version()} on ${renderer}`);
if (ON_GPU && /swiftshader|llvmpipe/i.test(renderer))
  throw new Error("Chromium has found no GPU; set ANGLE to another back end, such as vulkan");

const works = (Object.keys(LINKS) as Work[]).filter(isChosen);
if (works.length) await compareFrames(works);
if (isChosen("loading")) await compareLoading();
if (isChosen("clicks")) await measureClicks();
if (isChosen("stalls")) await measureStalls();
if (isChosen("console")) await measureConsole();
if (isChosen("element")) await compareElements();
await browser.close();
server.close();
