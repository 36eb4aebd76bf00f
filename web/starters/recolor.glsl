// @title    Duotone
// @summary  Prints the picture in two inks.
// @category tone
//
// @param shadow color 2b0f54
//        The ink for what is dark.
// @param light color ffd98a
//        The ink for what is bright.
// @param steps int 5 2..16
//        How many mixtures of the two there are.
//
// @stage point print

// A point stage gets one cell's colour, from 0 to 1, and gives its new one.
// Each @param above is a control, and a variable here. Try adding one.
vec4 print(vec4 color, ivec2 cell) {
    float last = float(steps - 1);
    float level = floor(luma(color.rgb) * last + 0.5) / last;
    return vec4(mix(shadow, light, level), color.a);
}
