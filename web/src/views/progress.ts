// The progress bar of a long export, with its Cancel button. The page stays usable meanwhile.

import { byId, messageOf } from "../dom";
import type { Engine } from "../engine/engine";
import type { Progress } from "../engine/snapshot";
import { tell, warn } from "../notice";

/** A failure or a cancellation ends in a notice. */
export async function withProgress(
  engine: Engine,
  title: string,
  work: (progress: Progress) => Promise<void>,
): Promise<void> {
  const panel = byId("progress");
  if (!panel.hidden) return warn("Another export is under way. Wait for it, or cancel it.");
  const bar = byId<HTMLProgressElement>("progress-bar");
  const control = new AbortController();
  const focused = document.activeElement;
  byId("progress-title").textContent = title;
  byId("progress-cancel").onclick = () => control.abort();
  bar.removeAttribute("value");
  panel.hidden = false;
  byId("progress-cancel").focus();

  // Finishing a file, which may mean encoding it several times, takes an unknown while.
  const report = (value: number, max: number): void =>
    value < max ? void Object.assign(bar, { max, value }) : bar.removeAttribute("value");
  await engine.busy(
    work({ signal: control.signal, report })
      .catch((error: unknown) => {
        if (control.signal.aborted) tell("The export was cancelled, and nothing was saved.");
        else warn(`The export failed, and nothing was saved: ${messageOf(error)}`);
      })
      .finally(() => {
        if (panel.contains(document.activeElement) && focused instanceof HTMLElement)
          focused.focus();
        panel.hidden = true;
      }),
  );
}
