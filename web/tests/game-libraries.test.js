// The sheets that we write, in the libraries that games load them with.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { commandLine, siteAddress, visit } from "./harness.js";

/** A blank page that has the library, and serves the sheet as sheet.png and sheet.json. */
async function pageWith(library, sheet) {
  const serve = (route) => {
    const [, ending] =
      route
        .request()
        .url()
        .match(/\.(png|json)$/) ?? [];
    return ending
      ? route.fulfill({ path: sheet.replace(/png$/, ending) })
      : route.fulfill({ contentType: "text/html", body: '<html data-state="ready">' });
  };
  const address = `${siteAddress()}game/`;
  const { page } = await visit("", {
    address,
    prepare: (fresh) => fresh.route(`${address}*`, serve),
  });
  await page.addScriptTag({
    path: fileURLToPath(new URL(`../node_modules/${library}`, import.meta.url)),
  });
  return page;
}

const newSheet = () =>
  commandLine(
    "png",
    "scene:spinner",
    ...["--size", "24x16", "--loop", "0.3", "--fps", "10", "--format", "sheet"],
  );
const PLACES = [0, 24, 48];

test("a new sheet plays in Phaser, from createFromAseprite", async () => {
  const page = await pageWith("phaser/dist/phaser.min.js", newSheet());
  const shown = await page.evaluate(
    () =>
      new Promise((done) => {
        const scene = {
          preload() {
            this.load.aseprite("sheet", "sheet.png", "sheet.json");
          },
          create() {
            const [animation] = this.anims.createFromAseprite("sheet");
            if (!animation) return done([]);
            const sprite = this.add.sprite(0, 0, "sheet");
            const places = new Set();
            sprite.on("animationstart", () => places.add(sprite.frame.cutX));
            sprite.on("animationupdate", () => places.add(sprite.frame.cutX));
            sprite.on("animationcomplete", () => done([...places]));
            sprite.play(animation.key);
          },
        };
        new Phaser.Game({
          type: Phaser.CANVAS,
          width: 32,
          height: 32,
          audio: { noAudio: true },
          scene,
        });
      }),
  );
  assert.deepEqual(shown, PLACES);
});

test("and in PixiJS", async () => {
  const sheet = newSheet();
  const page = await pageWith("pixi.js/dist/pixi.min.js", sheet);
  const shown = await page.evaluate(async () => {
    const { animations } = await PIXI.Assets.load(new URL("sheet.json", location.href).href);
    return new PIXI.AnimatedSprite(animations.all).textures.map(({ frame }) => frame.x);
  });
  assert.deepEqual(shown, PLACES);
  assert.ok(Array.isArray(JSON.parse(readFileSync(sheet.replace(/png$/, "json"))).frames));
});
