// What turns an export's frames into its file.

import type { ExportFrame } from "built/page.js";

export interface Writer {
  /** What the file has had to give up, if anything. */
  remark?: string | undefined;
  add(frame: ExportFrame): Promise<void>;
  finish(): Promise<Blob>;
  /** After a failure. */
  cancel?(): Promise<void>;
}
