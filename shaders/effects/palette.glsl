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
//           Error diffusion hands each pixel's error to those not yet drawn. That cannot be done in
//           parallel, so it runs on the CPU.
//
// @param colors palette pico8 auto=count
//        The palette. Auto takes one from the picture.
// @param count int 16 2..256 log when=colors:auto
//        How many colours to take from the picture.
// @param dither choice none none|bayer2|bayer4|bayer8|blue-noise|clustered-dot|lines|floyd-steinberg|atkinson|jarvis|stucki|burkes|sierra
//        How colours are mixed. The patterns hold still in motion; from floyd-steinberg on, error
//        is diffused, which suits still pictures.
// @param strength number 1 0..1 unless=dither:none
//        Less leaves flat areas of one colour, with dither only where they meet.
// @param light choice srgb srgb|linear unless=dither:none
//        Mix the stored values, as paint programs do, or light, which is true from a distance.
// @param serpentine flag 1 when=dither:floyd-steinberg|atkinson|jarvis|stucki|burkes|sierra
//        Scans every other row backwards, which breaks up diagonal streaks.
// @param match choice color color|brightness
//        Brightness spreads the palette from black to white, which suits the shades of a handheld.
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
// @table nearest nearest-entries colors match when=dither:none
// @table mixes palette-mixes colors light match when=dither:bayer2|bayer4|bayer8|blue-noise|clustered-dot|lines
// @table thresholds dither-thresholds dither when=dither:bayer2|bayer4|bayer8|blue-noise|clustered-dot|lines
// @table entries nearest-entries colors match when=cycle:1
// @palette palette-numbered colors
//
// @stage point match_nearest when=dither:none
// @stage point deal_mix when=dither:bayer2|bayer4|bayer8|blue-noise|clustered-dot|lines
// @stage cpu diffuse-errors colors dither strength light serpentine match when=dither:floyd-steinberg|atkinson|jarvis|stucki|burkes|sierra
// @stage point rotate_entries when=cycle:1
// @example dither:bayer4

vec3 swatch(int entry) {
    return swatches_at(ivec2(entry, 0)).rgb;
}

vec4 match_nearest(vec4 color, ivec2 cell) {
    vec4 found = nearest_at(sheet_place(color.rgb));
    if (found.b > 0.5) found = nearest_at(detail_place(color.rgb, found));
    return vec4(swatch(entry_of(found.r)), color.a);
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
