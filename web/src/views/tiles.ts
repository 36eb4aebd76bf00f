// One tile of the gallery.

import { button, element } from "../dom";

export interface Tile {
  /** Without one, only a search shows it. */
  tab?: "looks" | "effects" | "sources";
  group: string;
  /** What the search looks through, with commas between. */
  names: string;
  item: HTMLElement;
  /** Of a look: its effects, as a link writes them. */
  stack?: string;
  /** Of a choice: its effect's id. */
  effect?: string;
}

export interface TileSpec extends Pick<Tile, "tab" | "group" | "stack" | "effect"> {
  /** Becomes an attribute such as data-effect="crt". */
  data: [kind: string, id: string];
  title: string;
  summary?: string;
  /** What a search finds it by, besides its title. */
  names: string[];
  picture: Node;
  choose: () => void;
  extra?: Node;
}

export function tileOf(spec: TileSpec): Tile {
  const { tab, group, stack, effect, title, summary, names } = spec;
  const [kind, id] = spec.data;
  const face = button(
    { class: "tile", [`data-${kind}`]: id, "data-key": `${kind}:${id}`, title: summary },
    spec.choose,
    spec.picture,
    element("span", {}, title),
  );
  return {
    tab,
    group,
    stack,
    effect,
    names: [title, ...names].join().toLowerCase(),
    item: element("li", {}, face, spec.extra),
  };
}
