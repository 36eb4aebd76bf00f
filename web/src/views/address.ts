// The address bar always holds the link, and going to another fragment or entry applies it.

import type { Engine } from "../engine/engine";
import { clearNotices, warn } from "../notice";
import { isGuest } from "../screen";
import type { Sources } from "../sources/sources";
import { Entries, writeEntry } from "../storage/entries";
import { readFile } from "../storage/files";

/** Often enough for a user, and seldom enough for Safari. */
const PAUSE_MS = 320;

/** Resolves once the page's own link has been applied. */
export async function connectAddress(engine: Engine, sources: Sources): Promise<void> {
  const root = document.documentElement;
  const entries = new Entries(engine);
  let lastWrite = -PAUSE_MS;
  let waiting = false;

  // The place that was last applied or written. Any other is the user's, and about to be applied.
  const place = (): string => `${history.state?.id} ${location.hash}`;
  let known: string | undefined;
  const change = (write: () => void): void => {
    if (place() !== known) return;
    write();
    known = place();
  };

  const wanted = (): string => engine.state.link + (isGuest() ? "&embed=1" : "");
  const writeLink = (): void => {
    waiting = false;
    lastWrite = performance.now();
    if (engine.state.settled && !engine.state.heldLink)
      change(() => writeEntry(history.state, wanted()));
  };
  const follow = (): void => {
    change(() => entries.record());
    if (waiting || !engine.state.settled || engine.state.heldLink || location.hash === wanted())
      return;
    const pause = lastWrite + PAUSE_MS - performance.now();
    waiting = pause > 0;
    if (waiting)
      void engine.busy(new Promise((resume) => setTimeout(resume, pause)).then(writeLink));
    else writeLink();
  };

  let forgetting = false;
  sources.forgetHistory = async () => {
    [known, forgetting] = [undefined, true];
    // The user may go elsewhere meanwhile. Those that are left lose their pictures when they are visited.
    await entries.forget().catch(() => {});
    [known, forgetting] = [place(), false];
    follow();
  };

  let arriving: string | undefined;
  const arrive = async (pageIsNew: boolean): Promise<void> => {
    if (forgetting) return;
    const link = entries.link();
    const here = place();
    if (here === known || here === arriving) return;
    [known, arriving] = [undefined, here];
    const source = await entries.sourceFor(link, pageIsNew);
    const atlas = source?.atlas ? await (await readFile(source.atlas))?.text() : "";
    if (arriving !== here) return;
    root.toggleAttribute("data-embed", /[#&]embed=1(&|$)/i.test(link));
    clearNotices();
    sources.openLink(link, source, atlas);
    if (atlas === undefined) warn("The sheet's JSON was not brought back; open it again.");
    [known, arriving] = [here, undefined];
    follow();
  };

  // Two entries may have the same address, and differ only in their source.
  for (const event of ["popstate", "hashchange"])
    addEventListener(event, () => engine.busy(arrive(false)));
  await arrive(true);
  engine.subscribe(follow);
}
