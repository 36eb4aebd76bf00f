// Plain form controls for the selected layer, for phones, keyboards and screen readers.

import type { Fade, ParamAddress } from "built/page.js";
import { button, byId, element, iconButton, onClick, refill } from "../dom";
import type { Engine } from "../engine/engine";
import type { Field } from "../engine/state";
import { connectSlider } from "./slider";

/** A parameter's widgets, and how they come to show its current value. */
interface Control {
  /** Beside the label, and below it. */
  beside?: HTMLElement;
  below?: HTMLElement[];
  update(field: Field): void;
}

interface Binding {
  engine: Engine;
  address: ParamAddress;
  /** For the main widget. */
  attributes: { id: string; "data-key": string; "aria-describedby": string };
}

const OWN = "(own)";

/** For each text box, what applies its text and returns whether that was taken. */
const entries = new WeakMap<Element, () => boolean>();

/** Applies what is being typed, if anything. False if that was refused. */
export function enterTypedValue(): boolean {
  return entries.get(document.activeElement ?? document.body)?.() ?? true;
}

/** One element for each of a palette's colours, which are given as a link writes them. */
export function swatches(colors = ""): HTMLElement[] {
  return (colors ? colors.split("-") : []).map((color) => {
    const swatch = element("i");
    swatch.style.background = `#${color}`;
    return swatch;
  });
}

/** It takes keyframes too, as a link writes them. */
function textBox(
  { engine, address }: Binding,
  field: Field,
): Control & { beside: HTMLInputElement } {
  const input = element("input", {
    type: "text",
    class: "value",
    "aria-label": `${field.param.label}, as text`,
    "data-key": `text:${field.param.name}`,
    autocomplete: "off",
    spellcheck: "false",
  });
  let track = "";
  const enter = (): boolean => {
    const taken = input.value === track || engine.command("setParam", address, input.value);
    input.value = track;
    return taken;
  };
  entries.set(input, enter);
  input.addEventListener("change", enter);
  const update = (next: Field): void => {
    if (track !== next.track) input.value = next.track;
    track = next.track;
    input.classList.toggle("keyed", track.includes("~"));
  };
  return { beside: input, update };
}

function slider(binding: Binding, field: Field): Control {
  const { engine, address, attributes } = binding;
  const text = textBox(binding, field);
  const range = element("input", { ...attributes, type: "range", min: 0, max: 1, step: "any" });
  let current = field;
  const show = connectSlider(
    range,
    (position) => engine.command("slideParam", address, position),
    () => engine.command("endGesture"),
  );
  // An arrow key moves one of the parameter's own steps, however the slider is scaled.
  range.addEventListener("keydown", (event) => {
    const direction = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    const { step, min, max } = current.param;
    const next = Math.min(Math.max(Number(current.value) + direction * step, min), max);
    engine.command("setParam", address, next.toFixed(6));
  });
  const update = (next: Field): void => {
    current = next;
    text.update(next);
    show(next.position);
    range.setAttribute("aria-valuetext", next.value);
  };
  return { beside: text.beside, below: [range], update };
}

function colorWell(binding: Binding, field: Field): Control {
  const { engine, address, attributes } = binding;
  const text = textBox(binding, field);
  const well = element("input", { ...attributes, type: "color" });
  well.addEventListener("input", () => engine.command("dragParam", address, well.value));
  well.addEventListener("change", () => engine.command("endGesture"));
  const update = (next: Field): void => {
    text.update(next);
    well.value = `#${next.value}`;
  };
  return { beside: text.beside, below: [well], update };
}

function wordsBox({ engine, address, attributes }: Binding): Control {
  const box = element("textarea", { ...attributes, rows: 3 });
  box.addEventListener("input", () => engine.command("dragParam", address, box.value.normalize()));
  box.addEventListener("change", () => engine.command("endGesture"));
  let shown: string | undefined;
  const update = ({ track }: Field): void => {
    if (track !== shown && track !== box.value.normalize()) box.value = track;
    shown = track;
  };
  return { below: [box], update };
}

function checkbox({ engine, address, attributes }: Binding): Control {
  const box = element("input", { ...attributes, type: "checkbox" });
  box.addEventListener("change", () =>
    engine.command("setParam", address, box.checked ? "1" : "0"),
  );
  return {
    beside: box,
    update: ({ value }) => void Object.assign(box, { checked: value === "1" }),
  };
}

/** A choice; or a palette, picture or LUT, with buttons for the user's own. */
function list({ engine, address, attributes }: Binding, field: Field): Control {
  const isPalette = field.param.type === "palette";
  const options = [...field.param.choices, ...(isPalette ? engine.catalogue.palettes : [])];
  const own = element("option", { value: OWN, hidden: true }, "Your own");
  const select = element(
    "select",
    attributes,
    ...options.map(({ id, title }) => element("option", { value: id }, title)),
    own,
  );
  select.addEventListener("change", () => engine.command("setParam", address, select.value));

  const action = (label: string, run: () => void): HTMLElement =>
    button({ "data-key": `${label}:${field.param.name}` }, run, label);
  const load = action("Load…", () => engine.onRequest("load", field.param.name));
  const store = action("Save…", () => engine.onRequest("save", field.param.name));
  const freeze = action("Freeze", () => engine.command("freezePalette", address));
  const actions = element(
    "div",
    { class: "row" },
    load,
    ...(isPalette
      ? [action("Hex…", () => engine.onRequest("type", field.param.name)), store, freeze]
      : []),
  );
  const strip = element("div", { class: "strip" });

  const update = ({ value, colors }: Field): void => {
    select.value = options.some(({ id }) => id === value) ? value : OWN;
    freeze.hidden = value !== "auto";
    store.hidden = !colors;
    strip.replaceChildren(...swatches(colors));
  };
  return { below: field.param.type === "choice" ? [select] : [select, strip, actions], update };
}

function presetButton({ engine, attributes }: Binding, field: Field): Control {
  const choose = button(
    attributes,
    () => engine.onRequest("load", field.param.name),
    "Choose a preset…",
  );
  return { beside: choose, update: () => {} };
}

const WIDGETS = {
  number: slider,
  integer: slider,
  color: colorWell,
  flag: checkbox,
  choice: list,
  palette: list,
  text: wordsBox,
  picture: list,
  lut: list,
  preset: presetButton,
};

function fieldset(engine: Engine, field: Field): { node: HTMLElement; update(field: Field): void } {
  const { layer, id: layerId } = engine.state.selection;
  const id = `param-${field.param.name}`;
  const address: ParamAddress = { layer, id: layerId, name: field.param.name };
  const control = WIDGETS[field.param.type](
    { engine, address, attributes: { id, "data-key": id, "aria-describedby": `${id}-help` } },
    field,
  );
  const reset = iconButton("undo", `Reset ${field.param.label}`, () => {
    engine.command("resetParam", address);
    byId(id).focus();
  });
  const node = element(
    "div",
    { class: "field" },
    field.param.heading ? element("h3", {}, field.param.heading) : undefined,
    element(
      "div",
      { class: "row" },
      element("label", { for: id }, field.param.label),
      reset,
      control.beside,
    ),
    ...(control.below ?? []),
    element("p", { id: `${id}-help`, class: "muted" }, field.param.help),
  );
  const update = (next: Field): void => {
    reset.hidden = !next.changed || next.param.type === "preset";
    control.update(next);
  };
  return { node, update };
}

function connectTransport(engine: Engine): void {
  const show = connectSlider(byId("scrubber"), (phase) => engine.command("seek", phase));
  const plays = [byId("play"), byId("embed-play")];
  for (const play of plays)
    onClick(play.id, () => engine.command(engine.state.playing ? "pause" : "play"));
  for (const fade of byId("fades").querySelectorAll("button"))
    fade.addEventListener("click", () => engine.command("addFade", fade.value as Fade));
  engine.subscribe(({ playing, moves }) => {
    const runs = playing && moves;
    byId("embed-play").hidden = !moves;
    for (const play of plays) {
      play.setAttribute("aria-label", runs ? "Pause" : "Play");
      play.querySelector("use")?.setAttribute("href", runs ? "#i-pause" : "#i-play");
    }
  });
  engine.onFrame(() => {
    if (!("plain" in document.documentElement.dataset)) return;
    const loops = engine.page.time() / engine.state.loop;
    show(loops <= 1 ? loops : loops % 1);
  });
}

export function connectControls(engine: Engine): void {
  let shown = "";
  let fieldsets: ReturnType<typeof fieldset>[] = [];
  let fold = element("details");
  let wasMixing = false;
  engine.subscribe(({ stack, selection: { layer, id, fields, status } }) => {
    const spoken = byId("selection-status");
    if (spoken.textContent !== status) spoken.textContent = status;
    const next = JSON.stringify([
      layer,
      id,
      stack[layer]?.code,
      fields.map(({ param }) => param.name),
    ]);
    if (next !== shown) {
      shown = next;
      fieldsets = fields.map((field) => fieldset(engine, field));
      const nothing = element(
        "p",
        { class: "muted" },
        "Choose a look or an effect, and its controls appear here.",
      );
      const nodes = (mixing: boolean): HTMLElement[] =>
        fieldsets.filter((_, i) => fields[i]?.mixing === mixing).map(({ node }) => node);
      const own = fields.length ? nodes(false) : [nothing];
      const title = element("summary", { "data-key": "mixing" }, "Opacity, blend and region");
      fold = Object.assign(element("details", {}, title, ...nodes(true)), { open: fold.open });
      refill(byId("controls"), nodes(true).length ? [...own, fold] : own);
    }
    const mixing = fields.some((field) => field.mixing && field.changed);
    if (mixing && !wasMixing) fold.open = true;
    wasMixing = mixing;
    for (const [i, field] of fields.entries()) fieldsets[i]?.update(field);
  });
  connectTransport(engine);
}
