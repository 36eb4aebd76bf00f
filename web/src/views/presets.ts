// Choosing one of a pack's RetroArch presets.

import { button, byId, element, messageOf, onClick } from "../dom";
import type { Engine } from "../engine/engine";
import { clearNotices, warn } from "../notice";
import { importPreset, type Pack } from "../sources/presets";
import { closeDialogs, openDialog } from "./popups";

const MOST_LISTED = 300;

/** The last that was opened, so that the next preset is a click away. */
let pack: Pack | undefined;
let importing = new AbortController();

const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

async function use(engine: Engine, from: Pack, path: string): Promise<void> {
  importing.abort();
  importing = new AbortController();
  const { signal } = importing;
  const status = byId("preset-status");
  const dialog = byId<HTMLDialogElement>("preset-dialog");
  status.className = "muted";
  status.textContent = `Compiling ${nameOf(path)}…`;
  if (!dialog.open) openDialog(dialog.id);
  try {
    const { file, packed } = await importPreset(from, path, signal);
    closeDialogs();
    clearNotices();
    engine.page.usePreset(file, packed);
    engine.touch();
  } catch (error) {
    if (signal.aborted) return;
    const fault = `“${nameOf(path)}” was not opened: ${messageOf(error)}`;
    Object.assign(status, { className: "error", textContent: fault });
    if (from.presets.length > 1) return;
    closeDialogs();
    warn(fault);
  }
}

function list(engine: Engine): void {
  const from = pack;
  const wanted = byId<HTMLInputElement>("preset-search").value.toLowerCase().split(/\s+/);
  const found = (from?.presets ?? []).filter((path) =>
    wanted.every((word) => path.toLowerCase().includes(word)),
  );
  // "crt-royale" is wanted before "crt-royale-ntsc-composite".
  if (wanted.join("")) found.sort((a, b) => nameOf(a).length - nameOf(b).length);
  const rows = found.slice(0, MOST_LISTED).map((path) =>
    element(
      "li",
      {},
      button(
        { class: "quiet", "data-preset": path },
        () => from && void engine.busy(use(engine, from, path)),
        element("span", {}, nameOf(path)),
        element("span", { class: "muted" }, path.slice(0, Math.max(path.lastIndexOf("/"), 0))),
      ),
    ),
  );
  byId("preset-list").replaceChildren(...rows);
  byId("preset-list").scrollTop = 0;
  const count = `${found.length} of ${from?.presets.length} presets`;
  Object.assign(byId("preset-status"), {
    className: "muted",
    textContent: from ? count + (found.length > MOST_LISTED ? "; type to find more" : "") : "",
  });
}

export function choosePreset(engine: Engine): void {
  byId("preset-dialog").toggleAttribute("data-listing", (pack?.presets.length ?? 0) > 1);
  list(engine);
  openDialog("preset-dialog");
}

/** Its only preset is used at once. */
export async function openPack(engine: Engine, opened: Pack): Promise<void> {
  pack = opened;
  byId<HTMLInputElement>("preset-search").value = "";
  choosePreset(engine);
  const [only, other] = opened.presets;
  if (only && !other) await use(engine, opened, only);
}

export function connectPresets(engine: Engine): void {
  const search = byId("preset-search");
  search.addEventListener("input", () => list(engine));
  search.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") byId("preset-list").querySelector("button")?.click();
  });
  const dialog = byId<HTMLDialogElement>("preset-dialog");
  dialog.addEventListener("close", () => dialog.open || importing.abort());
  onClick("preset-files", () => byId("open").click());
  onClick("preset-folder", () => byId("open-folder").click());
}
