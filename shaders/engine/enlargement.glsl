// @title    Enlargement
// @summary  Brings a coarse grid to the output's size. The planner adds it; no look names it.
// @category pixel
// @stage    remap enlarge
// @stage    sample reduce
// @stage    remap reframe
// @stage    sample fit_output

// The cell in which this pixel's centre lies.
ivec2 enlarge(ivec2 pixel) {
    // With whole cells no centre lies near an edge, so floats will do.
    if (max(cell_parts.x, cell_parts.y) == 1) return ivec2((vec2(pixel + cell_shift) + 0.5) / vec2(cell_span));
    return divide((2 * pixel + 1) * cell_parts + 2 * cell_shift, 2 * cell_span);
}

// For an export that is to be smaller than its look.
vec4 reduce(ivec2 pixel) {
    return cell_average(pixel);
}

// The picture in a new frame: an exact output's, or one that an effect has made and is mixed in.
ivec2 reframe(ivec2 cell) {
    return cell_center(cell);
}

vec4 weighed_at(ivec2 cell) {
    return weigh(fetch(cell));
}

// For an exact output: the picture between clear bars, or at a size that is no whole multiple of its own.
vec4 fit_output(ivec2 cell) {
    ivec2 old = cell_center(cell);
    if (old.x < 0 || old.y < 0 || old.x >= input_size.x || old.y >= input_size.y) return vec4(0.0, 0.0, 0.0, 0.0);
    if (cell_span.x >= cell_parts.x) return cell_average(cell);

    // From the centre of the first old cell, in halves of a part, so that the shares are exact.
    ivec2 place = (2 * cell + 1) * cell_span - 2 * cell_shift - cell_parts;
    ivec2 first = divide(place, 2 * cell_parts);
    vec2 share = vec2(place - 2 * first * cell_parts) / vec2(2 * cell_parts);
    vec4 sum = mix(mix(weighed_at(first), weighed_at(first + ivec2(1, 0)), share.x),
                   mix(weighed_at(first + ivec2(0, 1)), weighed_at(first + ivec2(1, 1)), share.x), share.y);
    return vec4(unweigh(sum), sum.a);
}
