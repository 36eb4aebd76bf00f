// What either inspector needs the page for: typing a value, choosing a file, saving a palette.

import { byId, messageOf } from "../dom";
import type { ParamAddress } from "../engine/commands";
import type { Engine } from "../engine/engine";
import { bytesIn } from "../engine/parcel";
import { type Field, OUTPUT_LAYER } from "../engine/state";
import { withWorker } from "../engine/worker-client";
import { save } from "../export/files";
import { warn } from "../notice";
import type { Sources, ValueType } from "../sources/sources";
import { ask } from "./ask";
import { openDialog } from "./popups";
import { choosePreset } from "./presets";

function typeValue(engine: Engine, field: Field, address: ParamAddress): void {
  const keyframes = address[0] === OUTPUT_LAYER ? "" : " Join values with ~ for keyframes.";
  ask({
    title: field.label,
    label: `Value: ${field.range}`,
    help: field.help + keyframes,
    value: field.track,
    accept: (text) => engine.attempt("param", "set", ...address, text),
  });
}

function typePalette(engine: Engine, sources: Sources, field: Field, address: ParamAddress): void {
  const apply = async (text: string): Promise<string> =>
    engine.attempt(
      "param",
      "set",
      ...address,
      await sources.openValue("palette", new File([text], "")),
    );
  ask({
    title: "Palette",
    label: "Colours in hex",
    help: "Edit them, or paste a list from anywhere.",
    value: field.colors?.replaceAll("-", " ") ?? "",
    accept: (text) => engine.busy(apply(text).catch(messageOf)),
  });
}

function loadFile(engine: Engine, sources: Sources, field: Field, address: ParamAddress): void {
  const input = byId<HTMLInputElement>("open-value");
  input.onchange = () => {
    const file = input.files?.[0];
    input.value = "";
    if (!file) return;
    void engine.busy(
      sources.openValue(field.type as ValueType, file).then(
        (value) => engine.command("param", "set", ...address, value),
        (error: unknown) => warn(`“${file.name}” was not opened: ${messageOf(error)}`),
      ),
    );
  };
  input.click();
}

function savePalette(engine: Engine, { colors = "" }: Field): void {
  const dialog = byId<HTMLDialogElement>("palette-dialog");
  const write = async (format: string): Promise<void> => {
    const file = await withWorker((worker) =>
      worker.call("write-palette", { words: [format, colors] }),
    );
    save(new Blob([bytesIn(file)]), `palette.${format}`);
  };
  for (const choice of dialog.querySelectorAll<HTMLButtonElement>("button[value]")) {
    choice.onclick = () => {
      dialog.close();
      void engine.busy(
        write(choice.value).catch((error: unknown) =>
          warn(`The palette was not saved: ${messageOf(error)}`),
        ),
      );
    };
  }
  openDialog(dialog.id);
}

export function connectParameterDialogs(engine: Engine, sources: Sources): void {
  engine.onRequest = (action, name) => {
    const { layer, id, fields } = engine.state.selection;
    const field = fields.find((candidate) => candidate.name === name);
    if (!field) return;
    const address: ParamAddress = [layer, id, name];
    if (field.type === "preset") choosePreset(engine);
    else if (action === "load") loadFile(engine, sources, field, address);
    else if (action === "save") savePalette(engine, field);
    else if (field.type === "palette") typePalette(engine, sources, field, address);
    else typeValue(engine, field, address);
  };
}
