// What a new effect can start from.

import move from "../../starters/move.glsl";
import neighbours from "../../starters/neighbours.glsl";
import recolor from "../../starters/recolor.glsl";
import shadertoy from "../../starters/shadertoy.glsl";

export const STARTERS: { title: string; summary: string; text: string }[] = [
  { title: "Recolour", summary: "Give each pixel a new colour.", text: recolor },
  { title: "Move", summary: "Say where each pixel comes from, as time goes by.", text: move },
  { title: "Neighbours", summary: "Read other pixels, for edges and blurs.", text: neighbours },
  { title: "Shadertoy", summary: "Paste a mainImage that reads iChannel0.", text: shadertoy },
];
