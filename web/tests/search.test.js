import assert from "node:assert/strict";
import { test } from "node:test";
import { QUICK, TINY } from "./hands.js";
import { visit } from "./harness.js";

test("the search knows other names and spellings, and finds palettes and choices", async () => {
  const visited = await visit(TINY, { ...QUICK, viewport: { width: 400, height: 600 } });
  const found = async (query) => {
    await visited.page.fill("#search", query);
    return visited.page.$$eval(".tile", (tiles) => tiles.map(({ dataset }) => dataset.key));
  };
  for (const [query, ...expected] of [
    ["gameboy", "look:game-boy-screen", "palette:gameboy-dmg", "effect:hardware-fade"],
    ["pico8", "look:pico-8", "palette:pico8"],
    ["megadrive", "look:mega-drive-screen", "choice:hardware-fade,machine:megadrive"],
    ["sega", "look:mega-drive-screen", "palette:master-system"],
    ["nintendo", "look:nes-screen", "look:game-boy-screen", "palette:nes"],
    ["dithering", "effect:palette", "effect:posterize"],
    ["bayer", "effect:palette", "choice:palette,dither:bayer4"],
    ["black and white", "effect:grayscale", "look:one-bit-mac", "palette:1bit"],
    ["noise", "effect:grain", "effect:vhs"],
    ["glitch", "effect:vhs", "effect:aberration"],
    ["C64", "look:c64-screen", "palette:c64"],
    ["Grey-scale", "effect:grayscale"],
    ["ocean", "scene:lagoon"],
  ]) {
    const keys = await found(query);
    const missing = expected.filter((key) => !keys.includes(key));
    assert.deepEqual(missing, [], query);
  }
  assert.ok(!(await found("nes")).includes("effect:scanlines"));
  assert.deepEqual(await found("xylophone"), []);

  await found("sweetie");
  await visited.click("[data-palette]");
  await found("floyd steinberg");
  await visited.click("[data-choice]");
  await found("moonlight");
  await visited.click("[data-choice]");
  assert.equal(
    await visited.link(),
    `${TINY}&fx=lut,table:moonlight&fx=palette,colors:sweetie16,dither:floyd-steinberg`,
  );
});
