// Draws the gallery's thumbnails: only those in view, one at a time, and after the picture itself.

import type { Pixels } from "built/page.js";
import { element, messageOf, paint } from "../dom";
import type { Engine } from "../engine/engine";
import type { Result } from "../engine/module";
import { warn } from "../notice";

/** In CSS pixels; styles/gallery.css gives tiles the same shape. */
const WIDTH = 140;
const HEIGHT = 92;

interface Subject {
  link: string;
  ownScene: boolean;
  /** The state's `thumbnails` when it was drawn. */
  drawnFor?: string;
}

export class Thumbnails {
  private readonly subjects = new WeakMap<Element, Subject>();
  private readonly inView = new Set<HTMLCanvasElement>();
  private working = false;
  private warned = false;
  private readonly observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      this.inView[isIntersecting ? "add" : "delete"](target as HTMLCanvasElement);
    }
    void this.work();
  });

  constructor(private readonly engine: Engine) {
    engine.subscribe(() => void this.work());
  }

  /** Shows the link's stack on the current source, or with `ownScene` its scene alone. */
  add(link: string, ownScene = false): HTMLCanvasElement {
    const canvas = element("canvas", { width: 1, height: 1, "aria-hidden": "true" });
    this.subjects.set(canvas, { link, ownScene });
    this.observer.observe(canvas);
    return canvas;
  }

  /** Blank tiles are better than false ones. The reason is given once. */
  private readable(): boolean {
    try {
      this.engine.context.checkReadBack();
      return true;
    } catch (error) {
      if (!this.warned) warn(`Thumbnails and exports are off: ${messageOf(error)}`);
      this.warned = true;
      return false;
    }
  }

  private stale(): [HTMLCanvasElement, Subject] | undefined {
    for (const canvas of this.inView) {
      const subject = this.subjects.get(canvas);
      const fresh = subject?.ownScene
        ? subject.drawnFor !== undefined
        : subject?.drawnFor === this.engine.state.thumbnails;
      if (subject && !fresh) return [canvas, subject];
    }
    return undefined;
  }

  private async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    const { engine } = this;
    while (this.stale()) {
      await engine.drawn();
      await new Promise((resume) => setTimeout(resume));
      const next = engine.state.settled && this.stale();
      if (!next) continue;
      const [canvas, subject] = next;
      subject.drawnFor = engine.state.thumbnails;
      if (!this.readable()) continue;
      const ratio = Math.min(Math.ceil(devicePixelRatio), 2);
      const drawn = await engine.context.survive<Result<Pixels>>((reply) =>
        engine.page.thumbnail(
          subject.link,
          subject.ownScene,
          { width: WIDTH * ratio, height: HEIGHT * ratio },
          reply,
        ),
      );
      if ("value" in drawn) paint(canvas, drawn.value);
      canvas.dataset.drawn = "";
    }
    this.working = false;
  }
}
