// The canvas that stands in for the child's picture. The child stays in front of it, with its
// border, its focus ring, its controls and its clicks; only its picture and background are hidden.

import type { Fitting, Rectangle } from "./placing";

/** `perspective` has no effect on a flat box, but brings it in front. */
const HIDDEN = { objectPosition: "-99999px -99999px", background: "none", perspective: "1px" };

let sheets: CSSStyleSheet[] | undefined;

/** Constructed sheets pass any Content-Security-Policy. */
function newSheet(text: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return sheet;
}

const px = (length: number): string => `${length}px`;

export class Overlay {
  readonly canvas = document.createElement("canvas");
  /** The child's content box, in CSS pixels. */
  box = { left: 0, top: 0, width: 0, height: 0 };
  fitting?: Fitting;
  /** The frame's style. */
  layout = {};

  readonly #root: ShadowRoot;
  /** It covers the child's border box. */
  readonly #frame = document.createElement("div");
  #isFloating = false;
  #hiding?: Animation;

  constructor(host: Element) {
    sheets ??= [
      "div,canvas{position:absolute;left:0;top:0;pointer-events:none}" +
        "canvas{image-rendering:pixelated;transform-origin:0 0}" +
        "div{overflow:hidden;visibility:hidden}",
      ":host{position:relative}",
    ].map(newSheet);
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.adoptedStyleSheets = sheets.slice(0, 1);
    this.#frame.ariaHidden = "true";
    this.#frame.append(this.canvas);
    this.#root.append(this.#frame, document.createElement("slot"));
  }

  measure({ target, contentRect, borderBoxSize }: ResizeObserverEntry): void {
    const child = target as HTMLElement;
    this.#hiding?.cancel();
    const { objectFit, objectPosition, imageRendering, background, borderRadius, position } =
      getComputedStyle(child);
    this.#hiding?.finish();
    this.fitting = { objectFit, objectPosition, imageRendering };
    // A child that is out of the flow must keep the box that it was placed in.
    this.#isFloating = position === "absolute" || position === "fixed";
    const { left, top, width, height } = contentRect;
    this.box = { left: child.clientLeft + left, top: child.clientTop + top, width, height };
    const frame = this.#frame;
    this.layout = {
      background,
      borderRadius,
      position: position === "fixed" ? position : "",
      left: px(child.offsetLeft - frame.offsetLeft + (Number.parseFloat(frame.style.left) || 0)),
      top: px(child.offsetTop - frame.offsetTop + (Number.parseFloat(frame.style.top) || 0)),
      width: px(borderBoxSize[0]?.inlineSize ?? 0),
      height: px(borderBoxSize[0]?.blockSize ?? 0),
      visibility: "inherit",
    };
  }

  /** Returns whether that has moved the canvas, which must then be measured again. */
  anchor(): boolean {
    const wanted = sheets?.slice(0, this.#isFloating ? 1 : 2) ?? [];
    const changes = wanted.length !== this.#root.adoptedStyleSheets.length;
    if (changes) this.#root.adoptedStyleSheets = wanted;
    return changes;
  }

  /** In the middle of the room, on the display's own pixels. */
  show(child: Element, picture: ImageBitmap, room: Rectangle): void {
    const { canvas, box } = this;
    const { width, height } = picture;
    const ratio = devicePixelRatio;
    Object.assign(this.#frame.style, this.layout);
    const left = Math.round(box.left * ratio) + room.left + ((room.width - width) >> 1);
    const top = Math.round(box.top * ratio) + room.top + ((room.height - height) >> 1);
    // A size in CSS pixels would be rounded, and so double a column.
    canvas.style.transform = `scale(${1 / ratio}) translate(${left}px,${top}px)`;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
    // Unlike a style, an animation leaves no trace that a framework could stumble on.
    this.#hiding ??= child.animate([HIDDEN, HIDDEN], { fill: "both" });
    this.#hiding.persist();
  }

  /** Gives the child its picture back, and frees the canvas's. */
  hide(): void {
    if (!this.#hiding) return;
    this.#hiding.cancel();
    this.#hiding = undefined;
    this.#frame.removeAttribute("style");
    this.canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
  }
}
