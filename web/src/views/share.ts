// Copying and sharing the link, and saying what it leaves out.

import { byId, element, messageOf, onClick } from "../dom";
import type { Engine } from "../engine/engine";
import type { State } from "../engine/state";
import { tell, warn } from "../notice";
import { openDialog } from "./popups";

const published = document.querySelector<HTMLMetaElement>(
  'meta[name="afterglow-address"]',
)?.content;
const onLoopback = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/.test(location.hostname);

/** Where links point: this page, or from this machine the published site if there is one. */
export const siteAddress: string = (onLoopback && published) || location.origin + location.pathname;

function aboutPicture({ sharing, scene, picture, motion }: State): string {
  if (!sharing.wanted)
    return picture && !scene ? "Your picture stays here: the link opens on a sample." : "";
  if (!sharing.travels) return sharing.whyItStays;
  const lines = motion ? ["Only its first frame travels."] : [];
  if (sharing.reduced) lines.unshift("To fit, the picture travels as this reduced copy.");
  const why = sharing.hiddenBy && !sharing.reveals ? "To keep a region hidden" : "To fit";
  if (sharing.appliedUpTo)
    lines.unshift(
      `${why}, your picture travels with the effects up to ${sharing.appliedUpTo} already applied.`,
    );
  return lines.join(" ");
}

function caveats(state: State): string {
  const lines = state.sharing.leftOut.map((what) => `The file for ${what} is too large to travel.`);
  for (const what of state.sharing.keptBack) lines.push(`${what} stays here.`);
  if (state.sharing.tooLong)
    lines.push("It is over the limit of 32 kB, and will not open; remove some custom palettes.");
  lines.push(aboutPicture(state));
  if (onLoopback && !published)
    lines.push("The link works only on this machine until the site is published.");
  return lines.filter(Boolean).join(" ");
}

/** The very pictures that are in the link, which may show more than the look does. */
async function travellingPictures(engine: Engine): Promise<HTMLCanvasElement[]> {
  const decoded = engine.page.travellingFiles().map((file) => createImageBitmap(new Blob([file])));
  return (await Promise.all(decoded).catch(() => [])).map((bitmap) => {
    const { width, height } = bitmap;
    const label = `The picture in the link, ${width} × ${height} pixels`;
    const canvas = element("canvas", { width, height, role: "img", "aria-label": label });
    canvas.getContext("2d")?.drawImage(bitmap, 0, 0);
    return canvas;
  });
}

const pictureIn = (link: string): string => link.split("&picture=")[1] ?? "";

export function connectShare(engine: Engine): void {
  const dialog = byId<HTMLDialogElement>("share-dialog");
  const field = byId<HTMLInputElement>("share-link");
  const include = byId<HTMLInputElement>("include-picture");
  const reveal = byId<HTMLInputElement>("reveal-picture");
  const seconds = byId<HTMLInputElement>("include-seconds");
  const passOn = byId<HTMLInputElement>("pass-on-picture");

  /** The picture that the dialog has last shown. */
  let seen = "";

  /** Returns whether the picture is now to travel. */
  const want = (wanted: boolean): boolean => {
    try {
      if (wanted) engine.context.checkReadBack();
      engine.command("includePicture", wanted);
    } catch (error) {
      dialog.close();
      warn(`The picture was not included: ${messageOf(error)}`);
    }
    return engine.state.sharing.wanted;
  };

  /** Without the clipboard, the link is shown, selected, to be copied by hand. */
  const copy = async (): Promise<void> => {
    if ((engine.state.sharing.wanted || seconds.checked) && !engine.state.settled)
      await engine.drawn();
    const { picture, scene, sharing, source, pictureCameInLink } = engine.state;
    // An edit may have changed what travels, as removing a region does.
    if (sharing.travels && !pictureCameInLink && !dialog.open && pictureIn(sharing.link) !== seen)
      return openDialog("share-dialog");
    const offer = {
      label: "Include my picture",
      accept: () =>
        sharing.keptBack.length ? openDialog("share-dialog") : offerPicture(source.file),
      passing: true,
    };
    try {
      await navigator.clipboard.writeText(field.value);
      const keepsBack = (picture && !scene && !sharing.wanted) || sharing.keptBack.length > 0;
      const unasked = keepsBack && !dialog.open;
      dialog.close();
      tell(
        `Link copied. ${caveats(engine.state)}`,
        unasked ? offer : undefined,
        (await travellingPictures(engine))[0],
      );
    } catch {
      if (!dialog.open) openDialog("share-dialog");
      field.select();
    }
  };
  /** Nothing is copied until the sender has seen what would travel. */
  const offerPicture = (offeredFor: string): void => {
    // The offer may have outlasted its picture.
    if (engine.state.source.file !== offeredFor || want(true)) openDialog("share-dialog");
  };
  for (const id of ["copy-link", "share-copy"]) onClick(id, () => engine.busy(copy()));
  byId("share-send").hidden = !navigator.share;
  // It rejects when the user closes the sheet.
  onClick("share-send", () =>
    navigator.share({ title: "Afterglow", url: field.value }).then(
      () => dialog.close(),
      () => {},
    ),
  );
  for (const box of [include, passOn])
    box.addEventListener("change", () => {
      box.checked = want(box.checked);
    });

  reveal.addEventListener("change", () => engine.command("revealPicture", reveal.checked));

  seconds.addEventListener("change", () =>
    engine.command("includeSecondPictures", seconds.checked),
  );

  let pictured = "";
  const showPicture = async (): Promise<void> => {
    const { link } = engine.state.sharing;
    if (!dialog.open || link === pictured) return;
    pictured = link;
    const canvases = await travellingPictures(engine);
    if (link !== pictured) return;
    seen = pictureIn(link);
    byId("share-picture").hidden = canvases.length === 0;
    const labels = canvases.map(({ ariaLabel }) => `${ariaLabel}. `).join("");
    byId("share-picture").replaceChildren(
      ...canvases,
      element("figcaption", { class: "muted" }, `${labels}Whoever has the link can see all of it.`),
    );
  };
  new MutationObserver(() => engine.busy(showPicture())).observe(dialog, {
    attributeFilter: ["open"],
  });

  engine.subscribe((state) => {
    field.value = siteAddress + state.sharing.link;
    for (const box of [include, passOn]) {
      const applies = state.picture !== "" && state.pictureCameInLink === (box === passOn);
      box.checked = applies && state.sharing.wanted;
      box.closest("label")?.toggleAttribute("hidden", !applies);
    }
    const { wanted, hiddenBy, reveals } = state.sharing;
    reveal.checked = reveals;
    reveal.closest("label")?.toggleAttribute("hidden", !wanted || !hiddenBy);
    byId("reveal-label").textContent = `Also send what lies under the region of ${hiddenBy}`;
    seconds.checked = state.sharing.seconds.length > 0 && state.sharing.keptBack.length === 0;
    seconds.closest("label")?.toggleAttribute("hidden", state.sharing.seconds.length === 0);
    byId("seconds-label").textContent = `Include ${state.sharing.seconds.join(" and ")}`;
    const text = caveats(state);
    if (byId("share-caveats").textContent !== text) byId("share-caveats").textContent = text;
    if (dialog.open) void engine.busy(showPicture());
  });
}
