// The web element under a script's hand, in other people's projects, and as the page hands it out.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { serve } from "../tools/browser";
import {
  counts,
  drawn,
  frames,
  lookFile,
  openPage,
  origin,
  otherOrigin,
  outcome,
  ready,
  SCRIPT,
  shareAlike,
  solid,
} from "./element-site.js";
import {
  build,
  commandLine,
  filteredPhoto,
  newTab,
  readPng,
  run,
  scratch,
  siteAddress,
  unzipped,
  visit,
} from "./harness.js";

const white = solid("ffffff", 200, 100);
const onWhite = (attributes) =>
  `<afterglow-look ${attributes}><img src="${white}"></afterglow-look>`;
const colorAt = async (page, x = 0, y = 0) => {
  await frames(page);
  const { data, width } = await drawn(page);
  return data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3).toString("hex");
};
const time = (page) => page.evaluate(() => element.time);
const dyed = lookFile("fx=dye,mode:flat,to:ff0000~0000ff&loop=2");

test("a script fires a transition to its own picture, and changes the words", async () => {
  const look = lookFile("fx=transition,progress:0&fx=text,text:,fill:1,outline:0,color:00ff00");
  const { page } = await openPage(
    `${onWhite(`look="${look}"`)}<img id="next" src="${solid("ff8000")}">`,
  );
  await ready(page);
  assert.equal(await colorAt(page), "ffffff");
  const hasEnded = await page.evaluate(async () => {
    await element.setPicture("transition", document.getElementById("next"));
    await element.setWords("text", "█");
    return element.fire("transition", 0.1);
  });
  assert.deepEqual(
    [hasEnded, await colorAt(page), await colorAt(page, 100, 50)],
    [true, "ff8000", "00ff00"],
  );
  await assert.rejects(
    page.evaluate(() => element.fire("shake")),
    /no "shake" to fire/,
  );
});

test("time holds a look at a moment, and play and pause move it on", async () => {
  const { page } = await openPage(onWhite(`look="${dyed}" time="1"`));
  await ready(page);
  assert.equal(await colorAt(page), "800080");
  await page.evaluate(() => Object.assign(element, { time: 2 }));
  assert.equal(await colorAt(page), "0000ff");
  await page.evaluate(() => element.play());
  await page.waitForFunction(() => element.time > 2.1);
  await page.evaluate(() => element.pause());
  await frames(page);
  const held = await time(page);
  await frames(page, 5);
  assert.equal(await time(page), held);
});

test("a script changes colours and numbers, and fades", async () => {
  const { page, logged } = await openPage(onWhite(`look="${dyed}"`));
  await page.evaluate(() => Object.assign(element, { values: { dye_to: "#0f0" } }).ready);
  assert.equal(await colorAt(page), "00ff00");
  await page.evaluate(() => Object.assign(element.values, { dye_amount: 0, dye_ammount: 1 }) && 0);
  assert.equal(await colorAt(page), "ffffff");
  assert.match(logged.join(), /dye_ammount cannot be 1/);
  assert.deepEqual(
    await page.evaluate(() => Promise.all([element.fadeIn(9), element.fadeOut(0.1)])),
    [false, true],
  );
  assert.equal(await colorAt(page), "000000");
});

test("trigger=hover plays only under the pointer", async () => {
  const { page } = await openPage(onWhite(`look="${dyed}" trigger="hover"`));
  await ready(page);
  await frames(page, 5);
  assert.equal(await time(page), 0);
  await page.hover("img");
  await page.waitForFunction(() => element.time > 0.1);
  await page.mouse.move(600, 400);
  await frames(page);
  const { transferToImageBitmap } = await counts(page);
  await frames(page, 5);
  assert.equal((await counts(page)).transferToImageBitmap, transferToImageBitmap);
});

test("trigger=view plays once when it is scrolled to, and stays at the end", async () => {
  const { page } = await openPage(
    `<p style="height:3000px"></p>${onWhite(`look="${dyed}" trigger="view"`)}`,
  );
  await page.waitForTimeout(300);
  assert.equal(await time(page), 0);
  await page.evaluate(() => element.scrollIntoView());
  await page.waitForFunction(() => element.time === 2);
  assert.equal(await colorAt(page), "0000ff");
});

test("follow=pointer moves the lamp", async () => {
  const look = lookFile("fx=uv-reveal,ambient:0,lamp:ffffff,radius:0.3");
  const { page } = await openPage(onWhite(`look="${look}" follow="pointer"`));
  await ready(page);
  assert.equal(await colorAt(page, 20, 20), "000000");
  await page.hover("img", { position: { x: 20, y: 20 } });
  assert.notEqual(await colorAt(page, 20, 20), "000000");
  assert.equal(await colorAt(page, 100, 50), "000000");
});

test("a link's own code runs only with allow-code", async () => {
  const app = await visit("#v=1");
  const negative = `// @title Negative\n// @summary Inverts.\n// @category tone\n// @about Inverts.\n// @stage point invert\nvec4 invert(vec4 color, ivec2 cell) { return vec4(1.0 - color.rgb, color.a); }\n`;
  await app.open({ name: "negative.glsl", mimeType: "", buffer: Buffer.from(negative) });
  const { page } = await openPage(onWhite(`link="${await app.link()}"`));
  assert.match(await outcome(page), /allow-code/);
  await page.evaluate(() => element.toggleAttribute("allow-code"));
  await ready(page);
  assert.equal(await colorAt(page), "000000");
});

test("it runs under a strict Content-Security-Policy", async () => {
  const policy = (more) =>
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src 'self'; script-src 'self'${more}">${SCRIPT}`;
  const strict = policy("; require-trusted-types-for 'script'");
  await ready((await openPage(onWhite('look="pixel-art"'), { head: strict })).page);
  const compiling = policy(" 'wasm-unsafe-eval'");
  await ready((await openPage(onWhite('link="#v=1&fx=crt"'), { head: compiling })).page);
});

test("the script and its compiler can come from another origin", async () => {
  const head = `<script type="module" src="${otherOrigin}/element/afterglow-look.js"></script>`;
  const prepare = (page) =>
    page.context().route(`${otherOrigin}/**`, async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        headers: { ...response.headers(), "access-control-allow-origin": "*" },
      });
    });
  const { page } = await openPage(onWhite('link="#v=1&fx=dye,mode:flat,to:123456"'), {
    head,
    prepare,
  });
  await ready(page);
  assert.equal(await colorAt(page), "123456");
});

for (const link of [
  "#v=1&fx=pixelate,size:4&fx=scanlines",
  "#v=1&fx=pixelate,size:4&fx=palette,dither:atkinson",
]) {
  test(`"Use on your site" gives all that ${link} needs`, async () => {
    const app = await visit(link);
    await app.click("#export");
    await app.click("#export-dialog >> text=Use on your site");
    assert.match(await app.text("#port-code"), /^<script.*\n<afterglow-look look="my-look.json">/);
    const folder = `site-${link.length}`;
    mkdirSync(join(scratch, folder));
    for (const [name, bytes] of Object.entries(unzipped(await app.save("#port-zip"))))
      writeFileSync(join(scratch, folder, name), bytes);
    const picture = filteredPhoto("cat.png", "scale=240:160");
    writeFileSync(join(scratch, folder, "cat.jpg"), readFileSync(picture));
    const { page } = await newTab();
    await page.goto(`${origin}/${folder}/paste.html`);
    await ready(page);
    assert.ok(
      shareAlike(await drawn(page), readPng(commandLine("png", picture, "--link", link))) >= 0.999,
    );
  });
}

test("every look of the site's own page for it runs", async () => {
  const { page } = await newTab({ reducedMotion: "reduce" });
  await page.goto(`${siteAddress()}element/`);
  const elements = await page.locator("afterglow-look").all();
  assert.ok(elements.length > 12);
  for (const element of elements) {
    await element.locator(":scope > :is(img, video, canvas)").scrollIntoViewIfNeeded();
    await element.evaluate((it) => it.ready);
  }
});

const modules = fileURLToPath(new URL("../node_modules", import.meta.url));

/** A new project with the tarball installed, and our own copies of the other packages. */
function newProject(name, files) {
  const root = join(scratch, name);
  mkdirSync(join(root, "public"), { recursive: true });
  const all = {
    "package.json": '{"type":"module"}',
    "public/white.png": readFileSync(join(scratch, white)),
    ...files,
  };
  for (const [path, text] of Object.entries(all)) writeFileSync(join(root, path), text);
  const [tarball] = readdirSync(join(build, "packages"));
  run(
    "npm",
    "install",
    "--offline",
    "--no-audit",
    "--prefix",
    root,
    join(build, "packages", tarball),
  );
  for (const other of ["react", "react-dom", "@types", "@vitejs", "vite"])
    symlinkSync(join(modules, other), join(root, "node_modules", other));
  return root;
}

const PROJECTS = {
  plain: {
    "index.html": `<script type="module" src="main.ts"></script>
      <afterglow-look look="pixel-art"><img src="/white.png"></afterglow-look>
      <afterglow-look link="#v=1&fx=crt"><img src="/white.png"></afterglow-look>`,
    "main.ts": `import "afterglow-look";
      const look = document.querySelector("afterglow-look");
      void look?.fadeIn(0.1);
      // @ts-expect-error
      if (look) look.trigger = "click" satisfies string;`,
  },
  react: {
    "index.html": '<div id="root"></div><script type="module" src="main.tsx"></script>',
    "vite.config.js":
      'import react from "@vitejs/plugin-react"; export default { plugins: [react()] };',
    "main.tsx": `import "afterglow-look";
      import type {} from "afterglow-look/react";
      import { StrictMode } from "react";
      // @ts-expect-error: its types are not installed
      import { createRoot } from "react-dom/client";
      createRoot(document.getElementById("root")).render(<StrictMode>
        <afterglow-look look="pixel-art" time={1} values={{ pixelate_blocks: 20 }}><img src="/white.png" /></afterglow-look>
        <afterglow-look link="#v=1&fx=crt" allow-code={false}><img src="/white.png" /></afterglow-look>
      </StrictMode>);`,
  },
};

for (const [name, files] of Object.entries(PROJECTS)) {
  test(`the package works in a new Vite project, ${name}, and on a server`, async () => {
    const options = { strict: true, noEmit: true, jsx: "react-jsx", module: "preserve", types: [] };
    const root = newProject(name, {
      ...files,
      "tsconfig.json": JSON.stringify({ compilerOptions: options }),
      "server.js": 'import "afterglow-look";',
    });
    run(join(modules, ".bin/tsc"), "-p", root);
    run("node", join(root, "server.js"));
    const vite = await import("vite");
    const config = { root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } };
    await vite.build(config);
    const built = await serve(join(root, "dist"));
    const developing = await (await vite.createServer(config)).listen();
    try {
      for (const address of [built.origin, developing.resolvedUrls.local[0]]) {
        const { page } = await newTab();
        await page.goto(address);
        await page.waitForSelector("img");
        await ready(page);
        assert.equal((await drawn(page)).width, 200);
      }
    } finally {
      await Promise.all([built.dispose(), developing.close()]);
    }
  });
}
