// <afterglow-look>: its attributes, and what a script can call. package/index.d.ts explains each.

import { Motion } from "./motion";
import type * as Public from "./package/index.d.ts";
import { View } from "./view";

const REFLECTED = ["look", "link", "trigger", "follow"] as const;
const ACTIONS = ["fire", "fireBack", "setPicture", "setWords"] as const;
const Base = globalThis.HTMLElement ?? Object;

export class AfterglowLook extends Base implements Public.AfterglowLook {
  static observedAttributes = [...REFLECTED, "time", "allow-code", "keep-pixels"];

  declare look: Public.AfterglowLook["look"];
  declare link: Public.AfterglowLook["link"];
  declare trigger: Public.AfterglowLook["trigger"];
  declare follow: Public.AfterglowLook["follow"];
  declare fire: Public.AfterglowLook["fire"];
  declare fireBack: Public.AfterglowLook["fireBack"];
  declare setPicture: Public.AfterglowLook["setPicture"];
  declare setWords: Public.AfterglowLook["setWords"];

  readonly #motion = new Motion(this, () => this.#view.redraw());
  readonly #view: View = new View(this, this.#motion);

  static {
    for (const name of ACTIONS) {
      AfterglowLook.prototype[name] = function (
        this: AfterglowLook,
        effect: string,
        argument: unknown,
      ) {
        return this.#act(name, effect, argument) as never;
      };
    }
    for (const name of REFLECTED) {
      Object.defineProperty(AfterglowLook.prototype, name, {
        get(this: AfterglowLook) {
          return this.getAttribute(name);
        },
        set(this: AfterglowLook, value: string | null) {
          this.#reflect(name, value);
        },
      });
    }
  }

  connectedCallback(): void {
    this.#view.connect();
  }

  disconnectedCallback(): void {
    this.#view.disconnect();
  }

  attributeChangedCallback(name: string): void {
    if (name === "time" || name === "trigger") this.#motion.rewind();
    this.#view.refreshSoon();
  }

  get ready(): Promise<void> {
    return this.#view.ready;
  }

  get time(): number {
    return this.#motion.time;
  }

  set time(seconds: number | string | null) {
    this.#reflect("time", seconds);
  }

  get values(): Public.Values {
    return this.#motion.values;
  }

  set values(values: Public.Values) {
    this.#motion.override(values);
  }

  play(): void {
    this.#motion.play(true);
  }

  pause(): void {
    this.#motion.play(false);
  }

  async playOnce(): Promise<boolean> {
    await this.ready;
    return this.#motion.playOnce();
  }

  async fade(to: number, seconds = 1): Promise<boolean> {
    await this.ready;
    return this.#motion.act((playback) => playback.fade(to, seconds), seconds);
  }

  fadeIn(seconds?: number): Promise<boolean> {
    return this.fade(1, seconds);
  }

  fadeOut(seconds?: number): Promise<boolean> {
    return this.fade(0, seconds);
  }

  /** Few pages need these, so their code comes on first use. */
  async #act(name: (typeof ACTIONS)[number], effect: string, argument: unknown): Promise<unknown> {
    const [{ actionsOn }] = await Promise.all([import("./actions.js"), this.ready]);
    const seconds = typeof argument === "number" ? argument : 1;
    return this.#motion.act(
      (...look) => actionsOn(...look)[name](effect, argument as never),
      seconds,
    );
  }

  #reflect(name: string, value: unknown): void {
    if (value === null || value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }
}
