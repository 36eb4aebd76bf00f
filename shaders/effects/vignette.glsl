// @title    Vignette
// @summary  Darkens the corners, and draws the eye to the middle.
// @also     dark corners
// @category lens
// @about    Light that enters a lens at a slant is partly blocked by its barrel, so old photographs
//           fade towards their corners. The fade here is an ellipse of the picture's own shape.
//
// @param amount number 0.7 0..1
//        How dark the fade becomes.
// @param radius number 0.35 0..1
//        Where it begins: 0 is the centre and 1 is a corner.
// @param softness number 0.75 0.01..1
//        How much further out it is complete.
// @param color color 000000
//        The colour to fade to.
//
// @stage point shade_corners

const float ROOT_TWO = 1.4142136;

vec4 shade_corners(vec4 own, ivec2 cell) {
    float outward = ROOT_TWO * length((vec2(cell) + 0.5) / vec2(grid) - 0.5);
    float fade = amount * smoothstep(radius, radius + softness, outward);
    return vec4(mix(own.rgb, color, fade), own.a);
}
