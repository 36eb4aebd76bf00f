// Whole-number arithmetic on cells.

// n / d, rounded down, for d > 0 and a quotient under a million. Many GPUs divide integers
// slowly, so this takes the float quotient and corrects it.
ivec2 divide(ivec2 n, ivec2 d) {
    ivec2 guess = ivec2(floor(vec2(n) / vec2(d)));
    ivec2 rest = n - guess * d;
    return guess + ivec2(rest.x >= d.x ? 1 : 0, rest.y >= d.y ? 1 : 0) -
           ivec2(rest.x < 0 ? 1 : 0, rest.y < 0 ? 1 : 0);
}

// The remainder of that division: never negative.
ivec2 wrap(ivec2 n, ivec2 d) {
    return n - divide(n, d) * d;
}

// Beyond its edges the picture is mirrored, which hides the seam.
ivec2 mirrored_cell(ivec2 cell) {
    return min(max(cell, -1 - cell), 2 * grid - 1 - cell);
}

// For an effect that changes the grid: the old cell under the centre of a new one.
ivec2 cell_center(ivec2 cell) {
    return divide((2 * cell + 1) * cell_span - 2 * cell_shift, 2 * cell_parts);
}

// The first old cell whose centre lies in a new one.
ivec2 cell_start(ivec2 cell) {
    return divide(2 * (cell * cell_span - cell_shift) + cell_parts - 1, 2 * cell_parts);
}

// No loop may run long enough to hang a GPU, so larger cells are read at even strides.
const int MOST_TAPS = 192;

// The mean of the old cells in a new one, weighted by alpha.
vec4 cell_average(ivec2 cell) {
    ivec2 first = max(cell_start(cell), ivec2(0, 0));
    ivec2 count = min(cell_start(cell + 1), input_size) - first;
    // When enlarging, a new cell may hold no centre at all.
    ivec2 center = cell_center(cell);
    first = ivec2(count.x > 0 ? first.x : center.x, count.y > 0 ? first.y : center.y);
    count = max(count, ivec2(1, 1));

    ivec2 taps = min(count, ivec2(MOST_TAPS, MOST_TAPS));
    vec2 stride = vec2(count) / vec2(taps);
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    for (int y = 0; y < taps.y; y++) {
        vec4 row = vec4(0.0, 0.0, 0.0, 0.0);
        for (int x = 0; x < taps.x; x++) {
            // In whole levels, so that the sums are exact.
            vec4 tap = floor(255.0 * fetch(first + ivec2((vec2(ivec2(x, y)) + 0.5) * stride)) + 0.5);
            row += vec4(tap.rgb * tap.a, tap.a);
        }
        sum += row;
    }
    return vec4(sum.rgb / max(sum.a, 1.0), sum.a / float(taps.x * taps.y)) / 255.0;
}
