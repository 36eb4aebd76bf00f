// The icon: a setting sun of 16x16 pixels.

import { PNG } from "pngjs";

const SIDE = 16;
const SKY = "14141a";
/** The sun's rows, from the top; the gaps are scanlines. */
const ROWS = [
  "",
  "",
  "ffe29a",
  "ffd37e",
  "ffc268",
  "ffb057",
  "ff9c58",
  "ff875f",
  "",
  "ff6f70",
  "f95c85",
  "",
  "dd4fa3",
  "",
  "",
  "",
];

function colorAt(x: number, y: number): string {
  const inSun = Math.hypot(x - 7.5, y - 7.5) < 6.1;
  return (inSun && ROWS[y]) || SKY;
}

export function iconSvg(): string {
  let squares = "";
  for (let y = 0; y < SIDE; y++) {
    const lit = [...Array(SIDE).keys()].filter((x) => colorAt(x, y) !== SKY);
    if (lit.length)
      squares += `<path fill="#${ROWS[y]}" d="M${lit[0]} ${y}h${lit.length}v1h-${lit.length}z"/>`;
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="3" fill="#${SKY}"/><g shape-rendering="crispEdges">${squares}</g></svg>`;
}

export function iconPng(side: number): Buffer {
  const png = new PNG({ width: side, height: side });
  for (let i = 0; i < side * side; i++) {
    const cell = (pixel: number): number => Math.floor((pixel * SIDE) / side);
    png.data.write(`${colorAt(cell(i % side), cell(Math.floor(i / side)))}ff`, 4 * i, "hex");
  }
  return PNG.sync.write(png);
}
