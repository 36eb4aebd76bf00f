// The camera. It is asked for only on a click, and released when it is left.

import type { Pixels } from "built/page.js";
import { element, messageOf } from "../dom";
import type { Picture } from "./decoded";
import { pixelsOf } from "./pixels";

const REASONS: Record<string, string> = {
  NotAllowedError: "permission was refused; allow it in the browser's settings for this site",
  NotFoundError: "this device has none",
  NotReadableError: "another program is using it",
};

export async function openCamera(): Promise<Picture> {
  if (!navigator.mediaDevices) throw new Error("browsers offer it only to pages served over https");
  const stream = await navigator.mediaDevices
    .getUserMedia({ video: { width: 1280, height: 720 } })
    .catch((error: Error) => {
      throw new Error(REASONS[error.name] ?? messageOf(error));
    });
  const close = (): void => {
    for (const track of stream.getTracks()) track.stop();
  };
  const video = Object.assign(element("video"), {
    srcObject: stream,
    muted: true,
    playsInline: true,
  });
  const frame = async (): Promise<Pixels> => pixelsOf(video, video.videoWidth, video.videoHeight);
  try {
    await video.play();
    return { image: await frame(), motion: { delays: [], plays: 0, tags: [], frame, close } };
  } catch (error) {
    close();
    throw error;
  }
}
