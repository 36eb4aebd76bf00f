// An export's frames into a file. Our own encoders run in a worker, and video in the browser's.

import type { ExportChoices, ExportFormat, FileSpec } from "built/page.js";
import type { Engine } from "../engine/engine";
import { WRITER } from "../engine/programs";
import { type Progress, Snapshot } from "../engine/snapshot";
import type { State } from "../engine/state";
import { type WorkerClient, withWorker } from "../engine/worker-client";
import { type Entry, exportStem, zip } from "./files";
import type { Writer } from "./writer";

function ownWriter(file: FileSpec, stem: string, worker: WorkerClient): Writer {
  const parts: Blob[] = [];
  async function* numbered(): AsyncGenerator<Entry> {
    for (const [index, part] of parts.entries()) {
      const path = `${stem}-${String(index + 1).padStart(4, "0")}.png`;
      yield { path, bytes: new Uint8Array(await part.arrayBuffer()) };
    }
  }
  const { kind, mediaType: type } = file.format;
  const writer: Writer = {
    add: async (frame) => {
      const reply = await worker.call(WRITER, "writeFrame", file, frame);
      const part = new Blob([reply.bytes]);
      writer.remark = reply.remark;
      parts.push(...(kind === "frames" ? frame.delaysMs.map(() => part) : [part]));
    },
    finish: async () => (kind === "frames" ? zip(numbered()) : new Blob(parts, { type })),
  };
  return writer;
}

/** `stem` names numbered frames. */
export async function writeFile(
  snapshot: Snapshot,
  settings: ExportChoices,
  worker: WorkerClient,
  stem = "",
  progress?: Partial<Progress>,
): Promise<Blob> {
  const file = await snapshot.start(settings, progress?.signal);
  const writer =
    file.format.kind === "video"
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
  settings: ExportChoices,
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

export function exportName(state: State, format: ExportFormat): string {
  return exportStem(state) + format.suffix;
}
