import type { Filter, PointData } from "pixi.js";
import type { Playback } from "./playback.js";

export interface AfterglowFilter extends Filter {
  readonly look: Playback;
  /** Moves a point to the place that the look shows under it. Both count from the filter's top left. */
  toGame<Point extends PointData>(point: Point): Point;
}

export function createFilter(): Promise<AfterglowFilter>;
