// What the pages that draw trials share.

export const send = (path, body) => fetch(path, { method: "PUT", body });

export async function finishWith(work) {
  await send("done", await work().then(() => "", (error) => error.stack || String(error)));
}

export async function loadPicture(src) {
  const picture = Object.assign(new Image(), { src });
  await picture.decode();
  return picture;
}

export async function listTrials() {
  const lines = (await (await fetch("trials.txt")).text()).trim().split("\n");
  return lines.map((line) => {
    const [folder, input, time, output, width, height, change] = line.split(" ");
    return { folder, input, output, time: +time, width: +width, height: +height, change: change.split("=") };
  });
}

export function steer(look, [name, value]) {
  look.palette = name === "palette" ? value : "original";
  if (value && name !== "palette") look.values[name] = value === "1";
}

/** With the top row first. */
export function readPixels(gl, width = gl.canvas.width, height = gl.canvas.height) {
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  if (gl.getError()) throw new Error("WebGL reported an error.");
  const upright = new Uint8Array(pixels.length);
  for (let y = 0; y < height; y++) upright.set(pixels.subarray(4 * width * y, 4 * width * (y + 1)), 4 * width * (height - 1 - y));
  return upright;
}
