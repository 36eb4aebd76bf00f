// The mouse and fingers on the canvas. ImGui knows only a mouse, so it hears of a finger once that
// has turned out to tap or to drag, and never of one that scrolls or pinches.

import type { Point } from "built/page.js";
import { coarse, isGuest } from "../screen";
import { courseOf, isFinger } from "../swipe";
import type { Engine } from "./engine";

const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;
/** A flung list loses all but 1/e of its speed in this time. */
const GLIDE_MS = 300;
/** In CSS pixels a millisecond. */
const SLOWEST_GLIDE = 0.1;
/** A finger that has rested this long flings nothing. */
const REST_MS = 80;
const DOUBLE_CLICK_MS = 350;

type Gesture =
  | { kind: "none" | "press" | "pinch" | "host's" }
  | { kind: "undecided"; start: PointerEvent; at: Point }
  | { kind: "scroll"; at: Point; last: PointerEvent; speed: number };

const pointOf = (event: MouseEvent): Point => ({ x: event.offsetX, y: event.offsetY });

class Pointers {
  readonly held = new Map<number, Point>();
  private gesture: Gesture = { kind: "none" };
  private gliding = false;
  private lastPress = -DOUBLE_CLICK_MS;

  constructor(private readonly engine: Engine) {}

  down(event: PointerEvent): void {
    this.gliding = false;
    this.held.set(event.pointerId, pointOf(event));
    if (this.held.size > 1) {
      this.abandon();
      this.gesture = { kind: "pinch" };
    } else if (isFinger(event)) {
      this.gesture = { kind: "undecided", start: event, at: pointOf(event) };
    } else {
      this.press(event, pointOf(event));
    }
  }

  move(event: PointerEvent): void {
    const before = this.spread();
    if (this.held.has(event.pointerId)) this.held.set(event.pointerId, pointOf(event));
    else if (this.held.size > 0) return;
    this.decide(event);
    const { gesture, engine } = this;
    const after = this.spread();
    if (gesture.kind === "none" || gesture.kind === "press") {
      this.point(event);
    } else if (gesture.kind === "scroll") {
      const distance = gesture.last.clientY - event.clientY;
      const elapsed = Math.max(event.timeStamp - gesture.last.timeStamp, 4);
      Object.assign(gesture, { last: event, speed: (gesture.speed + distance / elapsed) / 2 });
      this.scroll(gesture.at, distance);
    } else if (before && after && !isGuest()) {
      const ratio = devicePixelRatio;
      engine.command("pinch", after.gap / before.gap, { x: after.x * ratio, y: after.y * ratio });
      engine.command("pan", { x: (after.x - before.x) * ratio, y: (after.y - before.y) * ratio });
    }
  }

  lift(event: PointerEvent): void {
    if (!this.held.delete(event.pointerId)) return;
    const { gesture, engine } = this;
    if (gesture.kind === "pinch" || event.type === "pointercancel") {
      this.abandon();
      engine.command("endGesture");
    } else if (gesture.kind === "scroll") {
      if (event.timeStamp - gesture.last.timeStamp < REST_MS)
        void engine.busy(this.glide(gesture.at, gesture.speed));
    } else if (gesture.kind !== "host's") {
      if (gesture.kind === "undecided") this.press(gesture.start, gesture.at);
      else this.point(event);
      this.release();
    }
    if (this.held.size === 0) this.gesture = { kind: "none" };
    engine.touch();
  }

  point(event: MouseEvent, { x, y } = pointOf(event)): void {
    const touch = event instanceof PointerEvent && event.pointerType === "touch";
    this.engine.page.movePointer(x, y, touch, event.shiftKey);
    this.engine.wake();
  }

  private decide(event: PointerEvent): void {
    if (this.gesture.kind !== "undecided") return;
    const { start, at } = this.gesture;
    const course = courseOf(start, event);
    if (course === "tap") return;
    if (course === "down" && isGuest()) {
      this.gesture = { kind: "host's" };
    } else if (course === "down" && this.scroll(at, 0)) {
      this.engine.page.leavePointer();
      this.gesture = { kind: "scroll", at, last: start, speed: 0 };
    } else {
      this.press(start, at);
    }
  }

  private press(event: PointerEvent, at: Point): void {
    this.gesture = { kind: "press" };
    this.point(event, at);
    this.engine.page.allowDoubleClick(event.timeStamp - this.lastPress < DOUBLE_CLICK_MS);
    this.lastPress = event.timeStamp;
    this.engine.page.pressButton(event.button, true);
    this.engine.touch();
  }

  private release(): void {
    for (const button of [0, 1, 2]) this.engine.page.pressButton(button, false);
  }

  /** Released away from every widget, a press clicks none. */
  private abandon(): void {
    this.engine.page.leavePointer();
    this.release();
  }

  private scroll({ x, y }: Point, distance: number): boolean {
    this.engine.wake();
    return this.engine.page.scrollPanel(x, y, distance);
  }

  private async glide(at: Point, initial: number): Promise<void> {
    this.gliding = true;
    let speed = initial;
    let last = performance.now();
    while (Math.abs(speed) > SLOWEST_GLIDE) {
      await new Promise(requestAnimationFrame);
      const now = performance.now();
      const slower = speed * Math.exp((last - now) / GLIDE_MS);
      if (!this.gliding || !this.scroll(at, (speed - slower) * GLIDE_MS)) break;
      [speed, last] = [slower, now];
    }
    this.engine.touch();
  }

  private spread(): (Point & { gap: number }) | undefined {
    const [a, b] = this.held.values();
    return (
      a &&
      b && { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, gap: Math.hypot(a.x - b.x, a.y - b.y) || 1 }
    );
  }
}

function followWheel(engine: Engine, pointers: Pointers): void {
  let rest = 0;
  const turn = (event: WheelEvent): void => {
    if (isGuest()) return;
    event.preventDefault();
    pointers.point(event);
    // A pinch on a touchpad arrives as a wheel with Ctrl, in much smaller steps.
    const fine = event.ctrlKey && Math.abs(event.deltaY) < PIXELS_PER_NOTCH / 2;
    const unit =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_PER_NOTCH : LINES_PER_NOTCH;
    engine.page.turnWheel((-event.deltaY / unit) * (fine ? 5 : 1));
    engine.touch();
    clearTimeout(rest);
    rest = window.setTimeout(() => pointers.held.size === 0 && engine.command("endGesture"), 300);
  };
  engine.context.canvas.addEventListener("wheel", turn, { passive: false });
}

export function followPointers(engine: Engine): void {
  const { page } = engine;
  const { canvas } = engine.context;
  const pointers = new Pointers(engine);
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.down(event);
  });
  canvas.addEventListener("pointermove", (event) => pointers.move(event));
  canvas.addEventListener("pointerup", (event) => pointers.lift(event));
  canvas.addEventListener("pointercancel", (event) => pointers.lift(event));
  canvas.addEventListener("pointerleave", ({ pointerType }) => {
    // What a finger touched last keeps its line of help.
    if (pointerType === "touch") return;
    page.leavePointer();
    engine.wake();
  });
  canvas.addEventListener("contextmenu", (event) => isGuest() || event.preventDefault());
  followWheel(engine, pointers);
  engine.onFrame(() => {
    canvas.style.cursor = page.wantedCursor();
  });

  const suit = (): void => {
    page.suitFingers(coarse.matches);
    engine.touch();
  };
  coarse.addEventListener("change", suit);
  suit();
}
