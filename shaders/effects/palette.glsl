// @title    Palette
// @summary  Redraws the picture in a palette's colours, plainly or dithered.
// @also     dither, quantize, indexed colour, ordered, error diffusion
// @category color
// @about    No pixel searches the palette. A table holds the answer for every colour: the entry that
//           looks nearest, judged in Oklab.
//
//           To dither, the table holds instead the recipe of a mix: up to four entries, and the share
//           of each, whose mean is the wanted colour. A tile of thresholds then deals the entries out
//           in those shares. Because the mix is solved in colour, foliage stays green; adding a grey
//           pattern before matching would turn it brown.
//
//           Gradients dithers as a pixel artist does. Each cell looks a little way up or down the slope
//           that it lies on, by its place in the pattern, and takes the colour that it finds there. So
//           flat areas stay flat, edges stay clean, and only neighbouring colours interlock.
//
//           Error diffusion hands each pixel's error to those not yet drawn. That cannot be done in
//           parallel, so it runs on the CPU.
//
// @param colors palette pico8 auto=count
//        The palette. Auto takes one from the picture, as the effects above have left it.
// @param count int 16 2..256 log when=colors:auto
//        How many colours to take from the picture.
// @param dither choice none none|bayer2|bayer4|bayer8|blue-noise|clustered-dot|lines|gradients|floyd-steinberg|atkinson|jarvis|stucki|burkes|sierra
//        How colours are mixed. The patterns hold still in motion, and gradients leaves flat areas
//        flat. From floyd-steinberg on, error is diffused, which suits still pictures.
// @param strength number 1 0..1 unless=dither:none
//        Less leaves flat areas of one colour, with dither only where they meet.
// @param light choice srgb srgb|linear unless=dither:none|gradients
//        Mix the stored values, as paint programs do, or light, which is true from a distance.
// @param serpentine flag 1 when=dither:floyd-steinberg|atkinson|jarvis|stucki|burkes|sierra
//        Scans every other row backwards, which breaks up diagonal streaks.
// @param match choice color color|brightness|hue|ramps
//        Brightness spreads the palette from black to white, which suits the shades of a handheld. Hue
//        keeps skin warm and skies blue where a small palette's nearest colour is a grey. Ramps shades each
//        material in one run of colours, as an artist does; put Materials before it.
// @param cycle flag 0
//        Rotates a range of entries, as old games did for water and fire.
// @param cycle-first int 0 0..255 when=cycle:1
//        The first entry of the range, counted from 0.
// @param cycle-last int 255 0..255 when=cycle:1
//        The last entry of the range.
// @param cycle-turns int 1 -16..16 when=cycle:1
//        Whole turns in each loop. Negative turns run backwards.
//
// @role  palette colors usual
// @role  dither dither
// @table swatches palette-strip colors
// @table nearest nearest-entries colors match when=dither:none|gradients
// @table mixes palette-mixes colors light match when=dither:bayer2|bayer4|bayer8|blue-noise|clustered-dot|lines
// @table thresholds dither-thresholds dither when=dither:bayer2|bayer4|bayer8|blue-noise|clustered-dot|lines
// @table entries nearest-entries colors match when=cycle:1
// @palette palette-numbered colors
//
// @stage point match_nearest when=dither:none
// @stage point deal_mix when=dither:bayer2|bayer4|bayer8|blue-noise|clustered-dot|lines
// @stage sample follow_slope when=dither:gradients
// @stage cpu diffuse-errors colors dither strength light serpentine match when=dither:floyd-steinberg|atkinson|jarvis|stucki|burkes|sierra
// @stage point rotate_entries when=cycle:1
// @example dither:bayer4

vec3 swatch(int entry) {
    return swatches_at(ivec2(entry, 0)).rgb;
}

vec3 nearest_to(vec3 color) {
    vec4 found = nearest_at(sheet_place(color));
    if (found.b > 0.5) found = nearest_at(detail_place(color, found));
    return swatch(entry_of(found.r));
}

vec4 match_nearest(vec4 color, ivec2 cell) {
    return vec4(nearest_to(color.rgb), color.a);
}

vec4 deal_mix(vec4 color, ivec2 cell) {
    // The upper sheet has the mix's entries, light to dark, and the lower has their shares of 255.
    ivec2 place = sheet_place(color.rgb);
    vec4 parts = mixes_at(place);
    vec4 shares = floor(255.0 * mixes_at(place + ivec2(0, SHEET_SIDE)) + 0.5);

    // A weaker dither takes the same amount off every share, until only the largest is left.
    float largest = max(max(shares.r, shares.g), max(shares.b, shares.a));
    shares = max(shares - floor((1.0 - strength) * (largest - 1.0) + 0.001), 0.0);

    // Lay the shares end to end, and see in which of them this cell's threshold falls.
    vec3 ends = vec3(shares.r, shares.r + shares.g, shares.r + shares.g + shares.b);
    float at = threshold_of(thresholds_at(tile_place(cell))) * (ends.b + shares.a);
    float part = at < ends.r ? parts.r : at < ends.g ? parts.g : at < ends.b ? parts.b : parts.a;
    return vec4(swatch(entry_of(part)), color.a);
}

const float BAND = 18.0;        // the widest band of dither, in cells
const float WIDEST_STEP = 0.3;  // and in colour
const float NEAR = 0.4;         // in Oklab: colours further apart do not interlock
const float GAP = 0.34;         // in brightness: between two such shades a ramp lacks a step
const float HALF_STEP = 0.11;   // the share of its brightness by which a cell looks for that gap

vec4 follow_slope(ivec2 cell) {
    // A plane through 5x5 cells.
    vec4 own = fetch(cell);
    vec3 mean = vec3(0.0, 0.0, 0.0);
    vec3 across = mean;
    vec3 down = mean;
    float power = 0.0;
    for (int y = -2; y <= 2; y++) {
        for (int x = -2; x <= 2; x++) {
            vec3 other = or_else(fetch(cell + ivec2(x, y)), own.rgb) - own.rgb;
            mean += other / 25.0;
            across += other * float(x) / 50.0;
            down += other * float(y) / 50.0;
            power += dot(other, other) / 25.0;
        }
    }

    // Its steepest way, towards the light, and how the colour changes from cell to cell along that.
    vec2 squares = vec2(dot(across, across), dot(down, down));
    vec2 way = squares.x > squares.y ? vec2(squares.x, dot(across, down)) : vec2(dot(across, down), squares.y);
    way *= (luma(way.x * across + way.y * down) < 0.0 ? -1.0 : 1.0) / max(length(way), 1e-9);
    vec3 slope = way.x * across + way.y * down;

    // An edge is too steep to be a gradient, and a texture lies too far from the plane.
    float steepness = length(slope) + 0.00001;
    float roughness = sqrt(max(power - dot(mean, mean) - 2.0 * (squares.x + squares.y), 0.0));
    float band = strength * min(BAND, WIDEST_STEP / steepness) * (1.0 - smoothstep(0.02, 0.045, steepness)) *
                 (1.0 - smoothstep(0.45, 0.8, roughness / (steepness + 0.005)));

    // The colour that the slope promises must really be there, a little further on.
    float cells = band * (bayer(cell, 1) - 0.5);
    vec3 here = nearest_to(own.rgb);
    vec3 there = nearest_to(clamp(own.rgb + cells * slope, 0.0, 1.0));
    vec3 found = nearest_to(or_else(fetch(cell + ivec2(floor(1.5 * cells * way + 0.5))), own.rgb));
    // A handful of colours are all each other's neighbours.
    bool near = swatches_size.x <= 4 || distance(to_oklab(here), to_oklab(there)) < NEAR;
    if (match == MATCH_RAMPS && steepness < 0.07 && here.r > here.b + 0.2) {
        // Where a warm ramp, such as skin's, lacks a step, a chequer of the two beside the gap stands for it.
        vec3 darker = nearest_to(own.rgb * (1.0 - strength * HALF_STEP));
        vec3 lighter = nearest_to(min(own.rgb * (1.0 + strength * HALF_STEP), 1.0));
        if (luma(lighter) - luma(darker) > GAP && darker.r > darker.b + 0.2) return vec4(bayer(cell, 1) > 0.5 ? lighter : darker, own.a);
    }
    return vec4(near && levels_apart(there, found) == 0 ? there : here, own.a);
}

vec4 rotate_entries(vec4 color, ivec2 cell) {
    // The colour is in the palette by now, so the table always has its details.
    vec4 coarse = entries_at(sheet_place(color.rgb));
    int entry = entry_of(entries_at(detail_place(color.rgb, coarse)).r);

    int first = min(cycle_first, cycle_last);
    int last = min(max(cycle_first, cycle_last), swatches_size.x - 1);
    if (entry < first || entry > last) return color;

    int span = last - first + 1;
    int shift = int(fract(float(cycle_turns) * time / loop_length) * float(span) + 0.001);
    return vec4(swatch(first + (entry - first + shift) % span), color.a);
}
