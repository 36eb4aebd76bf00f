// @title    Ink lines
// @summary  Draws a line wherever brightness changes.
// @category tone
//
// @param ink color 1a1030
//        The colour of the lines.
// @param strength number 4 0..12
//        How faint a change still gets a line.
//
// @stage sample draw_lines

// A sample stage may fetch any cell of its input.
float change(ivec2 cell, ivec2 way) {
    return luma(fetch(cell + way).rgb) - luma(fetch(cell - way).rgb);
}

vec4 draw_lines(ivec2 cell) {
    vec2 slope = vec2(change(cell, ivec2(1, 0)), change(cell, ivec2(0, 1)));
    vec4 color = fetch(cell);
    return vec4(mix(color.rgb, ink, min(length(slope) * strength, 1.0)), color.a);
}
