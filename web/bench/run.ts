// The browser's benchmarks: all of them, or those named. It prints Markdown.

import type { Work } from "./contender";
import { compareFrames } from "./frames";
import { compareLoading, measureConsole } from "./loading";
import { browser, LINKS, server } from "./stage";
import { measureStalls } from "./stalls";

const chosen = process.argv.slice(2);
const isChosen = (name: string): boolean => chosen.length === 0 || chosen.includes(name);

const works = (Object.keys(LINKS) as Work[]).filter(isChosen);
if (works.length) await compareFrames(works);
if (isChosen("loading")) await compareLoading();
if (isChosen("stalls")) await measureStalls();
if (isChosen("console")) await measureConsole();
await browser.close();
await server.dispose();
