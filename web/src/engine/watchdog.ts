// Code that is not ours can hang the GPU, or the whole page. Whatever was running then is barred,
// and stays so until the user turns it on again.

import { warn } from "../notice";
import { recall, remember } from "../preferences";
import type { Engine } from "./engine";
import type { Effect } from "./state";

const POLL_MS = 100;
/** A frame that is this late when the page is left is why it was left. */
const LATE_POLLS = 20;
const HUNG_POLLS = 150;

const session = (): Storage => sessionStorage;
const codesIn = (text: string | null): string[] => text?.match(/\d+/g) ?? [];

class Watchdog {
  /** Of the oldest frame that the GPU has not been seen to finish. */
  private fence: WebGLSync | null = null;
  private polls = 0;
  private drawnSince = false;
  private marked = "";
  private untried = "";
  /** The codes of which the GPU has finished a frame. */
  private readonly tried = new Set<string>();
  private barred: string;
  private told = "";

  constructor(private readonly engine: Engine) {
    const known = [recall("barred"), recall("untried"), recall("running", session)];
    for (const code of known.flatMap(codesIn)) engine.command("look", "bar", code);
    remember("running", "", session);
    remember("untried", "");
    this.barred = recall("barred") ?? "";
  }

  private get foreign(): Effect[] {
    return this.engine.state.stack.filter(({ origin, off }) => origin !== "built-in" && !off);
  }

  /** The mark is set before a frame, since no script may run after it. */
  follow(): void {
    const { barred, stack, settled } = this.engine.state;
    if (this.barred !== barred.join()) remember("barred", barred.join());
    this.barred = barred.join();
    if (!settled || this.marked) this.mark(this.foreign);
    this.tellOf(stack.filter(({ code }) => barred.includes(code)));
  }

  drawn(): void {
    if (this.foreign.length === 0) return;
    this.mark(this.foreign);
    this.drawnSince = true;
    if (!this.fence) this.setFence();
  }

  lost(): void {
    // A browser also takes the GPU from a page that is out of sight.
    const suspects = this.foreign.filter(({ origin }) => origin === "carried" || this.marked);
    if (!document.hidden) this.bar(suspects);
    this.fence = null;
    this.mark([]);
  }

  leave(): void {
    if (!this.fence || this.polls < LATE_POLLS) this.mark([]);
  }

  private mark(effects: Effect[]): void {
    const codes = effects.map(({ code }) => code).join();
    if (codes !== this.marked) remember("running", codes, session);
    this.marked = codes;
    // A hang may take the whole browser, so the mark of a first frame outlives the tab.
    const untried = effects
      .filter(({ origin, code }) => origin === "carried" && !this.tried.has(code))
      .map(({ code }) => code)
      .join();
    if (untried !== this.untried) remember("untried", untried);
    this.untried = untried;
  }

  private setFence(): void {
    const { gl } = this.engine.context;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    [this.fence, this.polls, this.drawnSince] = [fence, 0, false];
    const drawn = this.engine.state.settled ? this.foreign : [];
    const poll = (): void => {
      if (!fence || this.fence !== fence) return;
      if (gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED) {
        // A preset is the user's own, and a large one is slow to start without a GPU.
        if (++this.polls === HUNG_POLLS)
          this.bar(this.foreign.filter(({ origin }) => origin === "carried"));
        setTimeout(poll, POLL_MS);
        return;
      }
      gl.deleteSync(fence);
      this.fence = null;
      for (const { code } of drawn) this.tried.add(code);
      if (this.drawnSince) this.setFence();
      else this.mark([]);
    };
    setTimeout(poll, POLL_MS);
  }

  /** The engine's state does not come while the GPU is away, so this cannot wait for it. */
  private bar(effects: Effect[]): void {
    if (effects.length === 0) return;
    const codes = effects.map(({ code }) => code);
    remember("barred", [...this.engine.state.barred, ...codes].join());
    this.tellOf(effects);
    for (const code of codes) this.engine.command("look", "bar", code);
  }

  private tellOf(effects: Effect[]): void {
    const codes = effects.map(({ code }) => code);
    if (codes.length > 0 && codes.join() !== this.told) {
      const titles = effects.map(({ title }) => title).join(", ");
      warn(`${titles} was bypassed, since it hung or lost the GPU.`, {
        label: "Run it again",
        accept: () => {
          for (const [index, { code }] of this.engine.state.stack.entries())
            if (codes.includes(code)) this.engine.command("stack", "bypass", index, 0);
        },
      });
    }
    this.told = codes.join();
  }
}

/** Call it before any link is opened. */
export function connectWatchdog(engine: Engine): void {
  const watchdog = new Watchdog(engine);
  engine.subscribe(() => watchdog.follow());
  engine.onFrame(() => watchdog.drawn());
  engine.context.canvas.addEventListener("webglcontextlost", () => watchdog.lost());
  addEventListener("pagehide", () => watchdog.leave());
  document.addEventListener("visibilitychange", () => document.hidden && watchdog.leave());
}
