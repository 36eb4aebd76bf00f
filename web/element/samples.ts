// The frames on which a look measures a picture, as for an automatic palette.

import type { Child } from "./child";

const CLIP_SAMPLES = 8;
const PATIENCE_MS = 2000;
const GLANCE_MS = 100;

const sleep = (ms: number): Promise<undefined> => new Promise((wake) => setTimeout(wake, ms));

/** Whether the event came in good time. */
const happens = (video: HTMLVideoElement, type: string): Promise<unknown> =>
  Promise.race([new Promise((wake) => video.addEventListener(type, wake)), sleep(PATIENCE_MS)]);

function isBlank(picture: Child): boolean {
  const context = new OffscreenCanvas(16, 16).getContext("2d", { willReadFrequently: true });
  context?.drawImage(picture, 0, 0, 16, 16);
  return new Set(new Uint32Array(context?.getImageData(0, 0, 16, 16).data.buffer ?? [])).size < 2;
}

/** From a twin, so that the page's own video plays on. */
async function* spreadOver({ currentSrc, crossOrigin, duration }: HTMLVideoElement) {
  const twin = document.createElement("video");
  Object.assign(twin, { crossOrigin, muted: true, preload: "auto", src: currentSrc });
  try {
    if (!(await happens(twin, "loadeddata"))) return;
    for (let i = 0; i < CLIP_SAMPLES; i++) {
      twin.currentTime = (duration * (i + 0.5)) / CLIP_SAMPLES;
      if (!(await happens(twin, "seeked"))) return;
      yield twin;
    }
  } finally {
    twin.removeAttribute("src");
    twin.load();
  }
}

/** A clip gives frames from all its length. A canvas or a stream gives its first with a picture. */
export async function* samplesOf(picture: Child): AsyncGenerator<Child> {
  let count = 0;
  if (picture instanceof HTMLVideoElement && picture.currentSrc && picture.duration < Infinity) {
    for await (const frame of spreadOver(picture)) {
      count++;
      yield frame;
    }
  }
  if (count) return;
  const end = performance.now() + PATIENCE_MS;
  while (!(picture instanceof HTMLImageElement) && isBlank(picture) && performance.now() < end)
    await sleep(GLANCE_MS);
  yield picture;
}
