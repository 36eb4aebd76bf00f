// @title    Gradient map
// @summary  Colours the picture by brightness: thermal camera, sepia, duotone.
// @also     false colour, heat map, tint, colourize
// @category color
// @about    A pixel's brightness is used as a place along a strip of colours, with black at one end and
//           white at the other.
//
// @param gradient choice thermal thermal|sepia|duotone|cyanotype|amber|phosphor|sunset|rainbow|custom
//        The strip of colours.
// @param shadows color 1c0046 when=gradient:duotone
//        What black becomes.
// @param highlights color 5cffd0 when=gradient:duotone
//        What white becomes.
// @param colors palette slso8 when=gradient:custom
//        Evenly spaced colours, from what black becomes to what white becomes.
// @param amount number 1 0..1
//        How much of the result to mix in.
//
// @table strip gradient-strip gradient colors unless=gradient:duotone
// @stage point colorize

vec4 colorize(vec4 color, ivec2 cell) {
    // In whole numbers, so that every GPU picks the same place.
    ivec3 weighted = levels_of(color.rgb) * ivec3(299, 587, 114);
    int place = int((float(weighted.r + weighted.g + weighted.b) + 500.5) / 1000.0);
    vec3 mapped = gradient == GRADIENT_DUOTONE ? mix(shadows, highlights, float(place) / 255.0)
                                               : strip_at(ivec2(place, 0)).rgb;
    return vec4(mix(color.rgb, mapped, amount), color.a);
}
