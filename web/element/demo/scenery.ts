// What the owl's game looks like, in Endesga 32's colours.

export interface World {
  distance: number;
  /** The owl's. */
  y: number;
  fall: number;
  /** The towers whose lanterns it has. */
  gathered: Set<number>;
}

export const OWL_X = 44;
export const SPACING = 84;
export const TOWER_WIDTH = 16;
export const GAP = 50;

const WIDTH = 192;
const HEIGHT = 120;
const SHORE = 96;
const SKY = ["#181425", "#262b44", "#3a4466", "#68386c", "#b55088", "#f6757a", "#feae34"];
const INKS: Record<string, string> = {
  "#": "#181425",
  b: "#b86f50",
  d: "#733e39",
  c: "#ead4aa",
  w: "#ffffff",
  y: "#fee761",
  o: "#feae34",
  r: "#e43b44",
};
const OWL = [
  [
    "dd.....d...d",
    "dbd....bbbbb",
    "dbbd..bwwbww",
    ".dbbd.bw#ow#",
    "..dbbbbbbobb",
    "ddbbbbccccb.",
    ".dbbbccccc..",
    "...ddccc....",
    ".....o.o....",
  ],
  [
    ".......d...d",
    ".......bbbbb",
    "......bwwbww",
    "....bbbw#ow#",
    "..bbbdbbbobb",
    "ddbbddccccb.",
    ".dbbdcccc...",
    ".dbd.ccc....",
    ".dd..o.o....",
  ],
];
const LANTERN = [
  "..###..",
  ".rrrrr.",
  "roywyor",
  "roywyor",
  "royyyor",
  ".rooor.",
  "..###..",
  "...r...",
];

const { abs, floor, round, sin, sqrt } = Math;
const noise = (n: number): number => abs(sin(n * 12.9898) * 43758.5453) % 1;

/** The height of the middle of a tower's gap. */
export const gapOf = (tower: number): number => 36 + round(34 * noise(tower));

type Box = (color: string, x: number, y: number, width?: number, height?: number) => void;

function sprite(box: Box, rows: string[], x: number, y: number): void {
  for (const [down, row] of rows.entries()) {
    for (const [across, letter] of [...row].entries())
      if (letter in INKS) box(INKS[letter] as string, x + across - (row.length >> 1), y + down - 4);
  }
}

function sky(box: Box, distance: number): void {
  for (const [band, color] of SKY.entries()) {
    const top = round(SHORE * (band / SKY.length) ** 0.8);
    box(color, 0, top, WIDTH, SHORE);
    box(color, 0, top - 2, WIDTH, 1);
  }
  for (let star = 1; star < 36; star++) {
    const isLit = noise(star + floor(distance / 20)) > 0.25;
    box(isLit ? "#c0cbdc" : "#5a6988", WIDTH * noise(star), 44 * noise(star + 99));
  }
  for (let down = -17; down < 18; down++) {
    const half = round(sqrt(18 ** 2 - down ** 2));
    if (down < 2 || down % 4)
      box(down < 0 ? "#fee761" : "#feae34", 132 - half, 66 + down, 2 * half);
  }
}

function land(box: Box, distance: number): void {
  for (let x = 0; x < WIDTH; x++) {
    const [far, near] = [x + floor(distance / 8), x + floor(distance / 3)];
    const peak = 14 + 9 * sin(far / 23) + 9 * abs(((far / 19) % 2) - 1);
    box("#68386c", x, SHORE - peak, 1, peak + 1);
    const pine = 5 + 3 * sin(near / 17) + 8 * noise(floor(near / 7)) - 2.5 * abs((near % 7) - 3);
    box("#262b44", x, SHORE - Math.max(pine, 2), 1, 20);
  }
  box("#181425", 0, SHORE, WIDTH, HEIGHT);
  for (let y = SHORE + 1; y < HEIGHT; y += 2) {
    const half = (18 - (y - SHORE) / 2) * (0.6 + 0.4 * sin(y * 1.7 + distance / 9));
    box("#3a4466", WIDTH - ((y * 71 + (distance * (y - 84)) / 24) % 230), y, 22);
    box(y < 106 ? "#feae34" : "#f6757a", 132 - half, y, 2 * half);
  }
}

function wall(box: Box, left: number, top: number, bottom: number): void {
  box("#3a4466", left, top, TOWER_WIDTH, bottom - top);
  box("#262b44", left, top, 4, bottom - top);
  box("#b55088", left + TOWER_WIDTH - 1, top, 1, bottom - top);
  for (let y = top + 3; y < bottom; y += 4) {
    box("#262b44", left, y, TOWER_WIDTH - 1);
    box("#262b44", left + (y & 4 ? 7 : 11), y - 3, 1, 3);
  }
}

export function paint(context: CanvasRenderingContext2D, world: World): void {
  const { distance, gathered } = world;
  const box: Box = (color, x, y, width = 1, height = 1) => {
    context.fillStyle = color;
    context.fillRect(round(x), round(y), round(width), round(height));
  };
  sky(box, distance);
  land(box, distance);

  const first = Math.max(2, floor(distance / SPACING));
  for (let tower = first; tower < first + 4; tower++) {
    const [x, y] = [tower * SPACING - round(distance), gapOf(tower)];
    const left = x - TOWER_WIDTH / 2;
    wall(box, left, 0, y - GAP / 2);
    wall(box, left, y + GAP / 2, HEIGHT);
    for (const edge of [y - GAP / 2 - 3, y + GAP / 2]) {
      box("#5a6988", left - 2, edge, TOWER_WIDTH + 4, 3);
      box("#c0cbdc", left - 1, edge, TOWER_WIDTH + 3);
    }
    if (!gathered.has(tower)) sprite(box, LANTERN, x, y + round(sin(distance / 12 + tower)));
  }
  sprite(box, OWL[floor(distance / 7) % 2] ?? [], OWL_X, round(world.y));
  for (let i = 0; i < gathered.size; i++)
    box("#fee761", 8 + 5 * (i % 20), 8 + 5 * floor(i / 20), 3, 3);
}
