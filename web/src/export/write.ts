// An export's frames into a file. Our own encoders run in a worker, and video in the browser's.

import type { Engine } from "../engine/engine";
import {
  type ExportFrame,
  type FileSpec,
  type Format,
  isVideo,
  type Settings,
} from "../engine/export";
import { bytesIn } from "../engine/parcel";
import { type Progress, Snapshot } from "../engine/snapshot";
import type { State } from "../engine/state";
import { type WorkerClient, withWorker } from "../engine/worker-client";
import { type Entry, exportStem, zip } from "./files";

/** For any other format, its name is the ending. */
const SUFFIXES: Partial<Record<Format, string>> = {
  jpeg: ".jpg",
  "webp-still": ".webp",
  sheet: "-sheet.png",
  frames: "-frames.zip",
};

export interface Writer {
  /** What the file has had to give up, if anything. */
  remark?: string | undefined;
  add(frame: ExportFrame): Promise<void>;
  finish(): Promise<Blob>;
  /** After a failure. */
  cancel?(): Promise<void>;
}

function ownWriter(file: FileSpec, stem: string, worker: WorkerClient): Writer {
  const parts: Blob[] = [];
  async function* numbered(): AsyncGenerator<Entry> {
    for (const [index, part] of parts.entries()) {
      const path = `${stem}-${String(index + 1).padStart(4, "0")}.png`;
      yield { path, bytes: new Uint8Array(await part.arrayBuffer()) };
    }
  }
  const kind = file.format.replace("sheet", "png").replace("-still", "");
  const type = /png|jpeg|webp|gif/.test(kind) ? `image/${kind}` : "application/octet-stream";
  const writer: Writer = {
    add: async (frame) => {
      const request = { ...frame, file };
      const reply = await worker.call("write-frame", request);
      const part = new Blob([bytesIn(reply)]);
      writer.remark = reply.words[0];
      parts.push(...(file.format === "frames" ? frame.delaysMs.map(() => part) : [part]));
    },
    finish: async () => (file.format === "frames" ? zip(numbered()) : new Blob(parts, { type })),
  };
  return writer;
}

/** `stem` names numbered frames. */
export async function writeFile(
  snapshot: Snapshot,
  settings: Settings,
  worker: WorkerClient,
  stem = "",
  progress?: Partial<Progress>,
): Promise<Blob> {
  const file = await snapshot.start(settings, progress?.signal);
  const writer = isVideo(file.format)
    ? await (await import("./video")).videoWriter(file, snapshot, progress?.signal)
    : ownWriter(file, stem, worker);
  try {
    await snapshot.run(writer.add, progress?.signal, (position) =>
      progress?.report?.(position, file.frames),
    );
    const blob = await writer.finish();
    if (writer.remark) progress?.remark?.(writer.remark);
    return blob;
  } catch (error) {
    await writer.cancel?.();
    throw error;
  }
}

/** Of the look that is on the screen, or is about to be. */
export async function exportLook(
  engine: Engine,
  settings: Settings,
  progress?: Progress,
): Promise<File> {
  await engine.drawn();
  const stem = exportStem(engine.state);
  const name = exportName(engine.state, settings.format);
  const blob = await Snapshot.during(engine, (snapshot) =>
    withWorker((worker) => writeFile(snapshot, settings, worker, stem, progress), progress?.signal),
  );
  return new File([blob], name, { type: blob.type });
}

export function exportName(state: State, format: Settings["format"]): string {
  return exportStem(state) + (SUFFIXES[format] ?? `.${format}`);
}
