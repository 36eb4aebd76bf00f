// Copying and sharing the link, and saying what it leaves out.

import { byId, onClick } from "../dom";
import type { Engine } from "../engine/engine";
import type { State } from "../engine/state";
import { tell } from "../notice";

const published = document.querySelector<HTMLMetaElement>(
  'meta[name="afterglow-address"]',
)?.content;
const onLoopback = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(location.hostname);

/** Where links point: this page, or from this machine the published site if there is one. */
export const siteAddress: string = (onLoopback && published) || location.origin + location.pathname;

function caveats({
  linkTooLong,
  scene,
  picture,
  includesPicture,
  pictureTravels,
  settled,
  leftOut,
  appliedUpTo,
}: State): string {
  const lines = leftOut.map((what) => `The file for ${what} is too large to travel.`);
  if (linkTooLong)
    lines.push("It is over the limit of 32 kB, and will not open; remove some custom palettes.");
  if (includesPicture && !pictureTravels && settled) {
    lines.push(
      "Your picture is too large to travel; a coarser Pixelate at the top of the stack may make it fit.",
    );
  } else if (appliedUpTo) {
    lines.push(
      `To fit, your picture travels with the effects up to ${appliedUpTo} already applied.`,
    );
  } else if (picture && !scene && !includesPicture) {
    lines.push("Your picture stays here: the link opens on a sample.");
  }
  if (onLoopback && !published)
    lines.push("It works only on this machine until the site is published.");
  return lines.join(" ");
}

export function connectShare(engine: Engine): void {
  const dialog = byId<HTMLDialogElement>("share-dialog");
  const field = byId<HTMLInputElement>("share-link");
  const include = byId<HTMLInputElement>("include-picture");

  /** Without the clipboard, the link is shown, selected, to be copied by hand. */
  const copy = async (): Promise<void> => {
    if (engine.state.includesPicture && !engine.state.settled) await engine.drawn();
    const { picture, scene, includesPicture } = engine.state;
    const offer = { label: "Include my picture", accept: copyWithPicture, passing: true };
    try {
      await navigator.clipboard.writeText(field.value);
      const unasked = picture && !scene && !includesPicture && !dialog.open;
      dialog.close();
      tell(`Link copied. ${caveats(engine.state)}`, unasked ? offer : undefined);
    } catch {
      if (!dialog.open) dialog.showModal();
      field.select();
    }
  };
  const copyWithPicture = (): void => {
    engine.command("look", "include-picture", 1);
    void engine.busy(engine.drawn().then(copy));
  };
  onClick("copy-link", copy);
  onClick("share-copy", copy);
  byId("share-send").hidden = !navigator.share;
  // It rejects when the user closes the sheet.
  onClick("share-send", () =>
    navigator.share({ title: "Afterglow", url: field.value }).then(
      () => dialog.close(),
      () => {},
    ),
  );
  include.addEventListener("change", () =>
    engine.command("look", "include-picture", include.checked ? 1 : 0),
  );

  engine.subscribe((state) => {
    field.value = siteAddress + state.sentLink;
    include.checked = state.includesPicture;
    include.closest("label")?.toggleAttribute("hidden", !state.picture);
    const text = caveats(state);
    if (byId("share-caveats").textContent !== text) byId("share-caveats").textContent = text;
  });
}
