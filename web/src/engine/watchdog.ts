// Code that is not ours can hang the GPU, or the whole page. Whatever was running then is barred,
// and stays so until the user turns it on again, or for a day.

import { warn } from "../notice";
import { announcePage, keepBarred, leaveMark, liftBar, suspects } from "../storage/suspects";
import type { Engine } from "./engine";
import type { Effect } from "./state";

const POLL_MS = 100;
/** A frame that is this late when the page is left is why it was left. */
const LATE_POLLS = 20;
const HUNG_POLLS = 150;

class Watchdog {
  /** Of the oldest frame that the GPU has not been seen to finish. */
  private fence: WebGLSync | null = null;
  private polls = 0;
  private drawnSince = false;
  private marked: Effect[] = [];
  /** The codes of which the GPU has finished a frame. */
  private readonly tried = new Set<string>();
  private barred: string[] = [];
  private told = "";

  constructor(private readonly engine: Engine) {}

  private get foreign(): Effect[] {
    return this.engine.state.stack.filter(({ origin, off }) => origin !== "built_in" && !off);
  }

  follow(): void {
    const { barred, stack } = this.engine.state;
    for (const code of this.barred) if (!barred.includes(code)) liftBar(code);
    this.barred = barred;
    if (this.foreign.length > 0) announcePage();
    this.tellOf(stack.filter(({ code }) => barred.includes(code)));
  }

  /** The mark is set before a frame, since no script may run after it. */
  drawing(): void {
    this.mark(this.foreign);
  }

  drawn(): void {
    if (this.marked.length === 0) return;
    this.drawnSince = true;
    if (!this.fence) this.setFence();
  }

  lost(): void {
    // A browser also takes the GPU from a page that is out of sight.
    const busy = this.marked.length > 0;
    if (!document.hidden)
      this.bar(this.foreign.filter(({ origin }) => origin === "carried" || busy));
    this.fence = null;
    this.mark([]);
  }

  leave(): void {
    if (!this.late) this.mark([]);
  }

  private get late(): boolean {
    return this.fence !== null && this.polls >= LATE_POLLS;
  }

  private mark(effects: Effect[]): void {
    const { late } = this;
    const untried = effects.filter(
      ({ origin, code }) => origin === "carried" && !this.tried.has(code),
    );
    this.marked = effects;
    leaveMark("tab", { codes: effects.map(({ code }) => code), late });
    leaveMark("browser", { codes: untried.map(({ code }) => code), late });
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
        if (++this.polls === LATE_POLLS) this.mark(this.marked);
        // A preset is the user's own, and a large one is slow to start without a GPU.
        if (this.polls === HUNG_POLLS)
          this.bar(this.foreign.filter(({ origin }) => origin === "carried"));
        setTimeout(poll, POLL_MS);
        return;
      }
      gl.deleteSync(fence);
      this.fence = null;
      for (const { code } of drawn) this.tried.add(code);
      this.mark(this.drawnSince ? this.marked : []);
      if (this.drawnSince) this.setFence();
    };
    setTimeout(poll, POLL_MS);
  }

  /** The engine's state does not come while the GPU is away, so this cannot wait for it. */
  private bar(effects: Effect[]): void {
    if (effects.length === 0) return;
    const codes = effects.map(({ code }) => code);
    codes.forEach(keepBarred);
    this.tellOf(effects);
    for (const code of codes) this.engine.command("bar", code);
  }

  private tellOf(effects: Effect[]): void {
    const codes = effects.map(({ code }) => code);
    if (codes.length > 0 && codes.join() !== this.told) {
      const titles = effects.map(({ title }) => title).join(", ");
      warn(`${titles} was bypassed, since it hung or lost the GPU.`, {
        label: "Run it again",
        accept: () => {
          for (const [index, { code }] of this.engine.state.stack.entries())
            if (codes.includes(code)) this.engine.command("bypassEffect", index, false);
        },
      });
    }
    this.told = codes.join();
  }
}

/** Call it before any link is opened. */
export async function connectWatchdog(engine: Engine): Promise<void> {
  for (const code of await suspects()) engine.command("bar", code);
  const watchdog = new Watchdog(engine);
  engine.subscribe(() => watchdog.follow());
  engine.beforeFrame = () => watchdog.drawing();
  engine.onFrame(() => watchdog.drawn());
  engine.context.canvas.addEventListener("webglcontextlost", () => watchdog.lost());
  addEventListener("pagehide", () => watchdog.leave());
  document.addEventListener("visibilitychange", () => document.hidden && watchdog.leave());
}
