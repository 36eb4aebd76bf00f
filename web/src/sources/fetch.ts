// Decoding a file that the document names, after an undo, a reload or a saved look.

import type { FileType } from "../engine/native";
import { imageIn } from "../engine/parcel";
import { WorkerClient, withWorker } from "../engine/worker-client";
import { readFile } from "../storage/files";
import { moveFirstFormat } from "../storage/first-format";
import { bytesOf, classify, openPicture, type Picture } from "./picture";

export const CAMERA = "camera";

export async function fetchFile(
  name: string,
  type: FileType,
  largestSide: number,
): Promise<Picture> {
  if (name === CAMERA) throw new Error("it starts only when you choose it, under Scenes");
  const blob = (await readFile(name)) ?? (await moveFirstFormat().then(() => readFile(name)));
  if (!blob) throw new Error("this browser has no copy of it");
  if (type !== "source") {
    const bytes = await bytesOf(blob);
    return {
      image: imageIn(
        await withWorker((worker) => worker.call("open-value", { words: [type], bytes })),
      ),
    };
  }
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
