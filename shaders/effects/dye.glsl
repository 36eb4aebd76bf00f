// @title    Dye
// @summary  Gives one range of hues another colour and keeps its shading, or floods the whole shape.
// @also     team colours, recolour, replace hue, tint, flash, silhouette, fill
// @category color
// @about    A cell is dyed if its hue lies near the one chosen, so a whole ramp changes without being
//           listed, and skin, steel and outlines stay. The chosen colour becomes the new one exactly;
//           what was darker lies as far towards black, and what was lighter as far towards white.
//
//           Flat paints every cell alike and leaves only the shape: the flash of a sprite that is hit.
//
// @param mode choice hue hue|flat
//        Dyes a range of hues with their shading, or everything in one flat colour.
// @param main flag 0 when=mode:hue
//        Dyes the picture's main colour, whichever that is.
// @param from color 48a030 when=mode:hue when=main:0
//        A middle tone of what to dye.
// @param range number 50 0..180 step=1 when=mode:hue
//        How far a hue may be from that one's, in degrees each way. At 180 all but greys are dyed.
// @param to color d83440
//        What it becomes.
// @param amount number 1 0..1
//        How much of the result to mix in.
//
// @role  main main from
// @example from:2456a8
// @stage point dye

// The dye thins out over a few degrees and levels, or a photograph would show a hard border.
const float HUE_FEATHER = 3.0;
const float GREY_CHROMA = 8.0;

// In whole levels: 0 for a grey.
float chroma_of(vec3 color) {
    vec3 c = vec3(levels_of(color));
    return max(c.r, max(c.g, c.b)) - min(c.r, min(c.g, c.b));
}

// In degrees from red, as a paint program's colour picker gives it.
float hue_of(vec3 color) {
    vec3 c = vec3(levels_of(color));
    vec3 sixths = (c.gbr - c.brg) / max(chroma_of(color), 1.0) + vec3(0.0, 2.0, 4.0);
    if (c.r >= max(c.g, c.b)) return 60.0 * sixths.r;
    return 60.0 * (c.g >= c.b ? sixths.g : sixths.b);
}

// `to`, as much darker or lighter as this colour is than `from`.
vec3 shaded(vec3 color) {
    float middle = clamp(luma(from), 0.001, 0.999);
    float lighter = luma(color) - middle;
    if (lighter < 0.0) return to * (1.0 + lighter / middle);
    return mix(to, vec3(1.0, 1.0, 1.0), lighter / (1.0 - middle));
}

vec4 dye(vec4 own, ivec2 cell) {
    if (own.a == 0.0) return own;
    if (mode == MODE_FLAT) return vec4(mix(own.rgb, to, amount), own.a);

    float apart = abs(hue_of(own.rgb) - hue_of(from));
    float near = clamp(1.0 - (min(apart, 360.0 - apart) - range) / HUE_FEATHER, 0.0, 1.0);
    float colorful = clamp(chroma_of(own.rgb) / GREY_CHROMA - 1.0, 0.0, 1.0);
    return vec4(mix(own.rgb, shaded(own.rgb), amount * near * colorful), own.a);
}
