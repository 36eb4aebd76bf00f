// What pages tell each other about code that may hang. A page leaves a mark while a frame of such
// code is under way, and holds a lock for as long as it lives. So a mark without its lock means
// that the page ended in that frame, and not that another tab or embed is simply running it.

import { forget, freshId, ofBrowser, ofTab, recallAll, remember } from "../preferences";

/** A GPU is lost for other reasons too, so a bar lapses. */
const BAR_MS = 24 * 3600 * 1000;

export interface Mark {
  codes: string[];
  /** Whether the frame has been seen to take too long. */
  late: boolean;
}

/** A mark for the browser outlives the tab, as a first frame's must: it may take all of it down. */
const STORES = { tab: ofTab, browser: ofBrowser };
type Scope = keyof typeof STORES;

const pageId = freshId();
const written: Record<Scope, string> = { tab: "", browser: "" };
let holdsLock = false;

/** Call it well before the first mark. */
export function announcePage(): void {
  if (!holdsLock) navigator.locks?.request(pageId, () => new Promise(() => {})).catch(() => {});
  holdsLock = true;
}

export function leaveMark(scope: Scope, mark: Mark): void {
  const text = mark.codes.length > 0 ? JSON.stringify(mark) : "";
  if (text === written[scope]) return;
  written[scope] = text;
  if (text) remember(`running ${pageId}`, text, STORES[scope]);
  else forget(`running ${pageId}`, STORES[scope]);
}

export function keepBarred(code: string): void {
  remember(`barred ${code}`, String(Date.now()));
}

export function liftBar(code: string): void {
  forget(`barred ${code}`);
}

/** Where there are no locks to ask, every page counts as alive. */
async function isAlive(page: string): Promise<boolean> {
  const locks = await navigator.locks?.query().catch(() => {});
  return locks?.held?.some(({ name }) => name === page) ?? true;
}

/** The codes that a page which is starting must not run. */
export async function suspects(): Promise<string[]> {
  const passing: string[] = [];
  for (const store of Object.values(STORES)) {
    for (const [page, text] of recallAll("running ", store)) {
      const { codes, late }: Mark = JSON.parse(text);
      const alive = await isAlive(page);
      if (late) passing.push(...codes);
      if (!alive) codes.forEach(keepBarred);
      // A copy of a tab has a copy of its marks, which their page cannot take back.
      if (!alive || store === STORES.tab || !navigator.locks) forget(`running ${page}`, store);
    }
  }
  for (const [code, since] of recallAll("barred "))
    if (Date.now() - Number(since) > BAR_MS) liftBar(code);
  return [...passing, ...recallAll("barred ").map(([code]) => code)];
}
