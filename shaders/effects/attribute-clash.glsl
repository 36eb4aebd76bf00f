// @title    Attribute clash
// @summary  The ZX Spectrum's and C64's limit of two or four colours in each 8x8 block.
// @also     colour clash, Sinclair, Speccy, Commodore 64
// @category color
// @about    To save memory, these machines stored one bit for each pixel, and chose colours only once
//           for each 8x8 block. Where three colours meet, one must give way: the clash.
//
//           A first pass runs once for each block. It sums the block up as four typical colours, and
//           tries the machine's inks against them. A second pass draws each pixel from its block's inks.
//
// @param machine choice zx zx|c64-hires|c64-multicolor
//        The Spectrum has two inks a block, both bright or both not. The C64 has any two, or in
//        multicolour three and a backdrop, with pixels twice as wide.
// @param dither choice bayer4 none|bayer2|bayer4|bayer8|blue-noise|clustered-dot|lines
//        The pattern in which inks are mixed.
// @param strength number 0.8 0..1 unless=dither:none
//        Less leaves flat areas of one ink, with dither only where they meet.
// @param vivid number 0.5 0..1 when=machine:zx
//        The Spectrum has only pure hues, so muted colours turn grey unless they are strengthened.
// @param backdrop int 0 0..15 when=machine:c64-multicolor
//        The number of the colour that all blocks share. 0 is black.
//
// @role  dither dither
// @table swatches clash-colors machine
// @table thresholds dither-thresholds dither unless=dither:none
// @palette clash-numbered machine
//
// @stage buffer inks shrink=8
// @stage sample draw

const int BLOCK = 8;
const int FIRST_BRIGHT = 8;     // of the Spectrum's entries
const float GRAIN_COST = 0.14;  // how much the contrast within a dither counts as an error
const float MARGIN = 0.0001;    // by which a choice must win, so that every GPU makes the same one
const float FAR = 1000.0;

// Brightness and two differences of colour, in which distance is roughly what the eye sees.
vec3 judged(vec3 color) {
    float y = luma(color);
    return vec3(y, 0.9 * (color.r - y), 0.7 * (color.b - y));
}

vec3 ink(int entry) {
    return judged(swatches_at(ivec2(entry, 0)).rgb);
}

// Deepens a colour's weaker channels. Greys and pure hues stay as they are.
vec3 strengthened(vec3 color) {
    float top = max(color.r, max(color.g, color.b));
    float chroma = top - min(color.r, min(color.g, color.b));
    return top - (top - color) * min(1.0 + 1.6 * vivid, top / max(chroma, MARGIN));
}

// A pixel of the machine, with its alpha. In multicolour it covers two cells.
vec4 pixel(ivec2 cell) {
    vec4 own = fetch(cell);
    if (machine == MACHINE_ZX) return vec4(judged(strengthened(own.rgb)), own.a);
    if (machine == MACHINE_C64_HIRES) return vec4(judged(own.rgb), own.a);
    vec4 twin = fetch(ivec2(cell.x ^ 1, cell.y));
    float weight = own.a + twin.a;
    return vec4(judged(own.rgb * own.a + twin.rgb * twin.a) / max(weight, 0.001), 0.5 * weight);
}

// From here on, four colours go side by side, with one vec4 for each of their coordinates.
vec4 distances(vec4 y, vec4 u, vec4 v, vec3 to) {
    return (y - to.x) * (y - to.x) + (u - to.y) * (u - to.y) + (v - to.z) * (v - to.z);
}

// The share of ink b in the best mix of a and b.
vec4 shares(vec4 y, vec4 u, vec4 v, vec3 a, vec3 b) {
    vec3 span = b - a;
    vec4 along = (y - a.x) * span.x + (u - a.y) * span.y + (v - a.z) * span.z;
    float width = dither == DITHER_NONE ? MARGIN : max(strength, MARGIN);
    return clamp((along / max(dot(span, span), MARGIN) - 0.5) / width + 0.5, 0.0, 1.0);
}

// How badly that mix stands for each colour: the error of its mean, and a part of its grain.
vec4 errors(vec4 y, vec4 u, vec4 v, vec3 a, vec3 b) {
    vec4 share = shares(y, u, v, a, b);
    vec4 grain = share * (1.0 - share) * dot(b - a, b - a);
    return mix(distances(y, u, v, a), distances(y, u, v, b), share) - (1.0 - GRAIN_COST) * grain;
}

ivec3 best_two(vec4 y, vec4 u, vec4 v, vec4 weights) {
    ivec3 best = ivec3(0, 0, 0);
    float least = FAR;
    for (int a = 0; a < swatches_size.x; a++) {
        vec3 first = ink(a);
        // The Spectrum's black goes with both kinds of ink.
        int past = machine == MACHINE_ZX && a > 0 && a < FIRST_BRIGHT ? FIRST_BRIGHT : swatches_size.x;
        for (int b = a + 1; b < past; b++) {
            float error = dot(weights, errors(y, u, v, first, ink(b)));
            if (error < least - MARGIN) {
                least = error;
                best = ivec3(a, b, b);
            }
        }
    }
    return best;
}

// There are too many threes to try. Instead, each ink in turn is chosen to suit the others.
ivec3 best_three(vec4 y, vec4 u, vec4 v, vec4 weights) {
    ivec3 best = ivec3(backdrop, backdrop, backdrop);
    for (int turn = 0; turn < 6; turn++) {
        vec3 a = ink(backdrop);
        vec3 b = ink(best.y);
        vec3 c = ink(best.z);
        vec4 held = min(errors(y, u, v, a, b), min(errors(y, u, v, a, c), errors(y, u, v, b, c)));
        float least = FAR;
        for (int entry = 0; entry < swatches_size.x; entry++) {
            vec3 d = ink(entry);
            vec4 added = min(errors(y, u, v, a, d), min(errors(y, u, v, b, d), errors(y, u, v, c, d)));
            float error = dot(weights, min(held, added));
            if (error < least - MARGIN) {
                least = error;
                best.x = entry;
            }
        }
        best = best.yzx;
    }
    return best;
}

// The pixel that lies furthest from the nearest of three colours.
vec3 furthest(ivec2 block, vec3 a, vec3 b, vec3 c) {
    vec4 best = vec4(0.0, 0.0, 0.0, -1.0);
    for (int row = 0; row < BLOCK; row++) {
        for (int column = 0; column < BLOCK; column++) {
            vec4 p = pixel(BLOCK * block + ivec2(column, row));
            vec4 d = distances(vec4(a.x, b.x, c.x, c.x), vec4(a.y, b.y, c.y, c.y), vec4(a.z, b.z, c.z, c.z), p.xyz);
            float gap = min(d.x, min(d.y, d.z)) * p.a;
            if (gap > best.w + MARGIN) best = vec4(p.xyz, gap);
        }
    }
    return best.xyz;
}

vec4 inks(ivec2 block) {
    // Four seeds: each is the pixel that lies furthest from those before it.
    vec3 nowhere = vec3(9.0, 9.0, 9.0);
    vec3 a = furthest(block, nowhere, nowhere, nowhere);
    vec3 b = furthest(block, a, a, a);
    vec3 c = furthest(block, a, b, b);
    vec3 last = furthest(block, a, b, c);
    vec4 y = vec4(a.x, b.x, c.x, last.x);
    vec4 u = vec4(a.y, b.y, c.y, last.y);
    vec4 v = vec4(a.z, b.z, c.z, last.z);

    // The four typical colours are the means of the pixels nearest to each seed.
    vec4 weights = vec4(0.0, 0.0, 0.0, 0.0);
    vec4 sum_y = weights;
    vec4 sum_u = weights;
    vec4 sum_v = weights;
    for (int i = 0; i < BLOCK * BLOCK; i++) {
        vec4 p = pixel(BLOCK * block + ivec2(i & 7, i >> 3));
        vec4 d = distances(y, u, v, p.xyz);
        vec4 nearest = p.a * (1.0 - step(min(min(d.x, d.y), min(d.z, d.w)) + MARGIN, d));
        weights += nearest;
        sum_y += nearest * p.x;
        sum_u += nearest * p.y;
        sum_v += nearest * p.z;
    }
    y = sum_y / max(weights, 0.001);
    u = sum_u / max(weights, 0.001);
    v = sum_v / max(weights, 0.001);

    bool three = machine == MACHINE_C64_MULTICOLOR;
    ivec3 best = three ? best_three(y, u, v, weights) : best_two(y, u, v, weights);
    return vec4(vec3(best), float(three ? backdrop : best.x)) / 255.0;
}

vec4 draw(ivec2 cell) {
    bool wide = machine == MACHINE_C64_MULTICOLOR;
    vec3 p = pixel(cell).xyz;
    ivec4 own = ivec4(inks_at(cell >> 3) * 255.0 + 0.5);

    // Of the pairs of the block's inks, take the one that mixes this pixel best.
    ivec2 pair = own.xy;
    float least = FAR;
    for (int i = 0; wide && i < 6; i++) {
        ivec2 tried = i < 4 ? own.xy : own.xz;
        float error = errors(p.xxxx, p.yyyy, p.zzzz, ink(tried.x), ink(tried.y)).x;
        if (error < least - 0.1 * MARGIN) {
            least = error;
            pair = tried;
        }
        own = own.yzwx;
    }

    // The lighter ink always takes the low thresholds, so the pattern runs on from block to block.
    vec3 one = swatches_at(ivec2(pair.x, 0)).rgb;
    vec3 other = swatches_at(ivec2(pair.y, 0)).rgb;
    vec3 darker = luma(one) > luma(other) ? other : one;
    vec3 lighter = luma(one) > luma(other) ? one : other;
    float share = shares(p.xxxx, p.yyyy, p.zzzz, judged(darker), judged(lighter)).x;
    float threshold = threshold_of(thresholds_at(tile_place(wide ? ivec2(cell.x >> 1, cell.y) : cell)));
    // Undithered, a wide pixel that is half of each ink takes the darker on every GPU.
    bool lit = share > (dither == DITHER_NONE ? 0.75 : min(threshold + 0.001, 0.999));
    return vec4(lit ? lighter : darker, fetch(cell).a);
}
