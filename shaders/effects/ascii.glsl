// @title    ASCII
// @summary  The picture typed out in characters.
// @also     text, letters, terminal, Matrix
// @category pattern
// @about    A full stop has little ink and an @ has a lot, so a row of characters sorted by their
//           ink is a scale of greys. The picture is cut into boxes of 6x8 dots, and each box takes
//           the character that matches its mean brightness.
//
// @param charset choice ascii ascii|digits|kana|blocks
//        The characters to type with.
// @param size int 0 0..32
//        The side of one of a character's dots, in cells. At 0 it suits the picture's size.
// @param colorful number 1 0..1
//        How far the characters take the picture's colours instead of the ink's.
// @param ink color ffffff
//        The characters' own colour. If it is darker than the paper, the scale is turned round.
// @param paper color 000000
//        The colour behind them.
// @param backdrop number 0.35 0..1
//        How much of each box's colour shows on the paper.
//
// @table glyphs glyph-strip charset
// @stage buffer boxes shrink=6
// @stage sample type_out

const ivec2 GLYPH = ivec2(6, 8);
const float LIFT = 0.6;

int dot_size() {
    return size > 0 ? size : 1 + shorter_side() / 640;
}

// A box's mean colour, from one cell in each of its dots.
vec4 boxes(ivec2 box) {
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    for (int y = 0; y < GLYPH.y; y++) {
        for (int x = 0; x < GLYPH.x; x++) {
            sum += weigh(fetch((box * GLYPH + ivec2(x, y)) * dot_size() + dot_size() / 2));
        }
    }
    return vec4(unweigh(sum), 1.0);
}

vec4 type_out(ivec2 cell) {
    ivec2 at = divide(cell, ivec2(dot_size(), dot_size()));
    vec3 mean = boxes_at(divide(at, GLYPH)).rgb;

    // Characters are mostly paper, so the mid-tones are raised.
    float tone = luma(ink) < luma(paper) ? 1.0 - luma(mean) : luma(mean);
    tone *= 1.0 + LIFT * (1.0 - tone);
    int count = glyphs_size.x / GLYPH.x;
    int glyph = min(int(tone * float(count) + 0.0001), count - 1);
    float lit = glyphs_at(wrap(at, GLYPH) + ivec2(glyph * GLYPH.x, 0)).r;

    // The character already carries the tone, so its colour is brightened most of the way.
    vec3 vivid = mean / (0.2 + 0.8 * max(mean.r, max(mean.g, mean.b)));
    vec3 color = mix(ink, vivid, colorful);
    return vec4(mix(paper, color, max(lit, backdrop * tone)), fetch(cell).a);
}
