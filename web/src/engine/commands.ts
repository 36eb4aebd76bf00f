// The commands that the engine takes; see src/platform/web/commands.cpp.

type Flag = 0 | 1;
export type ParamAddress = [layer: number, id: string, param: string];

export type Command =
  | ["look", "open" | "adopt", link: string]
  | ["look", "undo" | "redo" | "forget-history" | "end-gesture" | "forget" | "open-held"]
  | [
      "look",
      "return",
      link: string,
      file: string,
      name: string,
      tag: string,
      atlas: string,
      start: string,
      end: string,
      keepsPixels: Flag,
    ]
  | ["look", "atlas", name: string, json: string]
  | ["look", "tag", name: string]
  | ["look", "loop", seconds: number]
  | ["look", "cut-clip", start: string, end: string]
  | ["look", "restore", link: string, file: string]
  | ["look", "select", layer: number]
  | ["look", "scene" | "add", id: string]
  | ["look", "add-written", packed: string]
  | ["look", "bar", code: string]
  | ["look", "fade", kind: number]
  | ["look", "include-picture" | "reveal-picture", Flag]
  | ["look", "keep-pixels" | "free-pixels" | "cut" | "pad-frames" | "add-blocks"]
  | ["look", "original-pixels", grid: string]
  | ["look", "use-file", "palette" | "lut", value: string]
  | ["stack", "remove" | "duplicate", index: number]
  | ["stack", "bypass", index: number, Flag]
  | ["stack", "rewrite", index: number, packed: string]
  | ["stack", "move", from: number, to: number]
  | ["param", "reset" | "freeze", ...ParamAddress]
  | ["param", "slide", ...ParamAddress, position: number]
  | ["param", "set" | "drag", ...ParamAddress, text: string]
  | ["view", "fit" | "actual" | "redraw"]
  | ["view", "step", direction: number]
  | ["view", "pan", dx: number, dy: number]
  | ["view", "pinch", factor: number, x: number, y: number]
  | ["view", "split", Flag]
  | ["time", "play" | "pause" | "hold"]
  | ["time", "seek", phase: number];
