// @title    Chunky
// @summary  Blocks of one-bit patterns, as in ZX Spectrum demos.
// @also     Sinclair, Speccy, dither, demoscene
// @category pattern
// @about    A Spectrum could not shade a pixel, so demo coders drew at a quarter of the resolution
//           and stamped each "chunk" with one of sixteen 4x4 sprites, from empty to full. Here the
//           sprites lie side by side in a strip, and a block's brightness picks one.
//
// @param sprites picture none none
//        Your own strip of square sprites, from dark to light. Its height sets the block's size.
// @param pattern choice bayer bayer|dots|lines|diagonal|squares|weave when=sprites:none
//        The order in which a block's cells light up.
// @param paper color ffffff when=sprites:none
//        The colour of lit cells.
// @param ink color 000000
//        The colour of the others, and behind the clear parts of your own sprites.
// @param tint color ffffff
//        Darkens the picture before it is measured: what the tint lacks is subtracted.
// @param measure choice block block|cell
//        Where brightness is read: once for each block, or in every cell, which keeps outlines.
//
// @table strip sprite-strip pattern
// @keeping measure:cell
// @stage sample stamp when=measure:block
// @stage point stamp_cell when=measure:cell

// In hundredths, so that a brightness on the edge between two sprites is exact.
const ivec3 WEIGHTS = ivec3(30, 59, 11);
const int WHITE = 100 * 255;

vec4 stamp(ivec2 cell) {
    bool own = sprites_size.y > 0;
    ivec2 sheet = own ? sprites_size : strip_size;
    ivec2 side = ivec2(sheet.y, sheet.y);
    ivec2 corner = cell - wrap(cell, side);

    // The block's brightness, read at its centre.
    ivec3 weighted = (levels_of(fetch(corner + side / 2).rgb) + levels_of(tint) - 255) * WEIGHTS;
    int brightness = max(weighted.r + weighted.g + weighted.b, 0);

    // Pure white takes the last sprite instead of running off the strip.
    int count = max(sheet.x / sheet.y, 1);
    int level = min(count * brightness / WHITE, count - 1);

    ivec2 at = cell - corner + ivec2(level * side.x, 0);
    vec4 sprite = sprites_at(at);
    vec3 color = own ? mix(ink, sprite.rgb, sprite.a) : mix(ink, paper, strip_at(at).r);
    return vec4(color, fetch(cell).a);
}

vec4 stamp_cell(vec4 color, ivec2 cell) {
    bool own = sprites_size.y > 0;
    ivec2 sheet = own ? sprites_size : strip_size;
    ivec3 weighted = (levels_of(color.rgb) + levels_of(tint) - 255) * WEIGHTS;
    int count = max(sheet.x / sheet.y, 1);
    int level = min(count * max(weighted.r + weighted.g + weighted.b, 0) / WHITE, count - 1);

    ivec2 at = wrap(cell, sheet.yy) + ivec2(level * sheet.y, 0);
    vec4 sprite = sprites_at(at);
    return vec4(own ? mix(ink, sprite.rgb, sprite.a) : mix(ink, paper, strip_at(at).r), color.a);
}
