// Random stories, played against a small model of which picture should show and which may travel.
// STORIES=200 plays that many, for a longer hunt.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PNG } from "pngjs";
import { carrying, dice, flat, readPng, visit } from "./harness.js";

const STEPS = 30;
const MINE = ["c02020", "20c020", "c0c020"];
const THEIRS = ["2020c0", "20c0c0"];

/** A document is a look, told by its seed, and a picture: a colour, and whether it came in a link. */
class Tab {
  past = [];
  future = [];

  constructor(page, document, travels) {
    Object.assign(this, { page, document, travels, earlier: [] });
  }

  commit(change) {
    const next = { ...this.document, ...change };
    if (JSON.stringify(next) === JSON.stringify(this.document)) return;
    this.past.push(this.document);
    this.future = [];
    this.show(next);
  }

  show(next) {
    if (next.color !== this.document.color || next.linked !== this.document.linked)
      this.travels = next.linked;
    this.document = next;
  }

  async travel(from, to, button) {
    if (from.length === 0) return;
    to.push(this.document);
    this.show(from.pop());
    await this.page.click(button);
  }

  async follow(change, pair = "") {
    this.earlier.push({ document: this.document, travels: this.travels });
    this.commit(change);
    this.travels = pair !== "";
    await this.page.go(`#v=1&seed=${change.seed}${pair}`);
  }
}

function actionsOf(pick, tabs) {
  let seed = 1;
  return {
    async open(tab) {
      const color = pick(MINE);
      tab.commit({ color, linked: false });
      await tab.page.open(flat(color));
    },
    async edit(tab) {
      tab.commit({ seed: ++seed });
      await tab.page.command("setParam", { layer: -2, id: "output", name: "seed" }, String(seed));
    },
    undo: (tab) => tab.travel(tab.past, tab.future, "#undo"),
    redo: (tab) => tab.travel(tab.future, tab.past, "#redo"),
    async share(tab) {
      if (!tab.document.color) return;
      tab.travels = !tab.travels;
      await tab.page.click("#share");
      await tab.page.click(tab.document.linked ? "#pass-on-picture" : "#include-picture");
      await tab.page.page.keyboard.press("Escape");
    },
    followLook: (tab) => tab.follow({ seed: ++seed }),
    followPicture(tab) {
      const color = pick(THEIRS);
      return tab.follow({ seed: ++seed, color, linked: true }, carrying(color));
    },
    async back(tab) {
      const entry = tab.earlier.pop();
      if (!entry) return;
      tab.commit(entry.document);
      tab.travels = entry.travels && entry.document.linked;
      await tab.page.back();
    },
    async reload(tab) {
      Object.assign(tab, { past: [], future: [], travels: tab.travels && tab.document.linked });
      await tab.page.reload();
    },
    async comeBackByLink(tab) {
      const document = { seed: ++seed, color: pick(THEIRS), linked: true };
      Object.assign(tab, new Tab(tab.page, document, true));
      await tab.page.returnBy(`#v=1&seed=${seed}${carrying(document.color)}`);
    },
    async copyTab({ page, document, travels }) {
      if (tabs.length > 1) return;
      // It has only the address and the session: a picture in the first, or else the user's own.
      const linked = travels && document.linked;
      const color = linked || !document.linked ? document.color : "";
      tabs.push(new Tab(await page.anotherTab(), { ...document, color, linked }, linked));
    },
    async export({ page, document }) {
      const path = await page.savePng();
      assert.doesNotMatch(readFileSync(path, "latin1"), /picture=/);
      if (document.color) assert.equal(readPng(path).data.toString("hex", 0, 3), document.color);
    },
  };
}

async function check({ page, document, travels }) {
  const links = [
    [await page.link(), travels && document.linked],
    [await page.page.inputValue("#share-link"), travels],
  ];
  if (document.color) assert.equal(await page.shownColor(), document.color);
  else assert.equal(await page.text("[data-layer='-1']"), "Sample picture");
  assert.equal(await page.page.isChecked("#include-picture"), travels && !document.linked);
  for (const [link, carries] of links) {
    assert.match(link, new RegExp(`#v=1&seed=${document.seed}(&|$)`));
    const [, digits] = link.match(/picture=data-(.*)/) ?? [];
    const carried =
      digits && PNG.sync.read(Buffer.from(digits, "base64url")).data.toString("hex", 0, 3);
    assert.equal(carried, carries ? document.color : undefined);
  }
}

for (let story = 1; story <= Number(process.env.STORIES ?? 2); story++) {
  test(`story ${story} shows the right picture, and none enters a link or a file unasked`, async () => {
    const pick = dice(7919 * story);
    const tabs = [
      new Tab(await visit("#v=1&seed=1"), { seed: 1, color: "", linked: false }, false),
    ];
    const actions = actionsOf(pick, tabs);
    const names = [...Object.keys(actions), "open", "open", "share", "share", "undo", "back"];
    const told = [];
    for (let step = 0; step < STEPS; step++) {
      const [tab, name] = [pick(tabs), pick(names)];
      told.push(`${tabs.indexOf(tab)}:${name}`);
      await tab.page.page.bringToFront();
      await actions[name](tab);
      await check(tab).catch((error) => assert.fail(`after ${told.join(" ")}: ${error.message}`));
    }
  });
}
