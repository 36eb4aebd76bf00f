// @title    Colour key
// @summary  Makes a background colour clear.
// @also     chroma key, transparent, remove background, magic pink, green screen
// @category frame
// @about    Before sprites had alpha, one colour that no artist would want, usually magenta, stood
//           for "draw nothing here". This turns that colour into real alpha, so it belongs before
//           any effect that would mix it with its neighbours.
//
// @param color color ff00ff
//        The colour to clear. Click the picture to pick it.
// @param tolerance int 0 0..255 log
//        How many levels a pixel may be off in each channel, as it is in a JPEG.
//
// @example color:2456a8,tolerance:56
// @clears
// @role  prepare
// @role  pick color
// @stage point clear_key

vec4 clear_key(vec4 own, ivec2 cell) {
    return levels_apart(own.rgb, color) <= tolerance ? vec4(0.0, 0.0, 0.0, 0.0) : own;
}
