// @title    Scanlines
// @summary  Dark gaps between the rows, as on a television.
// @also     TV, CRT, interlace
// @category screen
// @about    Consoles drew only every other line of a television's picture, and the rest stayed
//           dark. This is the cheapest imitation: the last part of each row of cells is dimmed, and
//           the mid-tones are lifted to make up for the lost light.
//
// @param strength number 0.5 0..1
//        How dark the gaps are.
// @param thickness number 0.35 0..1
//        The share of each line that is gap.
// @param boost number 0.7 0..1
//        How far the mid-tones are lifted.
// @param direction choice horizontal horizontal|vertical
//        Vertical is an arcade monitor turned on its side.
//
// @screen 3
// @stage point dim_gaps

vec4 dim_gaps(vec4 color, ivec2 cell) {
    vec2 cover = gap_cover(cell, thickness);
    float gap = direction == DIRECTION_HORIZONTAL ? cover.y : cover.x;
    vec3 lifted = color.rgb * (1.0 + boost * strength * (1.0 - color.rgb));
    return vec4(lifted * (1.0 - strength * gap), color.a);
}
