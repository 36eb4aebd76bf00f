// A display for Firefox and WebKit, which have WebGL2 only with a window.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import puppeteer from "puppeteer-core";
import { onPath } from "../tools/browser";
import { scratch } from "./harness.js";

const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"]);
export const display = `:${String((await once(server.stdout, "data"))[0]).trim()}`;
after(() => server.kill());

/** `work` gets a page, and the folder that its downloads go to. */
export async function withFirefox(defaultViewport, prefs, work) {
  const downloads = mkdtempSync(join(scratch, "firefox-"));
  const firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    headless: false,
    timeout: 120_000,
    defaultViewport,
    env: { ...process.env, DISPLAY: display },
    extraPrefsFirefox: {
      ...prefs,
      "browser.download.dir": downloads,
      "browser.download.folderList": 2,
    },
  });
  try {
    const page = await firefox.newPage();
    page.setDefaultTimeout(120_000);
    await work(page, downloads);
  } finally {
    await firefox.close();
  }
}
