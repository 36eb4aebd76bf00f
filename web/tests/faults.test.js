import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  assertAlike,
  commandLine,
  ffmpeg,
  filteredPhoto,
  generated,
  photograph,
  readPng,
  run,
  siteAddress,
  visit,
} from "./harness.js";

const state = ({ page }) => page.getAttribute("html", "data-state");
const small = () => filteredPhoto("small.png", "scale=60:40");

function loseAndRestoreContext({ page }) {
  return page.evaluate(async () => {
    const canvas = document.getElementById("canvas");
    const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const event = (name) =>
      new Promise((done) =>
        canvas.addEventListener(name, () => setTimeout(done, 50), { once: true }),
      );
    control.loseContext();
    await event("webglcontextlost");
    control.restoreContext();
    await event("webglcontextrestored");
  });
}

test("a lost context comes back with the same pixels, also in mid-export", async () => {
  const page = await visit(
    "#v=1&scene=lagoon&size=96x54&fx=palette-fade,brightness:0.8&fx=bloom&time=1",
  );
  const picture = page.page.locator("#picture");
  const [screen, still, loop] = [
    await picture.screenshot(),
    await page.savePng(),
    await page.export("apng"),
  ];
  await loseAndRestoreContext(page);
  await page.ready();
  assert.deepEqual(await picture.screenshot(), screen);
  assertAlike(await page.savePng(), still, 0, 1);

  const interrupted = await page.download(async () => {
    await page.exportPartly("apng");
    assert.ok(await page.page.isVisible("#progress"));
    await loseAndRestoreContext(page);
  });
  assert.deepEqual(readFileSync(interrupted), readFileSync(loop));
});

test("a worker that dies gives a message and a new worker, and the stack is intact", async () => {
  const page = await visit("#v=1&fx=grayscale");
  await page.page.waitForSelector("#figures:has-text('colours')");
  for (const worker of page.page.workers()) {
    await worker.evaluate(() => {
      self.postMessage = () => {
        throw new RangeError("out of memory");
      };
    });
  }
  const link = "#v=1&fx=grayscale&fx=palette,dither:atkinson";
  await page.go(link);
  assert.match(await page.notice(), /worker stopped/);
  assert.equal(await page.link(), link);
  await page.open(photograph());
  assertAlike(await page.savePng(), commandLine("png", photograph(), "--link", link));
});

test("of two files, the later one wins", async () => {
  const large = filteredPhoto("large.jpg", "scale=4000:3000");
  const page = await visit("#v=1");
  await page.page.setInputFiles("#open", large);
  await page.open(small());
  assert.equal(readPng(await page.savePng()).width, 60);
  assert.equal(await page.notice(), "");
});

test("a picture wider than the GPU's textures is reduced, with a message", async () => {
  const page = await visit("#v=1&fx=grayscale");
  await page.open(generated("wide.png", "color=white:s=16384x4,format=rgb24", "-frames:v", "1"));
  assert.match(await page.notice(), /reduced from 16384x4 to 8192x2/);
  assert.ok(readPng(await page.savePng()).data.every((value) => value === 255));
});

test("AVIF goes to the browser's decoder", async () => {
  const page = await visit("#v=1");
  const grey = ffmpeg("grey.png", "-i", small(), "-pix_fmt", "gray");
  const matrix = ["-vf", "setparams=colorspace=bt709"];
  await page.open(ffmpeg("grey.avif", "-i", grey, ...matrix, "-crf", "0", "-still-picture", "1"));
  assertAlike(await page.savePng(), grey, 2);
});

test("a shader that does not compile is bypassed and named", async () => {
  const page = await visit("#v=1&fx=grayscale&fx=vignette", {
    script: () => {
      const { shaderSource } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.shaderSource = function (shader, text) {
        shaderSource.call(this, shader, text.replace("luma(color.rgb)", "lumen(color.rgb)"));
      };
    },
  });
  assert.match(
    await page.notice(),
    /Grayscale was bypassed: shaders\/effects\/grayscale\.glsl:\d+: .*lumen/,
  );
  assert.equal(await page.link(), "#v=1&fx=grayscale,off:1&fx=vignette");
});

test("a reload brings back the look and the picture, until they are forgotten", async () => {
  const page = await visit("#v=1&fx=chunky");
  await page.open(small());
  const before = await page.savePng();
  await page.reload();
  assertAlike(await page.savePng(), before, 0, 1);
  await page.click("#help");
  await page.click("#forget");
  await page.page.reload();
  assert.equal(await page.link(), "#v=1");
  assert.match(await page.text("#stack"), /Sample picture/);
});

test("storage that is disabled or full does no harm", async () => {
  const disabled = () => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  };
  const full = () => {
    const refuse = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    Storage.prototype.setItem = refuse;
    IDBObjectStore.prototype.put = refuse;
  };
  for (const script of [disabled, full]) {
    const page = await visit("#v=1&fx=chunky", { script });
    await page.open(small());
    assert.equal(await page.notice(), "");
    assert.equal(readPng(await page.savePng()).width, 60);
  }
});

test("a module that does not load, or a browser without WebGL2, gets a message", async () => {
  const offline = await visit("", {
    prepare: (page) => page.route("**/*.wasm", (route) => route.fulfill({ status: 404 })),
  });
  assert.equal(await state(offline), "error");
  assert.match(await offline.notice(), /could not be loaded.*404/);
  const old = await visit("", { script: "HTMLCanvasElement.prototype.getContext = () => null" });
  assert.equal(await state(old), "error");
  assert.ok(await old.page.isVisible("text=needs WebGL2"));
});

test("after 200 pictures and 2,000 edits, GL objects and the heap have stopped growing", async () => {
  const counting = () => {
    window.objects = 0;
    const gl = WebGL2RenderingContext.prototype;
    for (const kind of [
      "Texture",
      "Framebuffer",
      "Renderbuffer",
      "Buffer",
      "VertexArray",
      "Program",
      "Shader",
      "Sampler",
    ]) {
      for (const [verb, change] of [
        ["create", 1],
        ["delete", -1],
      ]) {
        const original = gl[verb + kind];
        gl[verb + kind] = function (...words) {
          window.objects += change;
          return original.apply(this, words);
        };
      }
    }
  };
  const { page } = await visit("#v=1&fx=pixelate&fx=palette-fade&embed=1", {
    script: counting,
    viewport: { width: 64, height: 64 },
  });
  const bytes = [...readFileSync(generated("flat.png", "smptebars=s=320x240", "-frames:v", "1"))];
  const hundredPictures = (file) =>
    page.evaluate(async (numbers) => {
      const engine = window.afterglow;
      const input = document.getElementById("open");
      for (let n = 0; n < 100; n++) {
        const dropped = new DataTransfer();
        dropped.items.add(new File([new Uint8Array(numbers)], `${n}.png`));
        input.files = dropped.files;
        input.dispatchEvent(new Event("change"));
        while (engine.state.picture !== `${n}.png`)
          await new Promise((resume) => setTimeout(resume, 2));
        for (let edit = 0; edit < 10; edit++) {
          if (edit % 2)
            engine.command(
              "setParam",
              { layer: 0, id: "pixelate", name: "blocks" },
              String(20 + n + edit),
            );
          else
            engine.command(
              "setParam",
              { layer: 1, id: "palette-fade", name: "red" },
              String((10 * n + edit) / 1000),
            );
          engine.draw(performance.now());
        }
      }
      return { objects: window.objects, heap: engine.module.HEAPU8.length };
    }, file);
  const halfway = await hundredPictures(bytes);
  assert.deepEqual(await hundredPictures(bytes), halfway);
});

test("no request leaves the origin or carries data, and exports carry no EXIF", async () => {
  run(
    "/usr/bin/python3",
    "-c",
    `
from PIL import Image
exif = Image.Exif(); exif[0x010e] = "secret place"; exif[0x0112] = 6
Image.open(${JSON.stringify(small())}).save("tagged.jpg", exif=exif)`,
  );
  const requests = [];
  const page = await visit("#v=1&fx=night-vision&loop=0.2&time=0", {
    prepare: (opened) => opened.context().on("request", (request) => requests.push(request)),
  });
  await page.open(ffmpeg("tagged-copy.jpg", "-i", "tagged.jpg", "-c", "copy"));
  for (const path of [await page.savePng(), await page.export("webm"), await page.export("gif")]) {
    assert.ok(!readFileSync(path).includes("secret place"));
  }
  assert.equal(readPng(await page.savePng()).width, 40);
  const sent = requests.filter((request) => !request.url().startsWith("blob:"));
  assert.ok(sent.length > 5);
  for (const request of sent) {
    assert.equal(request.method(), "GET");
    assert.match(
      request.url().replace(siteAddress(), "").replace(/#.*/, ""),
      /^([\w-]{1,40}\.\w+)?$/,
    );
  }
  assert.match(
    await page.page.getAttribute("meta[http-equiv=Content-Security-Policy]", "content"),
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  );
});
