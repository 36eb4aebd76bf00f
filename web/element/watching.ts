// What the page tells the elements about their children. All of them share these observers.

import { paintDue } from "./frames";
import { reducedMotion } from "./motion";

export interface Watcher {
  /** Without an entry, the child has kept its size but may have moved. */
  resized(entry?: ResizeObserverEntry): void;
  redraw(): void;
  seen(isVisible: boolean, isWellInView: boolean): void;
}

const WELL_IN_VIEW = 0.4;

const watchers = new Map<Element, Watcher>();
let observers: (ResizeObserver | IntersectionObserver)[] | undefined;

function tellAll(): void {
  for (const watcher of watchers.values()) watcher.resized();
}

function watchRatio(): void {
  tellAll();
  matchMedia(`(resolution:${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
    once: true,
  });
}

function start(): (ResizeObserver | IntersectionObserver)[] {
  addEventListener("resize", tellAll);
  addEventListener("fullscreenchange", tellAll);
  reducedMotion.addEventListener("change", () => {
    for (const watcher of watchers.values()) watcher.redraw();
  });
  watchRatio();
  return [
    new ResizeObserver((entries) => {
      for (const entry of entries) watchers.get(entry.target)?.resized(entry);
      // In this very frame, so that the look never lags behind its box.
      paintDue();
    }),
    new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting, intersectionRatio, intersectionRect } of entries) {
          const share = Math.max(intersectionRatio, intersectionRect.height / innerHeight);
          watchers.get(target)?.seen(isIntersecting, share >= WELL_IN_VIEW);
        }
      },
      { threshold: [0, 0.1, 0.2, 0.3, WELL_IN_VIEW] },
    ),
  ];
}

export function watch(child: Element, watcher: Watcher): void {
  observers ??= start();
  watchers.set(child, watcher);
  for (const observer of observers) observer.observe(child);
}

export function unwatch(child: Element, watcher: Watcher): void {
  // Another element may have taken the child by now.
  if (watchers.get(child) !== watcher) return;
  watchers.delete(child);
  for (const observer of observers ?? []) observer.unobserve(child);
}
