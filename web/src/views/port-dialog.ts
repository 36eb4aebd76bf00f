// "Use in your game" and "Use on your site": the look as files, to read, copy or download.

import { button, byId, element, messageOf, onClick, refill } from "../dom";
import type { Engine } from "../engine/engine";
import { type Entry, exportStem, save, zip } from "../export/files";
import { ELEMENT, elementFiles, writePort } from "../export/port";
import { recall, remember } from "../preferences";
import type { Sources } from "../sources/sources";
import { openDialog } from "./popups";
import { connectPortPalettes } from "./port-palettes";
import { siteAddress } from "./share";

/** A LUT has tens of thousands of lines. */
const MOST_SHOWN = 40_000;
/** The file that says what to do with the others. */
const STEPS = "README.md";
/** For a site, these lines say it sooner. */
const LINES = "paste.html";

export function connectPort(engine: Engine, sources: Sources): void {
  const chooser = byId<HTMLSelectElement>("port-file");
  const status = byId("port-status");
  const include = byId<HTMLInputElement>("port-include");
  const bake = byId<HTMLInputElement>("port-bake");
  let chosen = "";
  let files: Entry[] = [];
  let writing = new AbortController();
  const palettes = connectPortPalettes(engine, sources, async (faults) => {
    await choose(chosen);
    if (faults.length) status.textContent = faults.join(" ");
  });

  const text = (): string =>
    new TextDecoder().decode(files.find(({ path }) => path === chooser.value)?.bytes);
  const showCode = (): void => {
    const code = text();
    byId("port-code").classList.toggle("prose", chooser.value === STEPS);
    byId("port-code").scrollTop = 0;
    byId("port-code").textContent =
      code.length > MOST_SHOWN ? `${code.slice(0, MOST_SHOWN)}\n…` : code;
  };
  const showFiles = (written: Entry[]): void => {
    files = written;
    const first = chosen === ELEMENT ? LINES : STEPS;
    chooser.replaceChildren(
      ...files
        .filter(({ path }) => !/\.(png|bin)$/.test(path))
        .map(({ path }) => element("option", { selected: path === first }, path)),
    );
    for (const id of ["port-file", "port-copy", "port-zip"])
      byId<HTMLButtonElement>(id).disabled = files.length === 0;
    showCode();
  };

  const choose = async (id: string): Promise<void> => {
    const targets = engine.page.portTargets();
    const target = targets.find((candidate) => candidate.id === id) ?? targets[0];
    if (!target) return;
    chosen = target.id;
    if (chosen !== ELEMENT) remember("port", chosen);
    byId("port-title").textContent = chosen === ELEMENT ? "Use on your site" : "Use in your game";
    byId("port-examples").hidden = chosen !== ELEMENT;
    refill(
      byId("port-targets"),
      targets.map(({ id, title }) =>
        button(
          {
            "data-key": id,
            "data-target": id,
            "aria-pressed": String(id === chosen),
            autofocus: id === chosen,
          },
          () => void engine.busy(choose(id)),
          title,
        ),
      ),
    );
    writing.abort();
    writing = new AbortController();
    const { signal } = writing;
    showFiles([]);
    status.textContent = target.refusal || `${target.summary} ${target.checked}`;
    byId("port-palettes").hidden = !target.takesPalettes || target.refusal !== "";
    byId("port-baking").hidden = byId("port-palettes").hidden;
    const { picture, scene } = engine.state;
    byId("port-picture").hidden = !target.hasDemo || target.refusal !== "" || !(picture || scene);
    if (target.refusal) return;
    try {
      const order = {
        target: chosen,
        address: siteAddress,
        palettes: target.takesPalettes ? palettes : [],
        includesPicture: include.checked,
        bakes: bake.checked,
      };
      const written = await writePort(engine, order, signal);
      if (!signal.aborted) showFiles(written);
    } catch (error) {
      if (!signal.aborted) status.textContent = messageOf(error);
    }
  };

  chooser.addEventListener("change", showCode);
  for (const box of [include, bake])
    box.addEventListener("change", () => engine.busy(choose(chosen)));
  const open = (id: string): Promise<void> => {
    include.checked = false;
    // The targets are listed first, so that one of them can take the focus.
    const written = choose(id);
    openDialog("port-dialog");
    return engine.busy(written);
  };
  onClick("port", () => {
    const possible = engine.page
      .portTargets()
      .filter(({ id, refusal }) => !refusal && id !== ELEMENT);
    const last = recall("port") ?? "";
    return open((possible.find(({ id }) => id === last) ?? possible[0])?.id ?? last);
  });
  for (const opener of document.querySelectorAll("[data-for-site]"))
    opener.addEventListener("click", () => open(ELEMENT));
  onClick("export-port", () => byId("port").click());
  onClick("port-copy", async () => {
    try {
      await navigator.clipboard.writeText(text());
      status.textContent = `${chooser.value} was copied.`;
    } catch {
      status.textContent = "This browser would not copy it. Select the code, or download the ZIP.";
    }
  });
  const download = async (): Promise<void> => {
    try {
      const all = chosen === ELEMENT ? [...files, ...(await elementFiles(files))] : files;
      save(await zip(all), `${exportStem(engine.state)}-${chosen}.zip`);
    } catch (error) {
      status.textContent = messageOf(error);
    }
  };
  onClick("port-zip", () => engine.busy(download()));
}
