// The picture that an <img>, a <video> or a <canvas> shows.

import type { Sized } from "../player/recipe.js";

export type Child = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;

/** A child is of one kind, and lacks the other two's members. */
type AnyChild = Partial<HTMLImageElement & HTMLVideoElement>;

/** After any of these, the child may have another picture. */
export const CHILD_EVENTS = ["load", "error", "loadeddata", "emptied", "playing", "seeked"];

export function sizeOf(child: Child): Sized {
  const { videoWidth, videoHeight, naturalWidth, naturalHeight } = child as AnyChild;
  return {
    width: videoWidth ?? naturalWidth ?? child.width,
    height: videoHeight ?? naturalHeight ?? child.height,
  };
}

/** The address of a still, or the child itself if it moves. Nothing while it loads; null if that failed. */
export function contentOf(child: Child): string | Child | undefined | null {
  const { complete, currentSrc, error, naturalWidth, poster, played, currentTime, readyState } =
    child as AnyChild;
  if (error || (complete && currentSrc && !naturalWidth)) return null;
  if (complete !== undefined) return (complete && currentSrc) || undefined;
  if (poster && !played?.length && !currentTime && (child as AnyChild).paused) return poster;
  return Number(readyState) < 2 && !played?.length && !currentTime ? undefined : child;
}

/** An image outside the page has its pixels' own size, whatever the child's srcset and layout. */
export async function pictureOf(child: Child): Promise<Child | undefined> {
  const content = contentOf(child);
  const { crossOrigin = null, referrerPolicy = "", currentSrc } = child as AnyChild;
  if (content === null) throw new Error(`${currentSrc} could not be loaded`);
  if (typeof content !== "string") return content;
  const still = new Image();
  return new Promise((resolve) => {
    still.onload = () => resolve(still);
    // The page may have revoked the address of a blob.
    still.onerror = () => resolve(child);
    Object.assign(still, { crossOrigin, referrerPolicy, src: content });
  });
}
