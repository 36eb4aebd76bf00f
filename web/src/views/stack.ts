// The stack: the source, the effects in order, and the output.

import { button, byId, element, icon, iconButton, onClick, refill } from "../dom";
import type { Engine } from "../engine/engine";
import { type Effect, OUTPUT_LAYER, SOURCE_LAYER } from "../engine/state";
import { coarse } from "../screen";
import { isFinger } from "../swipe";
import { editCode } from "./code";
import { explain } from "./explain";

const DRAG_TYPE = "application/x-afterglow-effect";

function row(
  engine: Engine,
  layer: number,
  title: string,
  lead: Node,
  ...tools: Node[]
): HTMLElement {
  const current = engine.state.selection.layer === layer;
  const select = (): void => void engine.command("select", layer);
  const name = button(
    { class: "name", "data-key": `select:${layer}`, "aria-current": current && "true" },
    select,
    title,
  );
  return element("li", { class: current && "current", "data-layer": layer }, lead, name, ...tools);
}

function effectRow(
  engine: Engine,
  { title, off, skipped, origin }: Effect,
  index: number,
): HTMLElement {
  const count = engine.state.stack.length;
  const focus = (key: string): void =>
    byId("stack").querySelector<HTMLElement>(`[data-key="${key}"]`)?.focus();
  const tool = (name: string, label: string, run: () => void, possible = true): Node =>
    iconButton(name, label, () => possible && run(), {
      "data-key": `${name}:${index}`,
      "aria-disabled": !possible && "true",
    });
  const move = (name: string, to: number) => (): void => {
    engine.command("moveEffect", index, to);
    focus(`${name}:${to}`);
  };
  const remove = (): void => {
    engine.command("removeEffect", index);
    focus(`select:${Math.min(index, count - 2)}`);
  };
  const bypass = iconButton(
    off ? "hidden" : "shown",
    `Bypass ${title}`,
    () => engine.command("bypassEffect", index, !off),
    {
      "data-key": `bypass:${index}`,
      "aria-pressed": String(off),
    },
  );
  const tools = element(
    "span",
    { class: "tools" },
    tool("up", `Move ${title} up`, move("up", index - 1), index > 0),
    tool("down", `Move ${title} down`, move("down", index + 1), index < count - 1),
    tool("copy", `Duplicate ${title}`, () => engine.command("duplicateEffect", index)),
    tool("close", `Remove ${title}`, remove),
  );

  const item = row(engine, index, title, bypass, tools);
  item.classList.toggle("off", off || skipped);
  if (origin === "carried")
    item.querySelector(".name")?.append(element("small", { class: "muted" }, " own code"));
  if (skipped) item.title = "It is skipped while the picture's pixels are kept.";
  item.draggable = true;
  item.addEventListener("dragstart", (event) =>
    event.dataTransfer?.setData(DRAG_TYPE, String(index)),
  );
  item.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes(DRAG_TYPE) && event.preventDefault(),
  );
  item.addEventListener("drop", (event) => {
    const from = event.dataTransfer?.getData(DRAG_TYPE);
    if (from) engine.command("moveEffect", Number(from), index);
  });
  return item;
}

/**
 * A mouse finds a row's buttons in the row. Under a finger they would appear where it has just
 * tapped, so they go below the stack, until a mouse comes by.
 */
function placeTools(): void {
  const place = (forFinger: boolean): boolean =>
    byId("side").toggleAttribute("data-finger", forFinger);
  place(coarse.matches);
  byId("stack").addEventListener("pointerover", (event) => {
    if (!(event.target as Element).closest(".tools")) place(isFinger(event));
  });
}

export function connectStack(engine: Engine): void {
  placeTools();
  const reveal = (): void =>
    byId("stack").querySelector(".current")?.scrollIntoView({ block: "nearest" });
  // On a phone the stack has no size until its tab is chosen.
  new ResizeObserver(reveal).observe(byId("stack"));
  let shown = "";
  engine.subscribe(({ sceneTitle, picture, stack, selection }) => {
    const next = JSON.stringify([sceneTitle, picture, stack, selection.layer]);
    if (next === shown) return;
    shown = next;
    const source = sceneTitle || picture || "Sample picture";
    const mark = (name: string): Node => element("span", { class: "mark" }, icon(name));
    refill(byId("stack"), [
      row(engine, SOURCE_LAYER, source, mark("picture")),
      ...stack.map((effect, index) => effectRow(engine, effect, index)),
      row(engine, OUTPUT_LAYER, "Output", mark("output")),
    ]);
    reveal();
    byId("selection-title").textContent = selection.title;
    const label = byId("explain").querySelector("span");
    if (label)
      label.textContent =
        stack[selection.layer]?.origin === "carried" ? "Edit the code" : "How it works";
    byId("explain").hidden =
      selection.layer === OUTPUT_LAYER || (selection.layer < 0 && !sceneTitle);
  });
  onClick("explain", () => {
    const { layer, id } = engine.state.selection;
    const carried = engine.state.stack[layer]?.origin === "carried";
    return carried ? editCode(engine, layer) : explain(engine, id, layer);
  });
}
