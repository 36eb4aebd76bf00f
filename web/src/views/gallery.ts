// The gallery of looks, effects and sources, and its search.

import { byId, element, icon, iconButton, onClick, refill } from "../dom";
import type { Engine } from "../engine/engine";
import type { Definition } from "../engine/state";
import type { Sources } from "../sources/sources";
import { savedLooks, watchLooks } from "../storage/saved-looks";
import { withEditor } from "./code";
import { explain } from "./explain";
import { choosePreset } from "./presets";
import { SavedLooks } from "./saved-looks";
import { connectTabs, galleryTab } from "./tabs";
import { Thumbnails } from "./thumbnails";
import { type Tile, type TileSpec, tileOf } from "./tiles";
import { choiceTiles, paletteTiles } from "./value-tiles";

const stackOf = (link: string): string => link.match(/&fx=[^&]*/g)?.join("") ?? "";
const blank = (name: string): HTMLElement => element("div", { class: "blank" }, icon(name));

class Gallery {
  readonly own: SavedLooks;
  private readonly thumbnails: Thumbnails;
  private readonly builtIn: Tile[];
  private saved: Tile[] = [];
  /** Made for the first search. */
  private values: Tile[] | undefined;
  private readonly search = byId<HTMLInputElement>("search");

  constructor(
    private readonly engine: Engine,
    private readonly sources: Sources,
  ) {
    this.own = new SavedLooks(engine);
    watchLooks(() => this.listSaved());
    this.thumbnails = new Thumbnails(engine);
    this.builtIn = [...this.lookTiles(), ...this.effectTiles(), ...this.sourceTiles()];
    this.search.addEventListener("input", () => this.showFromTop());
    this.listSaved();
    engine.subscribe(() => this.markLookInUse());
  }

  /** Empties the search, and shows the tab. */
  restart(): void {
    this.search.value = "";
    this.showFromTop();
  }

  private showFromTop(): void {
    for (const id of ["tiles", "gallery"]) byId(id).scrollTop = 0;
    this.show();
  }

  private matching(): Tile[] {
    const { engine } = this;
    const tiles = [...this.saved, ...this.builtIn];
    const query = this.search.value.trim().toLowerCase();
    if (!query) return tiles.filter(({ tab }) => tab === galleryTab());
    this.values ??= [...paletteTiles(engine), ...choiceTiles(engine, this.thumbnails)];
    // Effects share choices, such as their dithers. One that is in the stack is the likeliest meant.
    const unused = ({ effect }: Tile): number =>
      Number(effect !== undefined && !engine.state.stack.some(({ id }) => id === effect));
    const values = [...this.values].sort((a, b) => unused(a) - unused(b));
    return [...tiles, ...values].filter(({ names }) => engine.page.finds(query, names));
  }

  private show(): void {
    const groups = new Map<string, HTMLElement[]>();
    for (const { group, item } of this.matching()) {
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
        ...this.look(look.title, look.link, look.foreign),
        group: "Yours",
        names: ["Yours"],
        data: ["saved", look.id],
        extra: this.own.tool(look),
      }),
    );
    if (this.saved.length > 0)
      this.saved.push(
        tileOf({
          tab: "looks",
          group: "Yours",
          data: ["source", "export-looks"],
          title: "Save as a file",
          summary: "Keep a copy of your looks, or take them to another browser.",
          names: ["export", "backup", "Yours"],
          picture: blank("save"),
          choose: () => void this.engine.busy(this.own.exportAll()),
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

  private look(
    title: string,
    link: string,
    foreign = false,
  ): Omit<TileSpec, "group" | "data" | "names"> {
    return {
      tab: "looks",
      title,
      stack: stackOf(link),
      picture: foreign ? blank("code") : this.thumbnails.add(link),
      choose: () => this.engine.command("adoptLink", link),
    };
  }

  private lookTiles(): Tile[] {
    const { looks } = this.engine.catalogue;
    const none = {
      id: "none",
      title: "No look",
      category: looks[0]?.category ?? "",
      link: "#v=1",
      also: "original, plain, reset, remove",
    };
    return [none, ...looks].map(({ id, title, category, link, also }) =>
      tileOf({
        ...this.look(title, link),
        group: category,
        data: ["look", id],
        names: [id, category, also],
      }),
    );
  }

  private described(
    definition: Definition,
  ): Pick<TileSpec, "title" | "summary" | "names" | "extra"> {
    const { title, summary, id, also, category, params } = definition;
    const choices = params.flatMap((param) =>
      param.type === "choice" ? param.choices.map(({ id }) => id) : [],
    );
    return {
      title,
      summary,
      names: [id, category, summary, also, ...choices],
      extra: iconButton("code", `How ${title} works`, () => explain(this.engine, id)),
    };
  }

  private effectTiles(): Tile[] {
    const { engine } = this;
    const own = { tab: "effects", group: "Your own" } as const;
    const written = tileOf({
      ...own,
      data: ["source", "new-effect"],
      title: "New effect",
      summary: "Write a shader of your own, or paste one from Shadertoy.",
      names: ["write", "edit", "code", "shader", "GLSL", "Shadertoy"],
      picture: blank("code"),
      choose: () => void withEditor(engine, ({ chooseStarter }) => chooseStarter(engine)),
    });
    const presets = engine.catalogue.effects
      .filter((effect) => effect.takesPreset)
      .map((effect) =>
        tileOf({
          ...this.described(effect),
          ...own,
          data: ["source", effect.id],
          picture: blank("output"),
          choose: () => choosePreset(engine),
        }),
      );
    const others = engine.catalogue.effects
      .filter((effect) => !effect.takesPreset)
      .map((effect) =>
        tileOf({
          ...this.described(effect),
          tab: "effects",
          group: effect.category,
          data: ["effect", effect.id],
          picture: this.thumbnails.add(`#fx=${effect.example}`),
          choose: () => this.engine.command("addEffect", effect.id),
        }),
      );
    return [written, ...presets, ...others];
  }

  private sourceTiles(): Tile[] {
    const { engine } = this;
    const own = (id: string, title: string, choose: () => void): Tile =>
      tileOf({
        tab: "sources",
        group: "Your own",
        data: ["source", id],
        names: [id, "Your own"],
        title,
        picture: blank(id),
        choose,
      });
    return [
      ...engine.catalogue.scenes.map((scene) =>
        tileOf({
          ...this.described(scene),
          tab: "sources",
          group: "Live scenes",
          data: ["scene", scene.id],
          picture: this.thumbnails.add(`#scene=${scene.id}`, true),
          choose: () => engine.command("chooseScene", scene.id),
        }),
      ),
      own("open", "Open a file…", () => byId("open").click()),
      own("camera", "Camera", () => void this.sources.startCamera()),
      own("picture", "Last picture", () => engine.command("chooseScene", "")),
    ];
  }
}

export function connectGallery(engine: Engine, sources: Sources): void {
  const gallery = new Gallery(engine, sources);
  connectTabs(() => gallery.restart());
  onClick("save-look", () => gallery.own.add());
}
