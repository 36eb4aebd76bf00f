// Decoding a file that the document names, after an undo, a reload or a saved look.

import type { Type } from "built/page.js";
import { TOOLS } from "../engine/programs";
import { WorkerClient, withWorker } from "../engine/worker-client";
import { readFile } from "../storage/files";
import { moveFirstFormat } from "../storage/first-format";
import { bytesOf, type Picture } from "./decoded";
import { classify, openPicture } from "./picture";

export const CAMERA = "camera";

export async function fetchFile(
  name: string,
  type: Type | undefined,
  largestSide: number,
): Promise<Picture> {
  if (name === CAMERA) throw new Error("it starts only when you choose it, under Scenes");
  const blob = (await readFile(name)) ?? (await moveFirstFormat().then(() => readFile(name)));
  if (!blob) throw new Error("this browser has no copy of it");
  if (type)
    return withWorker(async (worker) =>
      worker.call(TOOLS, "openValue", type, await bytesOf(blob), true),
    );
  const worker = new WorkerClient();
  let inUse = false;
  try {
    const classified = await classify(new File([blob], ""), worker);
    const picture = await openPicture(blob, classified, worker, largestSide);
    inUse = classified.kind === "picture" && picture.motion !== undefined;
    return picture;
  } finally {
    if (!inUse) worker.end();
  }
}
