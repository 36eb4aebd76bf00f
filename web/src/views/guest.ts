// An embed rests while it is out of sight, and links to the full page.

import { byId } from "../dom";
import type { Engine } from "../engine/engine";
import { isGuest } from "../screen";

function restOutOfSight(engine: Engine): void {
  let seen = true;
  let resting = false;
  const follow = (): void => {
    if (!seen && isGuest() && engine.state.playing) {
      resting = true;
      engine.command("hold");
    } else if (seen && resting) {
      resting = false;
      engine.command("play");
    }
  };
  new IntersectionObserver((entries) => {
    seen = entries.at(-1)?.isIntersecting ?? true;
    follow();
  }).observe(engine.context.canvas);
  // A new link may start it again.
  addEventListener("hashchange", follow);
}

export function connectGuest(engine: Engine): void {
  restOutOfSight(engine);
  const link = byId<HTMLAnchorElement>("full-page");
  const aim = (): void => {
    link.href = location.href.replace(/([#&])embed=1(&|$)/i, "$1").replace(/&$/, "");
  };
  // Nothing tells of the address being rewritten, so it is read as the link is about to be used.
  for (const type of ["pointerenter", "focus", "click"]) link.addEventListener(type, aim);
  aim();
}
