// The npm package gl-transitions, on the command line and in its own renderer.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import transitions from "gl-transitions";
import { shareAlike } from "./element-site.js";
import { commandLine, newTab, readPng, scratch, useSystemDriver } from "./harness.js";

useSystemDriver();

const PROGRESS = 0.4;
const [from, to, pattern] = [
  ["scene:lagoon", "--size", "96x60"],
  ["scene:vault", "--size", "80x64"],
  ["scene:spinner", "--size", "32x32"],
].map((words) => commandLine("png", ...words));

/** Runs in the page. Pictures and the result have their top row first. */
function drawReference({ transition, pictures, progress }) {
  const { width, height } = pictures[0];
  const gl =
    window.gl ?? new OffscreenCanvas(width, height).getContext("webgl", { antialias: false });
  window.gl = gl;
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
  gl.bufferData(gl.ARRAY_BUFFER, new Float32Array([-1, -1, -1, 4, 4, -1]), gl.STATIC_DRAW);
  // A canvas may be drawn upside down, which changes the last bits of each place.
  const target = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, target);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target, 0);
  gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
  const [first, second, third] = pictures.map((picture) => ({
    shape: [picture.width, picture.height],
    bind(unit) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      gl.texImage2D(
        gl.TEXTURE_2D,
        0,
        gl.RGBA,
        picture.width,
        picture.height,
        0,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        new Uint8Array(picture.data),
      );
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
      for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
        gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
      return unit;
    },
  }));
  const samplers = Object.fromEntries(transition.samplers.map((name) => [name, third]));
  window.reference.default(gl, transition).draw(progress, first, second, width, height, samplers);
  const data = new Uint8Array(4 * width * height);
  for (let y = 0; y < height; y++)
    gl.readPixels(
      0,
      height - 1 - y,
      width,
      1,
      gl.RGBA,
      gl.UNSIGNED_BYTE,
      data.subarray(4 * width * y),
    );
  // As a page shows it, on black.
  return { width, height, data: [...data.map((level, i) => (i % 4 === 3 ? 255 : level))] };
}

test("at least 120 of its 125 transitions give the reference renderer's pixels", async (context) => {
  const { page } = await newTab();
  const [script] = buildSync({
    entryPoints: [
      fileURLToPath(new URL("../node_modules/gl-transition/lib/index.js", import.meta.url)),
    ],
    bundle: true,
    globalName: "reference",
    write: false,
  }).outputFiles;
  await page.addScriptTag({ content: `window.__name = (it) => it; ${script.text}` });
  const pictures = [from, to, pattern]
    .map(readPng)
    .map(({ width, height, data }) => ({ width, height, data: [...data] }));

  const unlike = [];
  for (const { name, glsl, paramsTypes, defaultParams } of transitions) {
    // The package does not list these.
    const samplers = [...glsl.matchAll(/uniform sampler2D (\w+)/g)].map(([, key]) => key);
    for (const key of samplers) paramsTypes[key] = "sampler2D";
    const transition = { glsl, paramsTypes, defaultParams, samplers };
    const expected = await page.evaluate(drawReference, {
      transition,
      pictures,
      progress: PROGRESS,
    });
    writeFileSync(join(scratch, `${name}.glsl`), glsl);
    const values = [
      `file:@${name}.glsl`,
      `picture:@${to}`,
      `progress:${PROGRESS}`,
      ...samplers.map((key) => `${key}:@${pattern}`),
    ];
    const share = shareAlike(
      readPng(commandLine("png", from, "--fx", `transition,${values}`)),
      expected,
    );
    if (share < 0.99) unlike.push(`${name} ${share.toFixed(3)}`);
  }
  context.diagnostic(
    `${transitions.length - unlike.length} of ${transitions.length} match; not ${unlike}`,
  );
  assert.ok(transitions.length - unlike.length >= 120, unlike.join(", "));
});

test("a transition's uniforms are its parameters, and its ends are exact", () => {
  const code = `uniform vec4 tintColor; // = vec4(1.0, 0.5, 0.0, 1.0)
uniform ivec2 steps /* = ivec2(2) */;
float share = float(steps.y) / 4.0;
vec4 transition(vec2 uv) { return mix(0.0 * getFromColor(uv), tintColor, share); }`;
  writeFileSync(join(scratch, "own.glsl"), code);
  const drawn = (values) =>
    readPng(commandLine("png", from, "--fx", `transition,file:@own.glsl,${values}`));
  assert.equal(drawn("progress:0.5").data.toString("hex", 0, 4), "804000ff");
  assert.equal(drawn("tintColor:0000ff,steps-y:4").data.toString("hex", 0, 4), "0000ffff");
  assert.deepEqual(drawn("progress:0").data, readPng(from).data);
  assert.deepEqual(drawn(`progress:1,picture:@${from}`).data, readPng(from).data);
});
