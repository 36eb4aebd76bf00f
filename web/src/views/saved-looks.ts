// Saving, renaming, updating and deleting the user's own looks.

import { iconButton } from "../dom";
import type { Engine } from "../engine/engine";
import { save } from "../export/files";
import { tell } from "../notice";
import { claim } from "../storage/files";
import { deleteLook, filesOf, type SavedLook, savedLooks, storeLook } from "../storage/saved-looks";
import { ask } from "./ask";

export class SavedLooks {
  constructor(private readonly engine: Engine) {}

  add(): void {
    ask({
      title: "Save this look",
      label: "Name",
      help: "It is kept in this browser.",
      value: "",
      accept: (title) => this.store({ title, link: this.link }, "is now among the looks"),
    });
  }

  /** The button on a saved look's tile. */
  tool(look: SavedLook): Node {
    return iconButton("pencil", `Rename, update or delete ${look.title}`, () => this.edit(look));
  }

  async exportAll(): Promise<void> {
    const { packLooks } = await import("../storage/looks-file");
    save(await packLooks(), "afterglow-looks.zip");
    tell("Your looks were saved. Open that file in any browser to have them there.");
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
      others: {
        Update: (title) => this.store({ id: look.id, title, link: this.link }, "was updated"),
        Delete: () => this.remove(look),
      },
    });
  }

  private remove(look: SavedLook): string {
    // Its files must outlast it, for Undo.
    void claim(`look ${look.id}`, filesOf(look));
    deleteLook(look.id);
    tell(`“${look.title}” was deleted.`, {
      label: "Undo",
      accept: () => storeLook(look),
    });
    return "";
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
    tell(`“${title}” ${news}.`);
    return "";
  }
}
