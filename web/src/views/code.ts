// The ways to an effect's code. The editor itself loads on first use.

import { messageOf } from "../dom";
import { isOwnCode } from "../editor/own-code";
import type { Engine } from "../engine/engine";
import { tell, warn } from "../notice";
import { recall, remember } from "../preferences";
import { isGuest } from "../screen";

type EditorModule = typeof import("../editor/panel");

const MOST_REMEMBERED = 100;

export function withEditor(
  engine: Engine,
  use: (editor: EditorModule) => void | Promise<void>,
): Promise<void> {
  return engine.busy(
    import("../editor/panel")
      .then(use)
      .catch((error: unknown) => warn(`The editor was not opened: ${messageOf(error)}`)),
  );
}

export function editCode(engine: Engine, layer: number): Promise<void> {
  engine.command("select", layer);
  return withEditor(engine, ({ openEditor }) => openEditor(engine));
}

/** Says once of each effect that has come in a link; but not in an embed, whose host has chosen it. */
export function connectCarriedCode(engine: Engine): void {
  const own = recall("written")?.split(",") ?? [];
  const met = new Set(own);
  engine.subscribe(({ stack }) => {
    const fresh = stack.filter(({ origin, code }) => origin === "carried" && !met.has(code));
    const [first] = fresh;
    if (!first || isGuest()) return;
    for (const { code } of fresh) met.add(code);
    if (isOwnCode()) {
      own.push(first.code);
      remember("written", own.slice(-MOST_REMEMBERED).join());
      return;
    }
    tell(
      `This link carries shader code of its own: ${fresh.map(({ title }) => title).join(", ")}.`,
      {
        label: "Show the code",
        accept: () => {
          const layer = engine.state.stack.findIndex(({ code }) => code === first.code);
          if (layer >= 0) void editCode(engine, layer);
        },
      },
    );
  });
}
