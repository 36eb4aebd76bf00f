// The canvas: CSS decides where the picture and ImGui's panels go.

import type { Rect } from "built/page.js";
import { byId } from "../dom";
import type { Engine } from "./engine";

const PLACES = ["picture", "inspector", "timeline"];

/** ImGui cuts off a panel's fractions, which would leave seams. */
function onWholePixels({ x, y, width, height }: Rect): Rect {
  if (width === 0 || height === 0) return { x, y, width, height };
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return {
    x: left,
    y: top,
    width: Math.ceil(x + width) - left,
    height: Math.ceil(y + height) - top,
  };
}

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
    screen: { width, height },
    pixelRatio,
    picture: rectOf("picture"),
    margin: Number.parseFloat(getComputedStyle(byId("picture")).paddingLeft),
    inspector: onWholePixels(rectOf("inspector")),
    timeline: onWholePixels(rectOf("timeline")),
    statistics: byId("statistics").getAttribute("aria-pressed") === "true",
    handles: rectOf("inspector").width + rectOf("controls").width > 0,
  });
}

export function connectCanvas(engine: Engine): void {
  const update = (): void => {
    sendLayout(engine);
    // At once, since resizing has cleared the canvas.
    engine.draw(performance.now());
    engine.wake();
  };
  const sizes = new ResizeObserver(update);
  for (const id of ["canvas", "controls", ...PLACES]) sizes.observe(byId(id));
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
