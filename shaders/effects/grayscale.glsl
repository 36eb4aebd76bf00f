// @title    Grayscale
// @summary  Drains the colour, or turns it up.
// @also     black and white, B&W, monochrome, desaturate
// @category tone
// @about    The eye takes most of its sense of brightness from green and least from blue, so grey
//           is a weighted sum of the channels. Mixing towards that grey drains the colour; mixing
//           away from it, with a negative amount, saturates.
//
// @param amount number 1 -1..1
//        How far to go towards grey. Below 0 the colours grow stronger.
//
// @stage point drain

vec4 drain(vec4 color, ivec2 cell) {
    float grey = luma(color.rgb);
    return vec4(mix(color.rgb, vec3(grey, grey, grey), amount), color.a);
}
