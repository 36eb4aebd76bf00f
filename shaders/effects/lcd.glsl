// @title    LCD
// @summary  A handheld's screen: crisp cells in a fine grid.
// @also     Game Boy, dot matrix, subpixels
// @category screen
// @about    Liquid crystal cells are little shutters with gaps between them. On a backlit panel the
//           gaps are dark, and each cell is three stripes of red, green and blue.
//
//           A reflective panel, like the Game Boy's, has no lamp. Its gaps show the pale backing,
//           and dark cells float just above that backing and cast a shadow on it.
//
// @param panel choice backlit backlit|reflective
//        Lit from behind, or by the room.
// @param strength number 0.5 0..1
//        How much the gaps show.
// @param thickness number 0.25 0..0.5
//        The share of each cell's side that is gap.
// @param stripes number 0.3 0..1 when=panel:backlit
//        How much the red, green and blue stripes show.
// @param backing color d8dcc0 when=panel:reflective
//        The colour in the gaps.
// @param shadow number 0.35 0..1 when=panel:reflective
//        How dark a shadow the cells cast.
//
// @screen 4
// @stage sample backlight when=panel:backlit
// @stage sample daylight  when=panel:reflective

const float SHADOW_FALL = 0.5;  // down and to the right, in cells

vec2 screen_place(ivec2 cell) {
    return (vec2(cell) + 0.5 + pitch_shift) / pitch;
}

// A cell of the panel has one colour all over: that at its centre.
vec4 shutter(vec2 place) {
    return fetch(ivec2((floor(place) + 0.5) * pitch - pitch_shift + 0.01));
}

float gap(ivec2 cell) {
    vec2 open = 1.0 - gap_cover(cell, thickness);
    return strength * (1.0 - open.x * open.y);
}

vec4 backlight(ivec2 cell) {
    vec4 own = fetch(cell);
    vec2 place = screen_place(cell);
    vec3 color = or_else(shutter(place), own.rgb);

    // The stripes share what the gap leaves, and fade out before they would clip and tint a colour.
    float across = fract(place.x) / (1.0 - thickness);
    vec3 pattern = (stripes_at(3.0 * across) - 1.0) * (across < 1.0 && pitch.x > 3.5 ? 1.0 : 0.0);
    color *= 1.0 + strength * 2.0 * thickness * (1.0 - color);
    color += 0.5 * stripes * min(color, 1.25 * (1.0 - color) + 0.25) * pattern;
    return vec4(color * (1.0 - gap(cell)), own.a);
}

vec4 daylight(ivec2 cell) {
    vec4 own = fetch(cell);
    vec2 place = screen_place(cell);
    vec3 color = or_else(shutter(place), own.rgb);

    // A cell shades only what is lighter than itself.
    vec4 caster = shutter(place - SHADOW_FALL);
    float shade = shadow * caster.a * max(luma(color - caster.rgb), 0.0);
    return vec4(mix(color, backing, gap(cell)) * (1.0 - 2.0 * shade), own.a);
}
