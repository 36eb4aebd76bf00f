// An owl flies between towers and gathers lanterns. Until somebody presses, it flies by itself.

import type { AfterglowLook } from "../package/index.d.ts";
import { GAP, gapOf, OWL_X, paint, SPACING, TOWER_WIDTH, type World } from "./scenery";

const SPEED = 42;
const LIFT = 300;
const FASTEST = 62;

const newWorld = (): World => ({ distance: 0, y: 56, fall: 0, gathered: new Set() });

/** The tower that the owl is at or comes to next, and how far ahead its middle is. */
function nextTower({ distance }: World): [number, number] {
  const index = Math.max(2, Math.ceil((distance + OWL_X - TOWER_WIDTH) / SPACING));
  return [index, index * SPACING - distance - OWL_X];
}

/** Returns whether the owl is still in the air. */
function advance(world: World, rises: boolean, seconds: number): boolean {
  world.distance += SPEED * seconds;
  world.fall = Math.min(Math.max(world.fall + (rises ? -LIFT : LIFT) * seconds, -FASTEST), FASTEST);
  world.y = Math.max(world.y + world.fall * seconds, 4);
  const [tower, ahead] = nextTower(world);
  const offset = Math.abs(world.y - gapOf(tower));
  if (Math.abs(ahead) < 7 && offset < 10) world.gathered.add(tower);
  return world.y < 108 && (Math.abs(ahead) > TOWER_WIDTH / 2 + 3 || offset < GAP / 2 - 3);
}

export function playGame(cabinet: AfterglowLook, isCalm: boolean): void {
  const canvas = cabinet.firstElementChild as HTMLCanvasElement;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  let world = newWorld();
  /** It is undefined while nobody plays. */
  let isPressed: boolean | undefined;
  let isSeen = false;
  let isRunning = false;

  const crash = async (): Promise<void> => {
    // Without its look, the game goes on all the same.
    await cabinet.fadeOut(0.5).catch(() => {});
    world = newWorld();
    isPressed = undefined;
    paint(context, world);
    await cabinet.fadeIn(0.5).catch(() => {});
  };

  const run = async (): Promise<void> => {
    if (isRunning) return;
    isRunning = true;
    let last = await new Promise(requestAnimationFrame);
    while (isSeen && !(isCalm && isPressed === undefined)) {
      const now = await new Promise(requestAnimationFrame);
      const rises = isPressed ?? world.y + world.fall / 5 > gapOf(nextTower(world)[0]);
      const flies = advance(world, rises, Math.min((now - last) / 1000, 0.05));
      last = now;
      paint(context, world);
      if (!flies) await crash();
    }
    isRunning = false;
  };

  const press = (event: Event): void => {
    if (event instanceof KeyboardEvent) {
      if (event.key !== " ") return;
      event.preventDefault();
    }
    isPressed = event.type.endsWith("down") || (isPressed && false);
    void run();
  };
  for (const type of ["pointerdown", "pointerup", "pointerleave", "keydown", "keyup"])
    canvas.addEventListener(type, press);
  new IntersectionObserver((entries) => {
    isSeen = entries.at(-1)?.isIntersecting === true;
    void run();
  }).observe(canvas);

  world.distance = 70;
  paint(context, world);
}
