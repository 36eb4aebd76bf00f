// What either inspector needs the page for: typing a value, choosing a file, saving a palette.

import type { ParamAddress } from "built/page.js";
import { byId, messageOf } from "../dom";
import type { Engine } from "../engine/engine";
import { TOOLS } from "../engine/programs";
import { type Field, OUTPUT_LAYER } from "../engine/state";
import { withWorker } from "../engine/worker-client";
import { save } from "../export/files";
import { warn } from "../notice";
import type { Sources } from "../sources/sources";
import { ask } from "./ask";
import { openDialog } from "./popups";
import { choosePreset } from "./presets";

function typeValue(engine: Engine, field: Field, address: ParamAddress): void {
  const keyframes = address.layer === OUTPUT_LAYER ? "" : " Join values with ~ for keyframes.";
  ask({
    title: field.param.label,
    label: `Value: ${field.param.range}`,
    help: field.param.help + keyframes,
    value: field.track,
    accept: (text) => engine.attempt("setParam", address, text),
  });
}

/** The picture follows each key, and Cancel takes it all back. */
function typeWords(engine: Engine, field: Field, address: ParamAddress): void {
  const dialog = byId<HTMLDialogElement>("words-dialog");
  const box = byId<HTMLTextAreaElement>("words");
  const show = (text: string): void => {
    byId("words-error").textContent = engine.attempt("dragParam", address, text.normalize());
  };
  byId("words-help").textContent = field.param.help;
  byId("words-error").textContent = "";
  box.value = field.track;
  box.oninput = () => show(box.value);
  byId("words-cancel").onclick = () => show(field.track);
  dialog.onclose = () => engine.command("endGesture");
  openDialog(dialog.id);
  box.select();
}

function typePalette(engine: Engine, sources: Sources, field: Field, address: ParamAddress): void {
  const apply = async (text: string): Promise<string> =>
    engine.attempt("setParam", address, await sources.openValue("palette", new File([text], "")));
  ask({
    title: "Palette",
    label: "Colours in hex",
    help: "Edit them, or paste a list from anywhere.",
    value: field.colors.replaceAll("-", " "),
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
      sources.openValue(field.param.type, file, field.param.isPrivate).then(
        (value) => engine.command("setParam", address, value),
        (error: unknown) => warn(`“${file.name}” was not opened: ${messageOf(error)}`),
      ),
    );
  };
  input.click();
}

function savePalette(engine: Engine, { colors }: Field): void {
  const dialog = byId<HTMLDialogElement>("palette-dialog");
  const write = async (format: string): Promise<void> => {
    const file = await withWorker((worker) => worker.call(TOOLS, "writePalette", colors, format));
    save(new Blob([file]), `palette.${format}`);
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
    const field = fields.find((candidate) => candidate.param.name === name);
    if (!field) return;
    const address: ParamAddress = { layer, id, name };
    if (field.param.type === "preset") choosePreset(engine);
    else if (action === "load") loadFile(engine, sources, field, address);
    else if (action === "save") savePalette(engine, field);
    else if (field.param.type === "palette") typePalette(engine, sources, field, address);
    else if (field.param.type === "text") typeWords(engine, field, address);
    else typeValue(engine, field, address);
  };
}
