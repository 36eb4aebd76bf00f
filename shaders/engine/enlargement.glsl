// @title    Enlargement
// @summary  Brings a coarse grid to the output's size. The planner adds it; no look names it.
// @category pixel
// @stage    remap enlarge
// @stage    sample reduce
// @stage    remap reframe

// The cell in which this pixel's centre lies.
ivec2 enlarge(ivec2 pixel) {
    return divide((2 * pixel + 1) * cell_parts + 2 * cell_shift, 2 * cell_span);
}

// For an export that is to be smaller than its look.
vec4 reduce(ivec2 pixel) {
    return cell_average(pixel);
}

// An effect's input in the new frame that the effect has made, so that the two can be mixed.
ivec2 reframe(ivec2 cell) {
    return cell_center(cell);
}
