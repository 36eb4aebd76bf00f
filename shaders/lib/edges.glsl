// A new cell's colour from the old cells in it, so that edges stay sharp and thin lines survive.

const int EDGE_TAPS = 8;          // across a block, at most
const float THIN_DARK = 0.16;     // the share of a block with which a dark line takes it
const float THIN_LIGHT = 0.3;     // and a light one

vec4 cell_by_edges(ivec2 cell) {
    vec4 mean = cell_average(cell);
    ivec2 first = max(cell_start(cell), ivec2(0, 0));
    ivec2 count = max(min(cell_start(cell + 1), input_size) - first, ivec2(1, 1));
    ivec2 taps = min(count, ivec2(EDGE_TAPS, EDGE_TAPS));
    vec2 stride = vec2(count) / vec2(taps);

    // The block's two sides. Pixels near the mean count for both, so noise cannot tip them over.
    vec4 dark = 0.001 * weigh(mean);
    vec4 light = dark;
    for (int y = 0; y < taps.y; y++) {
        for (int x = 0; x < taps.x; x++) {
            vec4 tap = fetch(first + ivec2((vec2(ivec2(x, y)) + 0.5) * stride));
            float lightness = smoothstep(-0.04, 0.04, luma(tap.rgb - mean.rgb));
            dark += (1.0 - lightness) * weigh(tap);
            light += lightness * weigh(tap);
        }
    }
    float contrast = luma(unweigh(light) - unweigh(dark));
    float middle = 0.5 * luma(unweigh(light) + unweigh(dark));
    float share = dark.a / max(dark.a + light.a, 0.000001);

    // A window twice as wide: how much of it is dark, and how well its slopes agree in direction.
    float dark_around = 0.0;
    vec3 slopes = vec3(0.0, 0.0, 0.0001);
    ivec2 apart = ivec2(stride + 0.5);
    for (int y = 0; y < 2 * taps.y; y++) {
        for (int x = 0; x < 2 * taps.x; x++) {
            ivec2 at = first - count / 2 + ivec2((vec2(ivec2(x, y)) + 0.5) * stride);
            float here = luma(or_else(fetch(at), mean.rgb));
            vec2 slope = here - vec2(luma(or_else(fetch(at + ivec2(apart.x, 0)), mean.rgb)),
                                     luma(or_else(fetch(at + ivec2(0, apart.y)), mean.rgb)));
            dark_around += 1.0 - smoothstep(-0.04, 0.04, here - middle);
            slopes += vec3(slope.x * slope.x - slope.y * slope.y, 2.0 * slope.x * slope.y, dot(slope, slope));
        }
    }
    float order = length(slopes.xy) / slopes.z;

    // From 0 for a dark line, which fills half as much of the window, over ½ for an edge, to 1 for a light line.
    float kind = 2.0 * dark_around / float(4 * taps.x * taps.y) - share;
    float needed = mix(THIN_DARK, 0.5, smoothstep(0.1, 0.45, kind)) + (0.5 - THIN_LIGHT) * smoothstep(0.6, 0.9, kind);
    vec3 side = mix(unweigh(light), unweigh(dark), smoothstep(needed - 0.1, needed + 0.1, share));
    return vec4(mix(mean.rgb, side, smoothstep(0.04, 0.16, contrast * mix(0.45, 1.3, order))), mean.a);
}
