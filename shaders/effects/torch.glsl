// @title    Torch
// @summary  Darkness round a flickering light, in the palette's own shades. Drag the light.
// @also     lantern, dungeon, darkness, light radius, candle, flashlight, cave, night
// @category color
// @about    A game with a palette cannot dim a colour, only swap it for a darker one. An artist orders a
//           palette in ramps for that: yellow goes to orange, to brown, to plum, to black. A table holds each
//           colour's way down its ramp, and a cell looks up its colour at the light that reaches it.
//
//           The light falls in a few rings, with a little of Bayer's pattern where they meet.
//
// @param amount number 1 0..1
//        How dark it is beyond the light.
// @param x number 0.5 0..1
//        Where the light is, across the picture.
// @param y number 0.5 0..1
//        Where it is, down the picture.
// @param radius number 55 0..200 step=1
//        How far it reaches, in percent of the picture's shorter side.
// @param rings int 4 1..16
//        The steps from full light to darkness.
// @param dither number 0.5 0..1
//        How much of each ring is mixed with the next.
// @param flicker number 0.4 0..1
//        How much the flame wavers.
// @param colors palette auto auto=count
//        The palette whose ramps it walks. Auto takes the picture's own colours.
// @param count int 64 2..256 log when=colors:auto
//        How many colours to take from the picture, at most.
//
// @handle x y
// @moves flicker
// @table entries plain-entries colors
// @table shades ramp-shades colors
// @stage point light

const float CORE = 0.4;  // the share of the radius that has full light
const int FLICKERS = 10;  // in a second

vec4 light(vec4 color, ivec2 cell) {
    float reach = percent(radius) * (1.0 - 0.2 * flicker * hash(ivec2(0, 0), frame_salt(FLICKERS)));
    float away = length(vec2(cell) + 0.5 - vec2(x, y) * vec2(grid)) / max(reach, 0.001);
    float ring = (away - CORE) / (1.0 - CORE) * float(rings) + dither * (bayer(cell, 2) - 0.5);
    float dark = amount * clamp(floor(ring + 0.5) / float(rings), 0.0, 1.0);

    int shade = int(dark * float(shades_size.y - 1) + 0.501);
    if (shade == 0) return color;
    vec4 found = entries_at(sheet_place(color.rgb));
    if (found.b > 0.5) found = entries_at(detail_place(color.rgb, found));
    return vec4(shades_at(ivec2(entry_of(found.r), shade)).rgb, color.a);
}
