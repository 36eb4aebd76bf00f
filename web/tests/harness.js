// Drives the built site in a real Chromium, served from a sub-path on loopback.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, afterEach, before } from "node:test";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { PNG } from "pngjs";
import { launchLightChromium, serve } from "../tools/browser";

export const build = fileURLToPath(new URL("../../build", import.meta.url));
export const scratch = mkdtempSync(join(tmpdir(), "afterglow-"));
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

let browser;
let server;
let visits = [];
export const siteAddress = () => `${server.origin}/site/`;

const flags = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"];

/** Before the first test: has the page draw with the system's driver, as the programs do. */
export function useSystemDriver() {
  process.env.EGL_PLATFORM = "surfaceless";
  flags.push("--use-angle=gl-egl", "--enable-gpu", "--ignore-gpu-blocklist");
}

before(async () => {
  server = await serve(build);
});

afterEach(async () => {
  const ended = visits;
  visits = [];
  for (const { page } of ended) await page.context().close();
  assert.deepEqual(
    ended.flatMap(({ errors }) => errors),
    [],
  );
});

after(async () => {
  await (await browser)?.close();
  await server.dispose();
  rmSync(scratch, { recursive: true });
});

class Visit {
  /** Uncaught exceptions, GL errors and violations of the security policy fail the test. */
  errors = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("console", (message) => {
      if (/Content Security Policy|INVALID_(ENUM|VALUE|OPERATION|FRAMEBUFFER)/.test(message.text()))
        this.errors.push(message.text());
    });
  }

  async ready() {
    await this.page.waitForFunction(
      () => /ready|error/.test(document.documentElement.dataset.state),
      null,
      { polling: 20 },
    );
    return this;
  }

  /** Clicks, and waits for the page to be ready again. */
  async click(selector) {
    await this.page.click(selector);
    await this.ready();
  }

  async open(...files) {
    await this.page.setInputFiles("#open", files);
    await this.ready();
  }

  async select(selector, option) {
    await this.page.selectOption(selector, option);
    await this.ready();
  }

  async dropFolder(folder) {
    const input = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await input.send("Input.dispatchDragEvent", { type, x: 500, y: 200, data });
  }

  async saveLook(name) {
    await this.page.click("#save-look");
    await this.page.keyboard.type(`${name}\n`);
  }

  async copyLinkWithPicture() {
    for (const step of ["#copy-link", "#notice >> text=Include my picture", "#share-copy"])
      await this.click(step);
  }

  async copiedLink() {
    return new URL(await this.page.evaluate(() => navigator.clipboard.readText())).hash;
  }

  command(...words) {
    return this.page.evaluate((given) => window.afterglow.command(...given), words);
  }

  /** One field of the engine's state. */
  state(name) {
    return this.page.evaluate((wanted) => window.afterglow.state[wanted], name);
  }

  /** Changes the fragment, as typing in the address bar does. */
  async go(fragment) {
    await this.page.evaluate(
      (hash) =>
        new Promise((done) => {
          addEventListener("hashchange", done, { once: true });
          location.hash = hash;
        }),
      fragment,
    );
    await this.ready();
  }

  async link() {
    await this.ready();
    return this.page.evaluate(() => location.hash);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async back() {
    await this.page.goBack();
    await this.ready();
  }

  /** Leaves for another page, and then comes to the site by a link. */
  async returnBy(fragment) {
    await this.page.goto(`${siteAddress()}preview.png`);
    await this.page.goto(siteAddress() + fragment);
    await this.ready();
  }

  /** Another tab of the profile: at a fragment or else, as a copy, with this one's address and session. */
  async anotherTab(fragment) {
    const profile = this.page.context();
    const [page] = await Promise.all([
      profile.waitForEvent("page"),
      fragment ? profile.newPage() : this.page.evaluate(() => void open(location.href)),
    ]);
    const opened = new Visit(page);
    visits.push(opened);
    await (fragment ? page.goto(siteAddress() + fragment) : page.waitForURL(/site/));
    return opened.ready();
  }

  /** The colour at the centre of the picture on the screen, in hex. */
  shownColor() {
    return this.page.evaluate(() => {
      const { afterglow } = window;
      afterglow.draw(performance.now());
      const { x, y, width, height } = afterglow.page.landmarks().picture;
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy.drawImage(
        afterglow.context.canvas,
        -Math.floor(x + width / 2),
        -Math.floor(y + height / 2),
      );
      const [r, g, b] = copy.getImageData(0, 0, 1, 1).data;
      return ((r << 16) | (g << 8) | b).toString(16).padStart(6, "0");
    });
  }

  text(selector) {
    return this.page.textContent(selector);
  }

  notice() {
    return this.text("#notice");
  }

  /** A point of one of ImGui's widgets, given from 0 to 1 across and down. */
  async spot(name, across = 0.5, down = 0.5) {
    await this.page.waitForFunction((wanted) => wanted in window.afterglow.page.landmarks(), name);
    const { x, y, width, height } = await this.page.evaluate(
      (wanted) => window.afterglow.page.landmarks()[wanted],
      name,
    );
    const canvas = await this.page.locator("#canvas").boundingBox();
    return [canvas.x + x + across * width, canvas.y + y + down * height];
  }

  async press(name, across, down) {
    await this.page.mouse.click(...(await this.spot(name, across, down)));
    await this.ready();
  }

  async drag(from, to) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.ready();
    await this.page.mouse.move(...to, { steps: 4 });
    await this.page.mouse.up();
    await this.ready();
  }

  /** The file that `action` downloads. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const path = join(mkdtempSync(join(scratch, "download-")), download.suggestedFilename());
    await download.saveAs(path);
    await this.ready();
    return path;
  }

  /** The file that a click downloads. */
  save(selector) {
    return this.download(() => this.page.click(selector));
  }

  savePng() {
    return this.save("#save-png");
  }

  /** An embed hides the button. */
  saveEmbeddedPng() {
    return this.download(() =>
      this.page.evaluate(() => document.getElementById("save-png").click()),
    );
  }

  /** The ZIP that opening several pictures gives. */
  convert(files) {
    return this.download(() => this.page.setInputFiles("#open", files));
  }

  /** Fills in the export dialog, and returns what it promises. */
  async planExport(format, fields = {}) {
    if (!(await this.page.isVisible("#export-dialog"))) await this.page.click("#export");
    await this.page.selectOption("[name=format]", format);
    for (const [name, value] of Object.entries(fields))
      await this.page.fill(`[name=${name}]`, String(value));
    await this.ready();
    return this.text("#export-summary");
  }

  async startExport(format, fields) {
    await this.planExport(format, fields);
    await this.page.click("#export-start");
  }

  /** Returns once the export has drawn a few frames. */
  async exportPartly(format) {
    await this.startExport(format);
    await this.page.waitForFunction(() => document.getElementById("progress-bar").value > 1);
  }

  export(format, fields) {
    return this.download(() => this.startExport(format, fields));
  }
}

/** An empty tab in a fresh profile. The options are Playwright's. */
export async function newTab(options) {
  browser ??= launchLightChromium(...flags);
  const profile = await (await browser).newContext({
    viewport: { width: 1000, height: 640 },
    serviceWorkers: "block",
    ...options,
  });
  profile.setDefaultTimeout(120_000);
  const opened = new Visit(await profile.newPage());
  visits.push(opened);
  return opened;
}

/**
 * Opens the site in a fresh profile. `prepare` gets the page first, and `script` runs in it before
 * the site does; other options are Playwright's.
 * On a software renderer, playback and the thumbnails' shaders would take most of a test's time,
 * so both are off unless asked for.
 */
export async function visit(
  fragment,
  { prepare, script, thumbnails = false, address = siteAddress(), ...options } = {},
) {
  const opened = await newTab({ reducedMotion: "reduce", ...options });
  const profile = opened.page.context();
  if (!thumbnails) await profile.addInitScript("IntersectionObserver.prototype.observe = () => {}");
  if (script) await opened.page.addInitScript(script);
  await prepare?.(opened.page);
  await opened.page.goto(address + fragment);
  return opened.ready();
}

export function run(program, ...words) {
  return execFileSync(program, words, {
    cwd: scratch,
    maxBuffer: 2 ** 30,
    stdio: ["ignore", "pipe", "pipe"],
  });
}

let made = 0;

/** What the command line renders from these arguments. */
export function commandLine(extension, ...words) {
  const path = join(scratch, `made-${++made}.${extension}`);
  run(join(build, "native/afterglow"), "render", ...words, "-o", path);
  return path;
}

export function ffmpeg(name, ...words) {
  run("ffmpeg", "-y", ...words, name);
  return resolve(scratch, name);
}

/** From one of ffmpeg's own sources, such as "testsrc2". */
export const generated = (name, source, ...words) =>
  ffmpeg(name, "-f", "lavfi", "-i", source, ...words);

export const probe = (path, entries, format = "csv", ...words) =>
  String(run("ffprobe", ...words, "-show_entries", entries, "-of", format, path));

/** The pixels of every frame, as ffmpeg decodes them. */
export const rawFrames = (path, format) =>
  run("ffmpeg", "-i", path, "-fps_mode", "passthrough", "-f", "rawvideo", "-pix_fmt", format, "-");

let photo;

/** A JPEG with smooth tones and fine detail. */
export function photograph() {
  photo ??= ffmpeg(
    "photo.jpg",
    "-i",
    commandLine("png", "scene:lagoon", "--size", "481x321"),
    "-q:v",
    "3",
  );
  return photo;
}

export const filteredPhoto = (name, filters) => ffmpeg(name, "-i", photograph(), "-vf", filters);

/** A file to open, of no declared type. */
export const file = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });

/** A small picture of one colour, as a file to open. */
export function flat(color, width = 24, height = 16) {
  const png = new PNG({ width, height });
  png.data.fill(Buffer.from(`${color}ff`, "hex"));
  return { name: `${color}.png`, mimeType: "image/png", buffer: PNG.sync.write(png) };
}

/** The pair by which a link carries that picture. */
export const carrying = (color) => `&picture=data-${flat(color).buffer.toString("base64url")}`;

/** A .cube too large to travel in a link, which turns every colour into this one. */
export function floodLut(color) {
  const row = `${[...Buffer.from(color, "hex")].map((level) => (level / 255).toFixed(6)).join(" ")}\n`;
  return file("flood.cube", `LUT_3D_SIZE 9\n${row.repeat(9 ** 3)}`);
}

export const readPng = (path) => PNG.sync.read(readFileSync(path));
export const unzipped = (path) => unzipSync(readFileSync(path));

/** Picks from each list that it is given, by Lehmer's generator. */
export function dice(seed) {
  let state = seed;
  return (choices) => {
    state = (state * 48271) % 0x7fffffff;
    return choices[state % choices.length];
  };
}

/** At least `share` of the pixels must be within `levels` in every channel. */
export function assertAlike(actualPath, expectedPath, levels = 1, share = 0.999) {
  const [actual, expected] = [actualPath, expectedPath].map(readPng);
  assert.deepEqual([actual.width, actual.height], [expected.width, expected.height]);
  let alike = 0;
  for (let i = 0; i < actual.data.length; i += 4) {
    alike += [0, 1, 2, 3].every(
      (c) => Math.abs(actual.data[i + c] - expected.data[i + c]) <= levels,
    );
  }
  const found = alike / (actual.width * actual.height);
  assert.ok(found >= share, `only ${(100 * found).toFixed(3)}% of the pixels are within ${levels}`);
}
