// The tiles that only a search shows: the built-in palettes, and the effects' choices.

import { element } from "../dom";
import type { Engine } from "../engine/engine";
import type { Definition, Param } from "../engine/state";
import { swatches } from "./controls";
import type { Thumbnails } from "./thumbnails";
import { type Tile, tileOf } from "./tiles";

export function paletteTiles(engine: Engine): Tile[] {
  return engine.catalogue.palettes.map(({ id, title, credit, also, colors }) => {
    const shown = swatches(colors);
    const picture = element("div", { class: "blank swatches" }, ...shown);
    picture.style.setProperty("--across", String(2 ** Math.ceil(Math.log2(shown.length) / 2)));
    return tileOf({
      group: "Built-in palettes",
      data: ["palette", id],
      title,
      summary: credit,
      names: [id, credit, also, "palette"],
      picture,
      choose: () => engine.command("useFile", "palette", id),
    });
  });
}

/** The selected effect takes the choice if it is of that kind. Otherwise one is added. */
function choose(engine: Engine, effect: Definition, param: Param, choice: string): void {
  if (engine.state.selection.id !== effect.id && !engine.command("addEffect", effect.id)) return;
  engine.command(
    "setParam",
    { layer: engine.state.selection.layer, id: effect.id, name: param.name },
    choice,
  );
}

export function choiceTiles(engine: Engine, thumbnails: Thumbnails): Tile[] {
  const tilesOf = (effect: Definition, param: Param): Tile[] =>
    param.choices.flatMap(({ id: choice, title }) => {
      if (choice === "none") return [];
      const others = effect.example.split(",").filter((pair) => !pair.startsWith(`${param.name}:`));
      return tileOf({
        group: `${effect.title}: ${param.label}`,
        effect: effect.id,
        data: ["choice", `${effect.id},${param.name}:${choice}`],
        title,
        summary: param.help,
        names: [],
        picture: thumbnails.add(`#fx=${others.join()},${param.name}:${choice}`),
        choose: () => choose(engine, effect, param, choice),
      });
    });
  return engine.catalogue.effects.flatMap((effect) =>
    effect.params
      .filter(({ type }) => type === "choice" || type === "lut")
      .flatMap((param) => tilesOf(effect, param)),
  );
}
