// How files and text come in: the button, dropping and pasting.

import { byId, onClick } from "../dom";
import type { Engine } from "../engine/engine";
import { convertAll } from "../export/batch";
import { save } from "../export/files";
import { tell, warn } from "../notice";
import type { Sources } from "../sources/sources";
import { withProgress } from "./progress";

async function convertBatch(engine: Engine, files: File[]): Promise<void> {
  await withProgress(engine, `Converting ${files.length} pictures`, async (progress) => {
    const { archive, converted, remarks } = await convertAll(engine, files, progress);
    if (converted > 0) save(archive, "afterglow.zip");
    (remarks.length ? warn : tell)(
      [`${converted} of ${files.length} pictures were converted`, ...remarks].join(" · "),
    );
  });
}

export function connectIntake(engine: Engine, sources: Sources): void {
  const take = (list: FileList | null | undefined): void => {
    const files = [...(list ?? [])];
    if (files.length > 1) void convertBatch(engine, files);
    else if (files[0]) void sources.open(files[0]);
  };

  const input = byId<HTMLInputElement>("open");
  onClick("open-button", () => input.click());
  input.addEventListener("change", () => {
    take(input.files);
    input.value = "";
  });
  // A file may have been chosen while the page was loading.
  take(input.files);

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
    take(event.dataTransfer?.files);
  });

  addEventListener("paste", ({ clipboardData, target }) => {
    if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
    if (clipboardData?.files.length) return take(clipboardData.files);
    const text = clipboardData?.getData("text/plain") ?? "";
    if (/(^|[#&])(v|fx|scene)(=|%3d)/i.test(text)) sources.openLink(text);
    else if (text.trim()) void sources.open(new File([text], "The pasted text"));
  });
}
