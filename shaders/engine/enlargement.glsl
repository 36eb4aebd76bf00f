// @title    Enlargement
// @summary  Brings a coarse grid to the output's size. The planner adds it; no look names it.
// @category pixel
// @stage    remap enlarge
// @stage    sample reduce

// The cell in which this pixel's centre lies.
ivec2 enlarge(ivec2 pixel) {
    return divide((2 * pixel + 1) * cell_parts + 2 * cell_shift, 2 * cell_span);
}

// For an export that is to be smaller than its look.
vec4 reduce(ivec2 pixel) {
    return cell_average(pixel);
}
