// How files and text come in: the button, dropping and pasting.

import type { NamedPalette } from "built/page.js";
import { byId, messageOf, onClick } from "../dom";
import type { Engine } from "../engine/engine";
import { convertAll } from "../export/batch";
import { save } from "../export/files";
import { zipVariants } from "../export/variants";
import { tell, warn } from "../notice";
import { filesChosen, filesDropped, sortFolder } from "../sources/folder";
import { packOf } from "../sources/presets";
import type { Sources } from "../sources/sources";
import { LOOKS_ENTRY } from "../storage/saved-looks";
import { withEditor } from "./code";
import { openPack } from "./presets";
import { withProgress } from "./progress";

async function convertBatch(engine: Engine, files: File[]): Promise<void> {
  await withProgress(engine, `Converting ${files.length} pictures`, async (progress) => {
    const { archive, converted, remarks } = await convertAll(engine, files, progress);
    if (converted > 0) save(archive, "afterglow.zip");
    const again = { label: "Convert again", accept: () => convertBatch(engine, files) };
    const count = `${converted} of ${files.length} pictures were converted`;
    (remarks.length ? warn : tell)(
      [converted > 0 ? `${count} into afterglow.zip` : count, ...remarks].join(" · "),
      converted > 0 ? again : undefined,
    );
  });
}

async function saveVariants(engine: Engine, palettes: NamedPalette[]): Promise<void> {
  await withProgress(engine, `Making ${palettes.length} variants`, async (progress) => {
    const archive = await zipVariants(engine, palettes, progress);
    save(archive, archive.name);
    tell(`${palettes.length} variants were saved in ${archive.name}`, {
      label: "Save them again",
      accept: () => saveVariants(engine, palettes),
    });
  });
}

export function connectIntake(engine: Engine, sources: Sources): void {
  const takePictures = async (files: File[]): Promise<void> => {
    if (files.length > 1) await convertBatch(engine, files);
    else if (files[0]) await sources.open(files[0]);
  };
  const takePalettes = async (files: File[]): Promise<void> => {
    const palettes = await sources.usePalettes(files);
    if (palettes.length < 2) return;
    tell(`“${palettes[0]?.name}” is on show, the first of ${palettes.length} palettes.`, {
      label: `Save ${palettes.length} variants`,
      accept: () => saveVariants(engine, palettes),
    });
  };
  const takeSeveral = async (files: File[]): Promise<void> => {
    const { pictures, palettes } = await sources.useValuesAmong(files);
    // Opening a picture clears the notices, and a batch is to have the palette.
    if (pictures.length === 1) await takePictures(pictures);
    await takePalettes(palettes);
    if (pictures.length > 1) await takePictures(pictures);
  };
  /** False unless they are one file of saved looks. */
  const takeLooks = async ([file, other]: File[]): Promise<boolean> => {
    const start = await file
      ?.slice(0, 64)
      .text()
      .catch(() => "");
    if (!file || other || !start?.startsWith("PK") || !start.includes(LOOKS_ENTRY)) return false;
    const { unpackLooks } = await import("../storage/looks-file");
    const added = await unpackLooks(file, (link) => engine.page.bringsCode(link));
    tell(
      added
        ? `${added} of its looks ${added > 1 ? "are" : "is"} now among yours.`
        : "You have all of its looks already.",
    );
    return true;
  };
  /** False if they are no shaders. */
  const takeShaders = async (files: File[]): Promise<boolean> => {
    const pack = await packOf(files);
    const effects = files.filter(({ name }) => /\.(glsl|frag)$/i.test(name));
    if (pack) await openPack(engine, pack);
    else if (effects.length === files.length) for (const file of effects) await takeEffect(file);
    return pack !== undefined || effects.length === files.length;
  };
  const takeEffect = async (file: File): Promise<void> => {
    const text = await file.text();
    if (/defined\s*\(\s*VERTEX/.test(text))
      await openPack(engine, { presets: [file.name], files: [file] });
    else await withEditor(engine, ({ addEffect }) => addEffect(engine, text, file.name));
  };
  const takeFiles = async (files: File[]): Promise<void> => {
    if ((await takeLooks(files)) || (await takeShaders(files))) return;
    await (files.length > 1 ? takeSeveral(files) : takePictures(files));
  };
  const take = (list: FileList | null | undefined): void => {
    const files = [...(list ?? [])];
    const refuse = (error: unknown): void =>
      warn(`“${files[0]?.name}” was not opened: ${messageOf(error)}`);
    if (files.length) void engine.busy(takeFiles(files).catch(refuse));
  };
  const takeFolderFiles = async (files: File[]): Promise<void> => {
    const pack = await packOf(files);
    if (pack) return openPack(engine, pack);
    const { pictures, palettes } = await sortFolder(files);
    if (palettes.length) return takePalettes(palettes);
    return pictures.length
      ? convertBatch(engine, pictures)
      : warn("That folder holds no pictures.");
  };
  const takeFolder = (reading: Promise<File[]>): void =>
    void engine.busy(
      reading
        .then(takeFolderFiles)
        .catch((error: unknown) => warn(`The folder was not read: ${messageOf(error)}`)),
    );

  const input = byId<HTMLInputElement>("open");
  input.addEventListener("change", () => {
    take(input.files);
    input.value = "";
  });
  // A file may have been chosen while the page was loading.
  take(input.files);

  const folder = byId<HTMLInputElement>("open-folder");
  onClick("export-folder", () => {
    byId<HTMLDialogElement>("export-dialog").close();
    folder.click();
  });
  folder.addEventListener("change", () => {
    takeFolder(Promise.resolve(filesChosen(folder.files ?? [])));
    folder.value = "";
  });

  const root = document.documentElement;
  const carriesFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes("Files") ?? false;
  addEventListener("dragover", (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    root.toggleAttribute("data-dropping", true);
  });
  addEventListener(
    "dragleave",
    (event) => event.relatedTarget || root.removeAttribute("data-dropping"),
  );
  addEventListener("drop", (event) => {
    root.removeAttribute("data-dropping");
    if (!carriesFiles(event)) return;
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])];
    const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.some(({ isDirectory }) => isDirectory)) takeFolder(filesDropped(entries));
    else take(event.dataTransfer?.files);
  });

  addEventListener("paste", ({ clipboardData, target }) => {
    if (target instanceof Element && target.matches("input, textarea, #editor-text")) return;
    if (clipboardData?.files.length) return take(clipboardData.files);
    const text = clipboardData?.getData("text/plain") ?? "";
    if (/\bvoid\s+mainImage\b|\bvec4\s+transition\b|^\/\/ *@stage/m.test(text))
      void withEditor(engine, ({ addEffect }) => addEffect(engine, text, "The pasted shader"));
    else if (/(^|[#&])(v|fx|scene)(=|%3d)/i.test(text)) sources.openLink(text);
    else if (text.trim()) void sources.open(new File([text], "The pasted text"));
  });
}
