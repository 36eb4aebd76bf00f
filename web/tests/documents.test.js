// Nobody's picture is lost or leaked.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  assertAlike,
  CLIPBOARD,
  carrying,
  commandLine,
  file,
  filteredPhoto,
  flat,
  floodLut,
  generated,
  readPng,
  unzipped,
  visit,
} from "./harness.js";

const [MINE, OTHER, THEIRS] = ["c02020", "20c020", "2020c0"];

const keptFiles = ({ page }) =>
  page.evaluate(async () => {
    const outcome = (request) =>
      new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const database = await outcome(indexedDB.open("afterglow-files"));
    return outcome(database.transaction("files").objectStore("files").count()).finally(() =>
      database.close(),
    );
  });

test("a friend's link shows their picture, whatever this tab had before", async () => {
  const page = await visit("#v=1");
  await page.open(flat(MINE));
  await page.returnBy(`#v=1${carrying(THEIRS)}`);
  assert.equal(await page.shownColor(), THEIRS);
  assert.equal(await page.link(), `#v=1${carrying(THEIRS)}`);
  assert.equal(await page.page.isChecked("#include-picture"), false);
});

test("Back, Forward, a reload, a copy of the tab and Undo each find their own picture", async () => {
  const page = await visit("#v=1");
  await page.open(flat(MINE));
  await page.go(`#v=1${carrying(THEIRS)}`);
  await page.back();
  assert.equal(await page.shownColor(), MINE);
  await page.page.goForward();
  await page.ready();
  assert.equal(await page.shownColor(), THEIRS);
  await page.back();
  await page.reload();
  assert.deepEqual([await page.shownColor(), await page.link()], [MINE, "#v=1"]);

  const copy = await page.anotherTab();
  assert.equal(await copy.shownColor(), MINE);
  await copy.open(flat(OTHER));
  await page.reload();
  assert.equal(await page.shownColor(), MINE);
  await copy.click("#undo");
  assert.equal(await copy.shownColor(), MINE);
});

test("a file holds only what is seen, though the link holds the picture", async () => {
  const page = await visit("#v=1&fx=pixelate,blocks:8&loop=0.1");
  await page.open(filteredPhoto("face.png", "scale=48:32"));
  await page.click("#share");
  await page.click("#include-picture");
  assert.match(await page.text("#share-picture"), /48 × 32 pixels/);
  await page.page.keyboard.press("Escape");
  assert.match(await page.page.inputValue("#share-link"), /picture=/);
  assert.doesNotMatch(await page.link(), /picture=/);
  for (const path of [
    await page.savePng(),
    await page.export("apng"),
    await page.export("sheet"),
    await page.export("frames"),
  ]) {
    assert.match(readFileSync(path, "latin1"), /#v=1&fx=pixelate,blocks:8&loop=0\.1/);
    assert.doesNotMatch(readFileSync(path, "latin1"), /picture=/);
  }
  await page.click("#port");
  const demo = async () => {
    const archive = await page.save("#port-zip");
    return Buffer.from(unzipped(archive)["reference/input.png"]).readUInt32BE(16);
  };
  assert.equal(await demo(), 640);
  await page.click("#port-include");
  assert.equal(await demo(), 48);
  assert.match(await page.text("#port-code"), /#v=1/);
  assert.doesNotMatch(await page.text("#port-code"), /picture=/);
  await page.reload();
  assert.doesNotMatch(await page.link(), /picture=/);
});

test("what is in use or in a saved look is never evicted, and the rest is", async () => {
  const page = await visit("#v=1");
  await page.open(flat(MINE));
  await page.open(floodLut(OTHER));
  await page.saveLook("Green");
  for (let n = 10; n <= 22; n++) await page.open(floodLut(`${n}${n}${n}`));
  await page.reload();
  assert.deepEqual([await page.shownColor(), await page.notice()], ["222222", ""]);
  await page.go("#v=1");
  assert.equal(await page.shownColor(), MINE);
  assert.equal(await keptFiles(page), 3);

  const fresh = await page.anotherTab("#v=1");
  await fresh.click("[data-saved]");
  assert.deepEqual([await fresh.shownColor(), await fresh.notice()], [OTHER, ""]);

  // A month later, only the saved look still names a file.
  await fresh.page.clock.setFixedTime(Date.now() + 31 * 24 * 3600 * 1000);
  await fresh.click("#undo");
  assert.equal(await keptFiles(fresh), 1);
});

test("a saved PNG's look goes on the picture that was open, or asks for one", async () => {
  const link = "#v=1&fx=adjust,exposure:-1";
  const page = await visit(link);
  await page.open(flat(MINE));
  const [saved, once] = [await page.savePng(), await page.shownColor()];
  await page.go("#v=1");
  await page.open(saved);
  await page.click("text=Restore its look");
  assert.deepEqual([await page.shownColor(), await page.link()], [once, link]);

  const stranger = await page.anotherTab("#v=1");
  await stranger.open(saved);
  await stranger.click("text=Restore its look");
  assert.match(await stranger.notice(), /Open the picture to put it on/);
  assertAlike(await stranger.savePng(), commandLine("png", "sample:", "--link", link));
});

test("a picture does not change the scale or the loop that the user chose", async () => {
  const link = "#v=1&scale=4&loop=3";
  const page = await visit(link);
  await page.open(flat(MINE, 4000, 8));
  assert.match(await page.notice(), /scale was lowered from 4 to 2/);
  await page.open(generated("blink.gif", "testsrc2=s=16x16:r=10:d=0.6"));
  assert.equal(await page.state("loop"), 3);
  await page.open(flat(OTHER));
  assert.equal(await page.link(), link);
  assert.equal(readPng(await page.savePng()).width, 96);
  assert.match(await page.planExport("gif"), /75 frames · 3 s/);
});

test("a large photo travels as a reduced copy that its sender is shown, and an animation as a frame", async () => {
  const large = filteredPhoto("large.jpg", "scale=4000:3000,noise=alls=12");
  const sender = await visit("#v=1&fx=resize,width:240&fx=grayscale", CLIPBOARD);
  await sender.open(large);
  await sender.click("#copy-link");
  await sender.click("#notice >> text=Include my picture");
  assert.ok(await sender.page.isVisible("#share-picture canvas"));
  assert.doesNotMatch(await sender.copiedLink(), /picture=/);
  await sender.click("#share-copy");
  assert.match(await sender.notice(), /travels as this reduced copy/);
  const sent = await sender.copiedLink();
  const reader = await sender.anotherTab(sent);
  assertAlike(await reader.savePng(), await sender.savePng(), 12, 0.97);
  assertAlike(await reader.savePng(), commandLine("png", "--link", sent));

  await sender.page.bringToFront();
  await sender.open(generated("blink.gif", "testsrc2=s=16x16:r=10:d=0.6"));
  await sender.copyLinkWithPicture();
  assert.match(await sender.notice(), /Only its first frame travels/);
  assert.match(await sender.copiedLink(), /picture=data-/);
});

test("what a region hides stays out of a link, and a barer picture is shown before it is copied", async () => {
  const face = filteredPhoto("small.png", "scale=48:32");
  const page = await visit("#v=1&fx=pixelate,size:12,region:ellipse", CLIPBOARD);
  await page.open(face);
  const hidden = await page.savePng();
  const travelling = async () =>
    commandLine("png", "--link", `#${(await page.copiedLink()).match(/picture=.*/)[0]}`);
  await page.copyLinkWithPicture();
  assertAlike(await travelling(), hidden, 0, 1);

  await page.command("removeEffect", 0);
  await page.click("#copy-link");
  assertAlike(await travelling(), hidden, 0, 1);
  await page.page.keyboard.press("Escape");
  await page.click("#undo");
  await page.click("#share");
  await page.click("#reveal-picture");
  await page.click("#share-copy");
  assertAlike(await travelling(), face, 0, 1);
});

test("forgotten pictures leave the tab's history", async () => {
  for (const canWalk of [true, false]) {
    const prepare = (tab) => canWalk || tab.addInitScript("window.navigation = undefined");
    const page = await visit(`#v=1&fx=grayscale${carrying(THEIRS)}`, { prepare });
    await page.go("#v=1&fx=blur");
    await page.open(flat(MINE));
    await page.go("#v=1&fx=adjust");
    await page.page.evaluate(() => document.getElementById("forget").click());
    await page.ready();
    if (canWalk)
      assert.doesNotMatch(
        await page.page.evaluate(() =>
          navigation
            .entries()
            .map(({ url }) => url)
            .join(),
        ),
        /picture=/,
      );
    for (const link of ["#v=1&fx=blur", "#v=1&fx=grayscale"]) {
      await page.back();
      assert.equal(await page.link(), link);
      assert.equal(
        await page.page.evaluate(() => history.state.source.name + afterglow.state.picture),
        "",
      );
    }
  }
});

/** An Aseprite file of one-colour frames, each 100 ms long, with one tag that plays from `first` on. */
function spriteFile(colors, tag, first) {
  const words = (...numbers) => Buffer.from(Uint16Array.from(numbers).buffer);
  const sized = (...parts) => Buffer.concat([words(Buffer.concat(parts).length + 4, 0), ...parts]);
  const opening = [
    sized(words(0x2004, 1, 0, 0, 0, 0, 0, 255, 0, 0)),
    sized(
      words(0x2018, 1, 0, 0, 0, 0, first, colors.length - 1),
      Buffer.alloc(13),
      words(tag.length),
      Buffer.from(tag),
    ),
  ];
  const frames = colors.map((color, index) => {
    const cel = sized(
      words(0x2005, 0, 0, 0, 255, 0, 0, 0, 0, 1, 1),
      Buffer.from(`${color}ff`, "hex"),
    );
    const chunks = index === 0 ? [...opening, cel] : [cel];
    return sized(words(0xf1fa, chunks.length, 100, 0, 0, 0), ...chunks);
  });
  const buffer = sized(words(0xa5e0, colors.length, 1, 1, 32), Buffer.alloc(114), ...frames);
  return file("hero.aseprite", buffer);
}

test("an Aseprite file's tag is part of the document", async () => {
  const page = await visit("#v=1");
  assert.equal(await page.page.isVisible("#tag"), false);
  await page.open(spriteFile([MINE, OTHER, THEIRS], "<b>walk", 1));
  assert.equal(await page.shownColor(), MINE);
  await page.select("#tag", { label: "<b>walk" });
  await page.reload();
  assert.equal(await page.shownColor(), OTHER);
  assert.match(await page.planExport("gif"), /2 frames · 0.2 s/);
});

test("each saved look has its own identity, and can be renamed and updated", async () => {
  const page = await visit("#v=1&fx=grayscale");
  const names = () => page.page.locator("[data-saved]").allTextContents();
  const edit = (title) => page.page.locator(`[aria-label$='or delete ${title}']`).first().click();
  const press = (label) => page.click(`#ask-dialog button:text-is('${label}')`);
  await page.saveLook("Mine");
  await edit("Mine");
  await press("Delete");
  await page.command("openLink", "#v=1&fx=vignette");
  await page.saveLook("Mine");
  await page.click("#notice >> text=Undo");
  assert.deepEqual(await names(), ["Mine", "Mine"]);
  await edit("Mine");
  await press("Delete");
  await page.click("[data-saved]");
  assert.equal(await page.link(), "#v=1&fx=grayscale");

  await page.go("#v=1&fx=blur");
  await edit("Mine");
  await page.page.keyboard.type("Grey\n");
  await page.click("[data-saved]");
  assert.deepEqual([await names(), await page.link()], [["Grey"], "#v=1&fx=grayscale"]);
  await page.go("#v=1&fx=blur");
  await edit("Grey");
  await press("Update");
  await page.go("#v=1");
  await page.click("[data-saved]");
  assert.deepEqual([await names(), await page.link()], [["Grey"], "#v=1&fx=blur"]);
});

test("saved looks go to another browser in a file, with their LUTs, and ask to be kept", async () => {
  const script = "navigator.storage.persist = async () => (window.persists = true)";
  const home = await visit("#v=1", { script });
  await home.open(floodLut(MINE));
  await home.saveLook("Mine");
  assert.ok(await home.page.evaluate(() => window.persists));
  const archive = await home.save("[data-source=export-looks]");

  const away = await visit("#v=1&fx=blur");
  await away.saveLook("Mine");
  for (const news of [/1 of its looks is now/, /already/]) {
    await away.open(archive);
    assert.match(await away.notice(), news);
  }
  await away.reload();
  assert.deepEqual(await away.page.locator("[data-saved]").allTextContents(), ["Mine", "Mine 2"]);
  await away.click("[data-saved]:has-text('Mine 2')");
  assert.equal(await away.shownColor(), MINE);
});

test("a link over the budget is drawn only when the user says so, and a vast picture in one never", async () => {
  // Only the first of its grids is drawn, and that is small.
  const link = `#v=1&fx=resize,width:8~8000${"&fx=sharpen".repeat(8)}&time=0`;
  const page = await visit(link);
  assert.match(await page.notice(), /not drawn.*over the budget/);
  assert.deepEqual([await page.link(), readPng(await page.savePng()).width], [link, 640]);
  await page.click("text=Draw it anyway");
  assert.deepEqual([await page.link(), readPng(await page.savePng()).width], [link, 8]);
  await page.go("#v=1&fx=uv-reveal,hidden:data-R0lGODlhyirKKoAAAAEAAP___ywAAAAAAQABAAACAkQBADs");
  assert.match(await page.notice(), /bypassed.*10954x10954, over the limit/);
});

/** Stores what release f062da6 did, in its shapes, for a tab that is then reloaded. */
async function storeAsFirstRelease({ page }, files, looks) {
  const records = files.map(([tab, role, { name, buffer }]) => ({
    tab,
    role,
    name,
    bytes: [...buffer],
  }));
  await page.evaluate(
    async (stored) => {
      history.replaceState(null, "");
      sessionStorage.clear();
      sessionStorage.setItem("afterglow.tab", "k3x9");
      localStorage.setItem("afterglow.looks", JSON.stringify(stored.looks));
      const opening = indexedDB.open("afterglow");
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("files", { autoIncrement: true });
        for (const { bytes, ...record } of stored.records)
          store.add({ ...record, blob: new File([new Uint8Array(bytes)], record.name) });
      };
      await new Promise((done) => opening.addEventListener("success", done));
      opening.result.close();
    },
    { records, looks },
  );
}

test("a picture, a LUT and looks that release f062da6 kept open whole", async () => {
  const page = await visit("#v=1");
  await storeAsFirstRelease(
    page,
    [
      ["gone", "source", flat(THEIRS)],
      ["gone", "lut", floodLut(OTHER)],
      ["k3x9", "source", flat(MINE)],
    ],
    [
      { title: "Green", link: "#v=1&fx=lut,table:asset-0702fb7b2bc04ef2" },
      { title: "Grey", link: "#v=1&fx=grayscale&scale=2" },
    ],
  );
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    assert.equal(await page.text("[data-layer='-1']"), `${MINE}.png`);
    assert.equal(await page.shownColor(), MINE);
    await page.click("[data-saved] >> text=Grey");
    assert.equal(await page.link(), "#v=1&fx=grayscale&scale=2");
    await page.click("[data-saved] >> text=Green");
    assert.deepEqual([await page.shownColor(), await page.notice()], [OTHER, ""]);
    await page.go("#v=1");
  }
});

test("a sprite with its tag and loop, a LUT and a look that release c2711bd kept open whole", async () => {
  const page = await visit("#v=1&keep-pixels=1");
  const [sprite, lut] = ["asset-00000000000000a1", "asset-0702fb7b2bc04ef2"];
  const files = [
    [sprite, [...spriteFile([MINE, OTHER, THEIRS], "walk", 1).buffer]],
    [lut, [...floodLut(THEIRS).buffer]],
  ];
  await page.page.evaluate(
    async (stored) => {
      const source = {
        file: stored.sprite,
        name: "hero.aseprite",
        setsLoop: false,
        tag: "walk",
        atlas: "",
      };
      history.replaceState({ id: "00000000000000e1", source }, "");
      sessionStorage.setItem("afterglow.source", JSON.stringify(source));
      const link = `#v=1&fx=lut,table:${stored.lut}`;
      localStorage.setItem(
        "afterglow.looks",
        JSON.stringify([{ id: "00000000000000f1", title: "Blue", link }]),
      );
      const opening = indexedDB.open("afterglow-files", 1);
      opening.onupgradeneeded = () => {
        for (const name of ["files", "claims"]) opening.result.createObjectStore(name);
      };
      await new Promise((done) => opening.addEventListener("success", done));
      const writing = opening.result.transaction(["files", "claims"], "readwrite");
      for (const [name, bytes] of stored.files)
        writing.objectStore("files").put(new Blob([new Uint8Array(bytes)]), name);
      writing
        .objectStore("claims")
        .put({ files: [stored.sprite], renewed: Date.now() }, "00000000000000e1");
      await new Promise((done) => writing.addEventListener("complete", done));
      opening.result.close();
    },
    { sprite, lut, files },
  );
  for (let reloads = 0; reloads < 2; reloads++) {
    await page.reload();
    assert.deepEqual([await page.shownColor(), await page.notice()], [OTHER, ""]);
    assert.equal(await page.link(), "#v=1&loop=4&keep-pixels=1");
  }
  await page.click("[data-saved]");
  assert.deepEqual(
    [await page.shownColor(), await page.link()],
    [THEIRS, `#v=1&fx=lut,table:${lut}&keep-pixels=1`],
  );
});
