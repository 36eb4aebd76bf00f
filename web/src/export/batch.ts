// Many pictures through one look, into a ZIP.

import { messageOf } from "../dom";
import type { Engine } from "../engine/engine";
import { type Progress, Snapshot } from "../engine/snapshot";
import { withWorker } from "../engine/worker-client";
import { classify, openPicture } from "../sources/picture";
import { type Entry, stemOf, zip } from "./files";
import { writeFile } from "./write";

export interface Batch {
  archive: Blob;
  converted: number;
  /** A line for each file that failed, or was stilled, reduced or renamed. */
  remarks: string[];
}

/** "cat.png", then "cat-2.png". Some file systems ignore letter case. */
export function freshName(stem: string, taken: Set<string>): string {
  let name = `${stem}.png`;
  for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${stem}-${n}.png`;
  taken.add(name.toLowerCase());
  return name;
}

export async function convertAll(
  engine: Engine,
  files: File[],
  progress: Progress,
): Promise<Batch> {
  await engine.drawn();
  const format = engine.format("png");
  const remarks: string[] = [];
  const taken = new Set<string>();

  const convert = (snapshot: Snapshot, file: File): Promise<Entry> =>
    withWorker(async (worker) => {
      const picture = await openPicture(
        file,
        await classify(file, worker),
        worker,
        engine.context.largestSide,
      );
      picture.motion?.close();
      if (picture.motion) remarks.push(`“${file.name}” moves; only its first frame was taken`);
      if (picture.reducedFrom)
        remarks.push(
          `“${file.name}” was reduced from ${picture.reducedFrom.width}x${picture.reducedFrom.height} to fit the GPU`,
        );
      await snapshot.setPicture(picture.image);
      const plan = await snapshot.plan({ format });
      for (const remark of "remarks" in plan ? plan.remarks : [])
        if (remark) remarks.push(`“${file.name}”: ${remark}`);
      const png = await writeFile(snapshot, { format }, worker, "", {
        signal: progress.signal,
      });
      const bytes = new Uint8Array(await png.arrayBuffer());
      // A picture from a folder is named by its path there, and keeps it.
      const folder = file.name.slice(0, file.name.lastIndexOf("/") + 1);
      const stem = folder + stemOf(file.name.slice(folder.length));
      const path = freshName(stem, taken);
      if (path !== `${stem}.png`) remarks.push(`“${file.name}” was saved as “${path}”`);
      return { path, bytes };
    }, progress.signal);

  async function* entries(snapshot: Snapshot): AsyncGenerator<Entry> {
    for (const [index, file] of files.entries()) {
      progress.report(index, files.length);
      const entry = await convert(snapshot, file).catch(
        (error: unknown) => void remarks.push(`“${file.name}” failed: ${messageOf(error)}`),
      );
      progress.signal.throwIfAborted();
      if (entry) yield entry;
    }
  }

  return Snapshot.during(engine, async (snapshot) => ({
    archive: await zip(entries(snapshot)),
    converted: taken.size,
    remarks,
  }));
}
