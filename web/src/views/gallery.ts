// The gallery of looks, effects and sources, with its tabs and its search.

import { button, byId, element, icon, iconButton, onClick, refill } from "../dom";
import type { Engine } from "../engine/engine";
import type { Definition } from "../engine/state";
import type { Sources } from "../sources/sources";
import { savedLooks } from "../storage/saved-looks";
import { explain } from "./explain";
import { SavedLooks } from "./saved-looks";
import { Thumbnails } from "./thumbnails";

interface Tile {
  tab: string;
  group: string;
  /** What the search looks through. */
  words: string;
  item: HTMLElement;
  /** Of a look: its effects, as `stackOf` gives them. */
  stack?: string;
}

interface TileSpec {
  tab: "looks" | "effects" | "sources";
  group: string;
  /** Becomes an attribute such as data-effect="crt". */
  data: [kind: string, id: string];
  title: string;
  summary?: string;
  picture: Node;
  choose: () => void;
  extra?: Node;
  stack?: string;
}

const stackOf = (link: string): string => link.match(/&fx=[^&]*/g)?.join("") ?? "";

function tileOf({
  tab,
  group,
  data: [kind, id],
  title,
  summary = "",
  picture,
  choose,
  extra,
  stack,
}: TileSpec): Tile {
  const face = button(
    {
      class: "tile",
      [`data-${kind}`]: id,
      "data-key": `${kind}:${id}`,
      title: summary || undefined,
    },
    choose,
    picture,
    element("span", {}, title),
  );
  return {
    tab,
    group,
    words: `${title} ${id} ${group} ${summary}`.toLowerCase(),
    item: element("li", {}, face, extra),
    stack,
  };
}

class Gallery {
  readonly own: SavedLooks;
  private readonly thumbnails: Thumbnails;
  private readonly builtIn: Tile[];
  private saved: Tile[] = [];
  private readonly search = byId<HTMLInputElement>("search");

  constructor(
    private readonly engine: Engine,
    private readonly sources: Sources,
  ) {
    this.own = new SavedLooks(engine, () => this.listSaved());
    this.thumbnails = new Thumbnails(engine);
    this.builtIn = [...this.lookTiles(), ...this.effectTiles(), ...this.sourceTiles()];
    this.search.addEventListener("input", () => this.show());
    this.listSaved();
    engine.subscribe(() => this.markLookInUse());
  }

  show(): void {
    const terms = this.search.value
      .toLowerCase()
      .replaceAll("grey", "gray")
      .split(/\s+/)
      .filter(Boolean);
    const { tab } = document.documentElement.dataset;
    const matches = (tile: Tile): boolean =>
      terms.length
        ? terms.every((term) => tile.words.replaceAll("grey", "gray").includes(term))
        : tile.tab === tab;
    const groups = new Map<string, HTMLElement[]>();
    for (const { group, item } of [...this.saved, ...this.builtIn].filter(matches)) {
      groups.set(group, [...(groups.get(group) ?? []), item]);
    }
    const sections = [...groups].flatMap(([group, items]) => [
      element("h2", {}, group),
      element("ul", {}, ...items),
    ]);
    refill(
      byId("tiles"),
      sections.length ? sections : [element("p", { class: "muted" }, "Nothing matches that.")],
    );
  }

  private listSaved(): void {
    this.saved = savedLooks().map((look) =>
      tileOf({
        ...this.look(look.title, look.link),
        group: "Yours",
        data: ["saved", look.id],
        extra: this.own.tools(look),
      }),
    );
    this.show();
    this.markLookInUse();
  }

  private markLookInUse(): void {
    const inUse = stackOf(this.engine.state.link);
    for (const { stack, item } of [...this.saved, ...this.builtIn]) {
      const face = item.firstElementChild;
      if (face) face.ariaCurrent = stack === inUse ? "true" : null;
    }
  }

  private thumbnail(link: string, ownScene = false): HTMLCanvasElement {
    const canvas = element("canvas", { width: 1, height: 1, "aria-hidden": "true" });
    this.thumbnails.add(canvas, link, ownScene);
    return canvas;
  }

  private look(title: string, link: string): Omit<TileSpec, "group" | "data"> {
    return {
      tab: "looks",
      title,
      stack: stackOf(link),
      picture: this.thumbnail(link),
      choose: () => this.engine.command("look", "adopt", link),
    };
  }

  private lookTiles(): Tile[] {
    return this.engine.catalogue.looks.map(({ id, title, category, link }) =>
      tileOf({ ...this.look(title, link), group: category, data: ["look", id] }),
    );
  }

  private described(definition: Definition): Pick<TileSpec, "title" | "summary" | "extra"> {
    const { title, summary, id } = definition;
    return {
      title,
      summary,
      extra: iconButton("code", `How ${title} works`, () => explain(this.engine, id)),
    };
  }

  private effectTiles(): Tile[] {
    return this.engine.catalogue.effects.map((effect) =>
      tileOf({
        ...this.described(effect),
        tab: "effects",
        group: effect.category ?? "",
        data: ["effect", effect.id],
        picture: this.thumbnail(`#fx=${effect.example}`),
        choose: () => this.engine.command("look", "add", effect.id),
      }),
    );
  }

  private sourceTiles(): Tile[] {
    const { engine } = this;
    const own = (id: string, title: string, choose: () => void): Tile =>
      tileOf({
        tab: "sources",
        group: "Your own",
        data: ["source", id],
        title,
        picture: element("div", { class: "blank" }, icon(id)),
        choose,
      });
    return [
      ...engine.catalogue.scenes.map((scene) =>
        tileOf({
          ...this.described(scene),
          tab: "sources",
          group: "Live scenes",
          data: ["scene", scene.id],
          picture: this.thumbnail(`#scene=${scene.id}`, true),
          choose: () => engine.command("look", "scene", scene.id),
        }),
      ),
      own("open", "Open a file…", () => byId("open").click()),
      own("camera", "Camera", () => void this.sources.startCamera()),
      own("picture", "Last picture", () => engine.command("look", "scene", "")),
    ];
  }
}

export function connectGallery(engine: Engine, sources: Sources): void {
  const gallery = new Gallery(engine, sources);
  const tabs = [...byId("tabs").querySelectorAll("button")];
  for (const tab of tabs) {
    tab.addEventListener("click", () => {
      document.documentElement.dataset.tab = tab.value;
      for (const other of tabs) other.setAttribute("aria-pressed", String(other === tab));
      byId<HTMLInputElement>("search").value = "";
      for (const id of ["tiles", "gallery"]) byId(id).scrollTop = 0;
      gallery.show();
    });
  }
  onClick("add-effect", () => {
    const effects = tabs.find((tab) => tab.value === "effects");
    effects?.click();
    effects?.focus();
  });
  onClick("save-look", () => gallery.own.add());
}
