// @title    Outline
// @summary  A line around a sprite, or ink along a photo's edges.
// @also     edge detection, stroke, contour, cartoon
// @category tone
// @about    A sprite's outline is its own shape, grown by a cell or more and put behind it.
//
//           A photo has no shape, so its edges are found with Sobel's operator, which compares the
//           neighbours on opposite sides of a cell. Only the darker side of an edge is inked, which
//           keeps the line thin.
//
// @param around choice auto auto|shape|edges
//        What to outline. Auto takes the shape if the picture has clear parts, and else its edges.
// @param color color 000000
//        The line's colour.
// @param width int 0 0..16
//        Its width in cells. At 0 it suits the picture's size.
// @param corners flag 0 unless=around:edges
//        Gives a shape's outline square corners.
// @param threshold number 0.08 0.01..1 unless=around:shape
//        How much contrast makes an edge.
//
// @reach width unless=around:edges
// @stage buffer clearest shrink=1024 when=around:auto
// @stage sample draw_as_found when=around:auto
// @stage sample draw_as_told unless=around:auto

const int PROBES = 64;  // each way

// The least alpha on a lattice over the picture, corners included.
vec4 clearest(ivec2 cell) {
    vec2 stride = vec2(input_size - 1) / float(PROBES - 1);
    float least = 1.0;
    for (int y = 0; y < PROBES; y++) {
        for (int x = 0; x < PROBES; x++) {
            least = min(least, fetch(ivec2(vec2(ivec2(x, y)) * stride + 0.501)).a);
        }
    }
    return vec4(0.0, 0.0, 0.0, least);
}

vec4 behind_shape(ivec2 cell, vec4 own, int reach) {
    float grown = 0.0;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            bool near = corners || x * x + y * y < reach * (reach + 1);
            grown = max(grown, near ? fetch(cell + ivec2(x, y)).a : 0.0);
        }
    }
    vec4 both = weigh(own) + (1.0 - own.a) * weigh(vec4(color, grown));
    return vec4(unweigh(both), both.a);
}

vec4 ink_edges(ivec2 cell, vec4 own, int reach) {
    vec3 across = vec3(0.0, 0.0, 0.0);
    vec3 down = across;
    float lighter = 0.0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            vec4 tap = fetch(cell + reach * ivec2(x, y));
            vec3 change = (tap.rgb - own.rgb) * tap.a;
            across += float(x * (2 - abs(y))) * change;
            down += float(y * (2 - abs(x))) * change;
            lighter += luma(change);
        }
    }
    float contrast = sqrt(luma(across * across + down * down)) / 4.0;
    float ink = smoothstep(threshold, 2.0 * threshold, contrast) * smoothstep(-0.04, 0.04, lighter);
    return vec4(mix(own.rgb, color, ink), own.a);
}

vec4 draw(ivec2 cell, bool shape) {
    int reach = width > 0 ? width : min(1 + shorter_side() / 700, 8);
    vec4 own = fetch(cell);
    // With a reach of 0 the loops end at once, even on a GPU that runs both sides of a choice.
    vec4 outlined = behind_shape(cell, own, shape && own.a < 1.0 ? reach : 0);
    return shape ? outlined : ink_edges(cell, own, reach);
}

vec4 draw_as_found(ivec2 cell) {
    return draw(cell, clearest_at(ivec2(0, 0)).a < 0.5);
}

vec4 draw_as_told(ivec2 cell) {
    return draw(cell, around == AROUND_SHAPE);
}
