// @title    Dissolve
// @summary  Makes a sprite vanish: it burns away, thins to a dither, or fades.
// @also     disintegrate, burn, teleport, opacity, transparency, screen door, alpha
// @category pattern
// @about    Every cell has a threshold of its own, and is gone once the amount has passed it. With
//           thresholds from smooth noise, holes open and spread, and the cells that are next to go lie
//           along their rims. Painting those makes the glowing edge.
//
//           With thresholds from a Bayer matrix it is the screen door, by which machines without
//           blending made things see-through. Only the fade leaves cells partly clear, which a GIF
//           cannot hold.
//
// @param amount number 0.5 0..1
//        0 is the whole picture, and 1 is nothing.
// @param pattern choice noise noise|dither|fade
//        The order in which cells go. In a fade, all grow clearer together.
// @param size number 16 0..50 step=0.5 when=pattern:noise
//        The size of the holes, in percent of the picture's shorter side. At 0 they are single cells.
// @param edge number 0.2 0..1 when=pattern:noise
//        The share of the picture that glows before it goes.
// @param color color ff6e19 when=pattern:noise
//        The colour of the glow. Its inner half is hotter.
//
// @clears
// @stage point dissolve

const float RAGGED = 0.06;  // how much of a threshold is the cell's own

// From 0 to just under 1.
float blotches(ivec2 cell) {
    int salt = int(scramble(uint(seed)) >> 2u);
    float side = max(percent(size), 1.0);
    float broad = smooth_noise(vec2(cell) / side, salt);
    // Blended noise crowds round a half; this spreads it out again. Single cells are not blended.
    float even = mix(smoothstep(0.08, 0.92, broad), broad, max(2.0 - side, 0.0));
    return 0.999 * mix(even, hash(cell, salt + 1), RAGGED);
}

// A cell's turn in Bayer's 2x2 matrix, from 0 to 3.
int bayer_turn(ivec2 cell) {
    return 2 * ((cell.x ^ cell.y) & 1) + (cell.y & 1);
}

vec4 dissolve(vec4 own, ivec2 cell) {
    vec4 nothing = vec4(0.0, 0.0, 0.0, 0.0);
    if (pattern == PATTERN_FADE) return vec4(own.rgb, own.a * (1.0 - amount));
    if (pattern == PATTERN_DITHER) {
        int turn = 4 * bayer_turn(cell) + bayer_turn(cell >> 1);
        return float(turn) + 0.499 < 16.0 * amount ? nothing : own;
    }
    // The glow runs ahead of the holes, so that there is none at 0 and nothing is left at 1.
    float ahead = blotches(cell) - (amount - edge * (1.0 - amount));
    if (ahead < 0.0) return nothing;
    vec3 glow = ahead < 0.5 * edge ? min(1.4 * color + 0.2, 1.0) : color;
    return ahead < edge && own.a > 0.0 ? vec4(glow, own.a) : own;
}
