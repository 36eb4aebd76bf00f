import type { Vector2 } from "three";
import type { Pass } from "three/addons/postprocessing/Pass.js";
import type { Playback } from "./playback.js";

export interface AfterglowPass extends Pass {
  readonly look: Playback;
  /** Moves a pointer, as a Raycaster takes it, to the place that the look shows under it. */
  toGame(pointer: Vector2): Vector2;
}

/** Add it after the OutputPass, since a look works on the colours that a screen shows. */
export function createPass(): Promise<AfterglowPass>;
