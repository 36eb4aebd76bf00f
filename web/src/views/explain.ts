// "How it works": an effect's explanation, its tables as pictures, and its shader.

import type { NamedImage, Pixels, Token } from "built/page.js";
import { byId, element, paint } from "../dom";
import type { Engine } from "../engine/engine";
import { editCode } from "./code";
import { KEYWORDS, TYPES } from "./glsl-words";
import { openDialog } from "./popups";

const CODE_MARGIN = 36;
const TABLE_WIDTH = 512;

function highlighted({ kind, text }: Token, index: number, tokens: Token[]): Node | string {
  let style = kind === "comment" || kind === "number" ? kind : "";
  if (kind === "name") {
    if (TYPES.test(text)) style = "type";
    else if (KEYWORDS.test(text)) style = "keyword";
    else if (tokens[index + 1]?.text === "(") style = "call";
  }
  return style ? element("span", { class: style }, text) : text;
}

/** A table of many slices, one below the other, reads better with them side by side. */
function sideBySide(table: Pixels): Pixels {
  const side = table.width;
  if (table.height < 4 * side) return table;
  const slices = Math.ceil(table.height / side);
  const across = Math.ceil(Math.sqrt(4 * slices));
  const [width, height] = [across * side, Math.ceil(slices / across) * side];
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < table.height; y++) {
    const slice = Math.floor(y / side);
    const at = (Math.floor(slice / across) * side + (y % side)) * width + (slice % across) * side;
    data.set(table.data.subarray(4 * y * side, 4 * (y + 1) * side), 4 * at);
  }
  return { width, height, data };
}

function figure({ name, image }: NamedImage): HTMLElement {
  const canvas = element("canvas", { role: "img", "aria-label": `The table ${name}` });
  paint(canvas, sideBySide(image));
  const zoom = Math.max(
    1,
    Math.floor(Math.min(TABLE_WIDTH / canvas.width, TABLE_WIDTH / 3 / canvas.height)),
  );
  canvas.style.width = `${canvas.width * zoom}px`;
  return element(
    "figure",
    {},
    canvas,
    element("figcaption", { class: "muted" }, `${name}, ${image.width} × ${image.height}`),
  );
}

async function load(engine: Engine, id: string, layer: number | undefined): Promise<NamedImage[]> {
  const PATIENCE = 100;
  const place = layer !== undefined && layer >= 0 ? layer : engine.state.stack.length;
  for (let tries = 0; tries < PATIENCE; tries++) {
    const tables = engine.page.tablesOf(id, place);
    if (tables) return tables;
    await new Promise((resume) => setTimeout(resume, 50));
  }
  return [];
}

/** Edit is for that layer of the stack; or, without one, for a new one. */
export async function explain(engine: Engine, id: string, layer?: number): Promise<void> {
  const { effects, scenes } = engine.catalogue;
  const definition = [...effects, ...scenes].find((candidate) => candidate.id === id);
  if (!definition) return;
  const tables = await engine.busy(load(engine, id, layer));
  const tokens = engine.page.tokensOf(id);
  byId("explain-title").textContent = `How ${definition.title} works`;
  byId("explain-about").replaceChildren(
    ...(definition.about || definition.summary).split("\n\n").map((text) => element("p", {}, text)),
  );
  byId("explain-tables").replaceChildren(...tables.map(figure));
  byId("explain-code").replaceChildren(...tokens.map(highlighted));
  Object.assign(byId("explain-edit"), {
    hidden: !effects.includes(definition) || definition.takesPreset,
    onclick: () => {
      if (layer !== undefined || engine.command("addEffect", id))
        void editCode(engine, layer ?? engine.state.selection.layer);
    },
  });
  openDialog("explain-dialog");
  // The header has been said above, so the view starts at the code.
  const code = byId("explain-code");
  const first = code.querySelector<HTMLElement>(".keyword, .type");
  code.scrollTop = first ? first.offsetTop - code.offsetTop - CODE_MARGIN : 0;
}
