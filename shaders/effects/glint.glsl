// @title    Glint
// @summary  A streak of light sweeps across, as on ice, a blade or a coin.
// @also     shine, gleam, shimmer, sheen, highlight, pickup
// @category tone
// @about    Each cell's distance along one direction is compared with a place that moves. A broad bar
//           and a thin one behind it are lightened, with hard edges, as a pixel artist would draw them.
//           The darkest colours catch less light, so a sprite keeps its outline.
//
// @param color color ffffff
//        The colour of the light.
// @param strength number 0.8 0..1
//        How much of it covers the picture.
// @param width number 20 0..100 step=1
//        The streak's width, in percent of the way across.
// @param angle number 45 -180..180 step=1
//        Where it heads, in degrees clockwise from the right.
// @param sweeps int 1 0..16
//        How many times it crosses in each loop. At 0 it stays in its place.
// @param rest number 0.4 0..0.9
//        The share of the time for which it is out of sight.
// @param place number 0 0..1
//        How far across it is when the loop begins.
//
// @moves sweeps
// @example place:0.2
// @stage point shine

// Where each part ends, in widths of the streak from its front.
const float BROAD_BAR = 0.6;
const float GAP = 0.8;

const float OUTLINE_LUMA = 0.25;  // anything darker catches less

vec4 shine(vec4 own, ivec2 cell) {
    // From 0 in the corner where the streak enters to 1 in the one where it leaves.
    vec2 way = heading(angle / 360.0);
    float along = 0.5 + dot(vec2(cell) + 0.5 - 0.5 * vec2(grid), way) / dot(vec2(grid), abs(way));

    float crossing = 1.0 - rest;
    float across = fract(place * crossing + float(sweeps) * time / loop_length) / crossing;
    float span = 0.01 * width;
    // The bias keeps a whole line of cells off the edge of a bar.
    float behind = across * (1.0 + span) - along - 0.00003;
    bool lit = behind > 0.0 && behind < span && (behind < BROAD_BAR * span || behind > GAP * span);

    float caught = lit && own.a > 0.0 ? min(luma(own.rgb) / OUTLINE_LUMA, 1.0) : 0.0;
    return vec4(mix(own.rgb, color, strength * caught * caught), own.a);
}
