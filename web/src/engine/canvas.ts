// The canvas: CSS decides where the picture and ImGui's panels go, and pointers go to ImGui.

import { byId } from "../dom";
import type { Engine } from "./engine";
import type { Rect } from "./native";

const PLACES = ["picture", "inspector", "timeline"];
const PIXELS_PER_NOTCH = 100;
const LINES_PER_NOTCH = 3;

function sendLayout(engine: Engine): void {
  const { canvas } = engine.context;
  const whole = canvas.getBoundingClientRect();
  const rectOf = (id: string): Rect => {
    const { x, y, width, height } = byId(id).getBoundingClientRect();
    return { x: x - whole.x, y: y - whole.y, width, height };
  };
  const pixelRatio = devicePixelRatio;
  const [width = 1, height = 1] = [whole.width, whole.height].map((side) =>
    Math.max(1, Math.round(side * pixelRatio)),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  engine.page.setLayout({
    width,
    height,
    pixelRatio,
    picture: rectOf("picture"),
    margin: Number.parseFloat(getComputedStyle(byId("picture")).paddingLeft),
    inspector: rectOf("inspector"),
    timeline: rectOf("timeline"),
    statistics: byId("statistics").getAttribute("aria-pressed") === "true",
  });
}

function followLayout(engine: Engine): void {
  const update = (): void => {
    sendLayout(engine);
    // At once, since resizing has cleared the canvas.
    engine.draw(performance.now());
    engine.wake();
  };
  const sizes = new ResizeObserver(update);
  for (const id of ["canvas", ...PLACES]) sizes.observe(byId(id));
  new MutationObserver(update).observe(byId("statistics"), { attributeFilter: ["aria-pressed"] });
  const watchRatio = (): void => {
    const changed = (): void => {
      update();
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
    });
  };
  watchRatio();
  sendLayout(engine);
  engine.subscribe(({ timelineHeight }) => {
    const height = `${timelineHeight}px`;
    if (byId("timeline").style.height !== height) byId("timeline").style.height = height;
  });
}

function followPointers(engine: Engine): void {
  const { module } = engine;
  const { canvas } = engine.context;
  const held = new Map<number, { x: number; y: number }>();
  /** From the second finger until the last one lifts, ImGui is told nothing. */
  let pinching = false;

  const move = (event: PointerEvent | WheelEvent): void => {
    const touch = event instanceof PointerEvent && event.pointerType === "touch";
    module.movePointer(event.offsetX, event.offsetY, touch, event.shiftKey);
    engine.wake();
  };
  const spread = (): { x: number; y: number; gap: number } | undefined => {
    const [a, b] = held.values();
    return (
      a &&
      b && { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, gap: Math.hypot(a.x - b.x, a.y - b.y) || 1 }
    );
  };
  const releaseAll = (): void => {
    module.leavePointer();
    for (const button of [0, 1, 2]) module.pressButton(button, false);
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    pinching ||= held.size > 1;
    if (pinching) return releaseAll();
    move(event);
    module.pressButton(event.button, true);
    engine.touch();
  });
  canvas.addEventListener("pointermove", (event) => {
    const before = spread();
    if (held.has(event.pointerId))
      held.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    const after = spread();
    if (!pinching) return move(event);
    if (!before || !after) return;
    const ratio = devicePixelRatio;
    engine.command("view", "pinch", after.gap / before.gap, after.x * ratio, after.y * ratio);
    engine.command("view", "pan", (after.x - before.x) * ratio, (after.y - before.y) * ratio);
  });
  const lift = (event: PointerEvent): void => {
    held.delete(event.pointerId);
    if (pinching || event.type === "pointercancel") {
      releaseAll();
      engine.command("look", "end-gesture");
    } else {
      move(event);
      for (const button of [0, 1, 2]) module.pressButton(button, false);
    }
    pinching &&= held.size > 0;
    engine.touch();
  };
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);
  canvas.addEventListener("pointerleave", () => {
    module.leavePointer();
    engine.wake();
  });

  let wheelRest = 0;
  const turn = (event: WheelEvent): void => {
    event.preventDefault();
    move(event);
    // A pinch on a touchpad arrives as a wheel with Ctrl, in much smaller steps.
    const fine = event.ctrlKey && Math.abs(event.deltaY) < PIXELS_PER_NOTCH / 2;
    const unit =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_PER_NOTCH : LINES_PER_NOTCH;
    module.turnWheel((-event.deltaY / unit) * (fine ? 5 : 1));
    engine.touch();
    clearTimeout(wheelRest);
    wheelRest = window.setTimeout(
      () => held.size === 0 && engine.command("look", "end-gesture"),
      300,
    );
  };
  canvas.addEventListener("wheel", turn, { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  engine.onFrame(() => {
    canvas.style.cursor = module.wantedCursor();
  });
}

export function connectCanvas(engine: Engine): void {
  followLayout(engine);
  followPointers(engine);
}
