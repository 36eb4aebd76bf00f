// The palettes that go into a port beside the look's own, for a game to change to.

import type { NamedPalette } from "built/page.js";
import { button, byId, element, messageOf, refill } from "../dom";
import type { Engine } from "../engine/engine";
import { stemOf } from "../export/files";
import type { Sources } from "../sources/sources";

const FROM_FILES = "files";

/** Returns the list, which it keeps up to date. `changed` is told what could not be read. */
export function connectPortPalettes(
  engine: Engine,
  sources: Sources,
  changed: (faults: string[]) => Promise<void>,
): NamedPalette[] {
  const palettes: NamedPalette[] = [];
  const adder = byId<HTMLSelectElement>("port-add-palette");
  const input = byId<HTMLInputElement>("port-palette-files");

  const show = (faults: string[] = []): Promise<void> => {
    const remove = (index: number): void => {
      palettes.splice(index, 1);
      adder.focus();
      void engine.busy(show());
    };
    refill(
      byId("port-palette-list"),
      palettes.map(({ name }, index) =>
        button({ "aria-label": `Remove ${name}` }, () => remove(index), `${name} ×`),
      ),
    );
    return changed(faults);
  };
  const addFiles = async (files: File[]): Promise<void> => {
    const faults: string[] = [];
    for (const file of files) {
      try {
        palettes.push({
          name: stemOf(file.name),
          colors: await sources.openValue("palette", file),
        });
      } catch (error) {
        faults.push(`“${file.name}” was not opened: ${messageOf(error)}`);
      }
    }
    await show(faults);
  };

  adder.append(
    element("option", { value: FROM_FILES }, "From files…"),
    ...engine.catalogue.palettes.map(({ id, title }) => element("option", { value: id }, title)),
  );
  adder.addEventListener("change", () => {
    const id = adder.value;
    adder.value = "";
    if (id === FROM_FILES) input.click();
    else if (!palettes.some(({ colors }) => colors === id)) {
      palettes.push({ name: id, colors: id });
      void engine.busy(show());
    }
  });
  input.addEventListener("change", () => {
    void engine.busy(addFiles([...(input.files ?? [])]));
    input.value = "";
  });
  return palettes;
}
