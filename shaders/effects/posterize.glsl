// @title    Posterize
// @summary  Keeps only a few bits of each channel, like an old graphics card.
// @also     dither, bit depth, banding, quantize, Sega, Mega Drive, Genesis
// @category color
// @about    Each channel is rounded to one of a few evenly spaced levels. To dither, the point at which
//           it rounds up changes from cell to cell, in Bayer's pattern, which is the bits of the cell's
//           two coordinates interleaved and reversed.
//
// @param bits int 3 1..8
//        Bits in each channel: 1 gives 8 colours, 2 gives 64, and 3 gives 512.
// @param dither choice none none|bayer2|bayer4|bayer8
//        Hides the bands behind a pattern.
// @param red-bits int 0 0..8
//        Bits of red, if they differ. 0 uses the common number.
// @param green-bits int 0 0..8
//        Bits of green, if they differ: 16-bit colour has 5 bits, with 6 of green.
// @param blue-bits int 0 0..8
//        Bits of blue, if they differ: 8-bit colour has 3 bits, with 2 of blue.
//
// @role  dither dither
// @stage point round_levels when=dither:none
// @stage point dither_levels unless=dither:none
// @example bits:2

// The highest level of each channel.
vec3 top_levels() {
    ivec3 depth = ivec3(red_bits > 0 ? red_bits : bits, green_bits > 0 ? green_bits : bits,
                        blue_bits > 0 ? blue_bits : bits);
    return vec3((ivec3(1, 1, 1) << depth) - 1);
}

vec4 round_levels(vec4 color, ivec2 cell) {
    return vec4(floor(color.rgb * top_levels() + 0.5) / top_levels(), color.a);
}

vec4 dither_levels(vec4 color, ivec2 cell) {
    float threshold = bayer(cell, dither == DITHER_BAYER2 ? 1 : dither == DITHER_BAYER4 ? 2 : 3);
    return vec4(ceil(color.rgb * top_levels() - threshold) / top_levels(), color.a);
}
