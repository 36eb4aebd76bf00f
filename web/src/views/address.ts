// The address bar always holds the link, and changing its fragment applies it.

import type { Engine } from "../engine/engine";
import { clearNotices } from "../notice";
import type { Sources } from "../sources/sources";

/** Safari throws if the address is replaced more than 100 times in 30 seconds. */
const PAUSE_MS = 320;

export function connectAddress(engine: Engine, sources: Sources): void {
  const root = document.documentElement;
  let lastWrite = -PAUSE_MS;
  let waiting = false;

  const wanted = (): string => engine.state.link + ("embed" in root.dataset ? "&embed=1" : "");
  // The fragment that was last read or written. Any other is the user's, and about to be applied.
  let known = "";
  const write = (): void => {
    waiting = false;
    if (location.hash !== known) return;
    lastWrite = performance.now();
    history.replaceState(null, "", wanted());
    known = location.hash;
  };
  const follow = (): void => {
    if (waiting || location.hash === wanted()) return;
    const pause = lastWrite + PAUSE_MS - performance.now();
    waiting = pause > 0;
    if (waiting) void engine.busy(new Promise((resume) => setTimeout(resume, pause)).then(write));
    else write();
  };
  const read = (): string => {
    known = location.hash;
    root.toggleAttribute("data-embed", /[#&]embed=1(&|$)/i.test(known));
    return known;
  };

  engine.command("look", "open", read());
  engine.subscribe((state) => state.settled && follow());
  addEventListener("hashchange", () => {
    clearNotices();
    sources.openLink(read());
    if (engine.state.settled) follow();
  });
}
