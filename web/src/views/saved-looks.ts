// Saving, renaming, updating and deleting the user's own looks.

import { iconButton } from "../dom";
import type { Engine } from "../engine/engine";
import { tell } from "../notice";
import { claim } from "../storage/files";
import { deleteLook, filesOf, type SavedLook, savedLooks, storeLook } from "../storage/saved-looks";
import { ask } from "./ask";

export class SavedLooks {
  /** `changed` is called whenever the list has, in this tab or another. */
  constructor(
    private readonly engine: Engine,
    private readonly changed: () => void,
  ) {
    addEventListener("storage", ({ key }) => key?.endsWith(".looks") && changed());
  }

  add(): void {
    ask({
      title: "Save this look",
      label: "Name",
      help: "It is kept in this browser.",
      value: "",
      accept: (title) => this.store({ title, link: this.link }, "is now among the looks"),
    });
  }

  /** The buttons on a saved look's tile. */
  tools(look: SavedLook): Node {
    const tools = new DocumentFragment();
    tools.append(
      iconButton("close", `Delete ${look.title}`, () => this.remove(look)),
      iconButton("pencil", `Rename or update ${look.title}`, () => this.edit(look)),
    );
    return tools;
  }

  private get link(): string {
    return this.engine.state.lookLink;
  }

  private edit(look: SavedLook): void {
    ask({
      title: "Your look",
      label: "Name",
      help: "Update puts the look that is on the screen in its place.",
      value: look.title,
      accept: (title) => this.store({ ...look, title }, "was renamed"),
      other: {
        label: "Update",
        accept: (title) => this.store({ ...look, title, link: this.link }, "was updated"),
      },
    });
  }

  private remove(look: SavedLook): void {
    // Its files must outlast it, for Undo.
    void claim(`look ${look.id}`, filesOf(look));
    deleteLook(look.id);
    this.changed();
    tell(`“${look.title}” was deleted.`, {
      label: "Undo",
      accept: () => {
        storeLook(look);
        this.changed();
      },
    });
  }

  /** Returns what is wrong, or "". */
  private store(look: Omit<SavedLook, "id"> & { id?: string }, news: string): string {
    const title = look.title.trim();
    if (!title) return "Give the look a name.";
    const namesakes = savedLooks().filter((other) => other.title === title);
    if (namesakes.length > 0 && !namesakes.some(({ id }) => id === look.id))
      return "You already have a look of that name. Its pencil button can update it.";
    if (!storeLook({ ...look, title }))
      return "This browser's storage is full or turned off. Keep the link instead.";
    this.changed();
    tell(`“${title}” ${news}.`);
    return "";
  }
}
