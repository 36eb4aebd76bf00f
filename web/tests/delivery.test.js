// What strangers get: the packages and the manual.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { needing } from "../tools/browser";
import {
  assertAlike,
  build,
  commandLine,
  generated,
  photograph,
  run,
  scratch,
  unzipped,
  visit,
} from "./harness.js";

const root = dirname(build);
const manual = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
].map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));

test(
  "a package, unpacked elsewhere, renders a picture and serves the page",
  needing("dpkg-shlibdeps"),
  async () => {
    const packages = join(scratch, "my packages");
    run(join(root, "scripts/package"), packages);
    const packed = (ending) =>
      join(
        packages,
        readdirSync(packages).find((name) => name.endsWith(ending)),
      );
    assert.match(run("tar", "-tf", packed(".tar.gz")).toString(), /bin\/afterglow-desktop/);
    assert.ok("afterglow-site/index.html" in unzipped(packed(".zip")));

    run("dpkg-deb", "-x", packed(".deb"), "installed here");
    const prefix = join(scratch, "installed here/usr");
    const libraries = readFileSync(join(root, "scripts/libraries.txt"), "utf8").match(
      /^[a-z]\w+/gm,
    );
    for (const name of [...libraries, "idb", "fontsource-inter", "codemirror-view", "mediabunny"])
      assert.ok(existsSync(join(prefix, `share/doc/afterglow/licenses/${name}.txt`)), name);
    run(
      join(prefix, "bin/afterglow"),
      "render",
      photograph(),
      "--fx",
      "chunky",
      "-o",
      "installed.png",
    );

    const server = spawn(join(prefix, "bin/afterglow"), ["serve", "--port", "0"]);
    try {
      const [line] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
      const page = await visit("#v=1&fx=chunky", { address: String(line).match(/http:\S+\//)[0] });
      await page.open(photograph());
      assertAlike(await page.savePng(), join(scratch, "installed.png"));
    } finally {
      server.kill();
    }
  },
);

test("the programs, the page and the changelog name one version", async () => {
  const [, version] = readFileSync(join(root, "CHANGELOG.md"), "utf8").match(/^## (\S+)/m);
  for (const name of ["afterglow", "afterglow-desktop"])
    assert.equal(`${run(join(build, "native", name), "--version")}`, `${name} ${version}\n`);
  const page = await visit("#v=1");
  assert.equal(await page.text("#help-title"), `Afterglow ${version}`);
});

test("every link between the manual's pages leads somewhere", () => {
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );
  for (const { path, text } of manual) {
    for (const [, file, anchor] of text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)) {
      const target = file ? join(root, dirname(path), file) : join(root, path);
      assert.ok(existsSync(target), `${path} links to ${file}`);
      if (anchor)
        assert.ok(
          anchorsOf(readFileSync(target, "utf8")).includes(anchor),
          `${path} links to ${file}#${anchor}`,
        );
    }
  }
});

test("the reference is up to date", () => {
  assert.doesNotThrow(() => run(join(root, "scripts/docs"), "--check"));
});

test("every look in the manual opens without a problem", () => {
  // The reference is generated from looks that the native tests render.
  const links = manual
    .filter(({ path }) => path !== "docs/effects.md")
    .flatMap(({ text }) => text.match(/#v=1&[^\s`'")…]+(?=[\s`'")])/g) ?? []);
  assert.ok(links.length >= 4);
  for (const link of new Set(links))
    commandLine("png", "scene:spinner", "--size", "64x36", "--link", link);
});

test("every command in the manual runs", () => {
  const small = commandLine("png", "scene:spinner", "--size", "48x32", "--fx", "grayscale");
  const env = { ...process.env, PATH: `${join(build, "native")}:${process.env.PATH}` };
  let count = 0;
  for (const { text } of manual) {
    const cwd = mkdtempSync(join(scratch, "manual-"));
    const lines = [...text.matchAll(/^```sh\n([^`]*)```/gm)].flatMap(([, block]) =>
      block.replaceAll("\\\n", " ").split("\n"),
    );
    for (const command of lines.filter((line) => /\bafterglow (?!serve)/.test(line))) {
      supplyInputs(command, cwd, small);
      execFileSync("bash", ["-eo", "pipefail", "-c", command], { cwd, env, stdio: "pipe" });
      count++;
    }
  }
  assert.ok(count >= 10);
});

/** Makes each file that a command of the manual names, apart from its output. */
function supplyInputs(command, folder, picture) {
  const inputs =
    command
      .replace(/ (-o|>) *\S+/g, "")
      .match(/[\w*/-]+\.(png|jpg|gif|webp|mp4|gpl|hex|pal|cube)\b/g) ?? [];
  for (const name of inputs) {
    const path = join(folder, name.replace("*", "one"));
    if (existsSync(path)) continue;
    mkdirSync(dirname(path), { recursive: true });
    if (name.endsWith(".png")) copyFileSync(picture, path);
    else if (/\.(gpl|hex|pal)$/.test(name)) writeFileSync(path, "000000\nff8000\n");
    else if (name.endsWith(".cube")) writeFileSync(path, "LUT_1D_SIZE 2\n1 1 1\n0 0 0\n");
    else generated(path, `testsrc2=s=48x32:r=10:d=${name.endsWith(".jpg") ? 0.1 : 0.3}`);
  }
}
