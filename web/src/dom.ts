// Making and finding elements. Text only ever goes in as text.

import type { Pixels } from "built/page.js";

type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== undefined)
      made.setAttribute(name, value === true ? "" : String(value));
  }
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as Type;
}

export function button(
  attributes: Attributes,
  action: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, ...children);
  made.addEventListener("click", action);
  return made;
}

/** One of the symbols in index.html. */
export function icon(name: string): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("aria-hidden", "true");
  svg
    .appendChild(document.createElementNS(svg.namespaceURI, "use"))
    .setAttribute("href", `#i-${name}`);
  return svg;
}

export function iconButton(
  name: string,
  label: string,
  action: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return button(
    { class: "icon", title: label, "aria-label": label, ...attributes },
    action,
    icon(name),
  );
}

export function onClick(id: string, action: () => unknown): void {
  byId(id).addEventListener("click", () => action());
}

/** Replaces the children, and gives the focus back to the one with the same `data-key`. */
export function refill(parent: HTMLElement, children: Node[]): void {
  const focused = document.activeElement;
  const key = focused instanceof HTMLElement && parent.contains(focused) && focused.dataset.key;
  parent.replaceChildren(...children);
  if (key) parent.querySelector<HTMLElement>(`[data-key="${CSS.escape(key)}"]`)?.focus();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function paint(canvas: HTMLCanvasElement, { width, height, data }: Pixels): void {
  Object.assign(canvas, { width, height });
  canvas
    .getContext("2d")
    ?.putImageData(new ImageData(new Uint8ClampedArray(data.buffer), width, height), 0, 0);
}
