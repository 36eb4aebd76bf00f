// The buttons and figures around the picture.

import { button, byId, element, onClick, refill } from "../dom";
import type { Engine } from "../engine/engine";
import type { State } from "../engine/state";
import { recall, remember } from "../preferences";
import { compact } from "../screen";
import type { Sources } from "../sources/sources";
import { closeDialogs } from "./popups";

function press(id: string, pressed: boolean): void {
  byId(id).setAttribute("aria-pressed", String(pressed));
}

function connectSwitch(id: string, changed: (on: boolean) => void = () => {}): void {
  const isOn = (): boolean => byId(id).getAttribute("aria-pressed") === "true";
  press(id, recall(id) === "true");
  changed(isOn());
  onClick(id, () => {
    press(id, !isOn());
    remember(id, String(isOn()));
    changed(isOn());
  });
}

function describe({ result }: State): string {
  if (!result) return "";
  const { width, height, colors, leavesPalette } = result;
  const parts = [`${width} × ${height}`];
  if (colors) parts.push(`${colors.toLocaleString("en")} ${colors === 1 ? "colour" : "colours"}`);
  if (leavesPalette) parts.push(`${leavesPalette} leaves the palette`);
  return parts.join(" · ");
}

/** At most one piece of advice, the most useful first. */
function advice(
  engine: Engine,
  { result, scene, picture, stack, sheet, canUndo }: State,
): (Node | string)[] {
  const action = (label: string, run: () => void): Node =>
    button({ class: "link", "data-key": label }, run, label);
  if (sheet.fault)
    return [element("span", { class: "long error" }, `The picture: ${sheet.fault}.`)];
  if (sheet.cutOff)
    return [
      action(`Pad the frames by ${sheet.padding}`, () => engine.command("padFrames")),
      element("span", { class: "long" }, `or ${sheet.cutOff}.`),
    ];
  if (sheet.remark) return [element("span", { class: "long muted" }, `Here ${sheet.remark}.`)];
  if (sheet.guess)
    return [
      element("span", {}, "A sprite sheet?"),
      action(`Cut it into ${sheet.guess}`, () => engine.command("cutIntoFrames")),
    ];
  // A newcomer is not told about a look that they did not choose.
  if (result?.tooFine && (picture || canUndo)) {
    const coarse = stack.some(({ makesBlocks }) => makesBlocks);
    return [
      element("span", {}, `${result.tooFine} is too fine to see here.`),
      action("View 1:1", () => engine.command("showActualPixels")),
      ...(coarse ? [] : [action("Add Pixelate", () => engine.command("addBlocks"))]),
    ];
  }
  if (!scene && !picture)
    return [
      element("span", {}, "This is a sample."),
      action("Open your own", () => byId("open").click()),
    ];
  return [];
}

/** The list of a sprite's animations, which shows only if it has some. */
function connectTags(engine: Engine): void {
  const list = byId<HTMLSelectElement>("tag");
  list.addEventListener("change", () => engine.command("chooseTag", list.value));
  let shown = "";
  engine.subscribe(({ motion, scene, source, sheet }) => {
    const tags = (!scene && motion?.tags) || [];
    list.hidden = tags.length === 0;
    if (shown !== JSON.stringify(tags)) {
      shown = JSON.stringify(tags);
      list.replaceChildren(
        element("option", { value: "" }, sheet.cut ? "Whole sheet" : "All frames"),
        ...tags.map((value) => element("option", { value }, value)),
      );
    }
    list.value = source.tag;
  });
}

export function connectToolbar(engine: Engine, sources: Sources): void {
  connectTags(engine);
  onClick("keep-pixels", () => engine.command("keepPixels", !engine.state.keepPixels));
  onClick("undo", () => engine.command("undo"));
  onClick("redo", () => engine.command("redo"));
  onClick("zoom-in", () => engine.command("stepZoom", true));
  onClick("zoom-out", () => engine.command("stepZoom", false));
  onClick("zoom", () => engine.command(engine.state.fitted ? "showActualPixels" : "fitView"));
  onClick("split", () => engine.command("split", !engine.state.split));
  onClick("forget", () => {
    closeDialogs();
    return sources.forget();
  });
  connectSwitch("statistics");

  const choosePlain = (): void => {
    const plain = compact.matches || byId("plain").getAttribute("aria-pressed") === "true";
    document.documentElement.toggleAttribute("data-plain", plain);
  };
  connectSwitch("plain", choosePlain);
  compact.addEventListener("change", choosePlain);

  engine.subscribe((state) => {
    byId("undo").setAttribute("aria-disabled", String(!state.canUndo));
    byId("redo").setAttribute("aria-disabled", String(!state.canRedo));
    byId("zoom").textContent = `${Math.round(100 * state.zoom)}%`;
    byId("zoom").title = state.fitted ? "Show actual pixels (1)" : "Fit the picture (0)";
    byId("figures").textContent = describe(state);
    press("split", state.split);
    byId("keep-pixels").hidden = !state.pixelArt && !state.keepPixels;
    byId("keep-pixels").setAttribute("aria-checked", String(state.keepPixels));
    const parts = advice(engine, state);
    const next = element("p", {}, ...parts);
    if (next.textContent !== byId("advice").textContent)
      refill(byId("advice"), [...next.childNodes]);
  });
}
