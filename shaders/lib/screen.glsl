// The columns and lines of a screen, which need not be a whole number of pixels apart.

// How much of a pixel lies in the gap that takes up the last `share` of each column (x) and each
// line (y). It is an area, so the gaps weigh the same at any pitch and do not beat.
vec2 gap_cover(ivec2 cell, float share) {
    vec2 place = vec2(cell) + pitch_shift;
    vec2 first = place - floor((place + 0.001) / pitch) * pitch;
    vec2 start = (1.0 - share) * pitch;
    return max(min(first + 1.0, pitch) - max(first, start), 0.0) +
           max(first + 1.0 - pitch - start, 0.0);
}

// How strongly red, green and blue stripes show at `place`, which counts stripes. Each is 3 at its
// own centre and 0 at the others', so that their mean is white.
vec3 stripes_at(float place) {
    vec3 apart = abs(fract((place - vec3(0.5, 1.5, 2.5)) / 3.0 + 0.5) - 0.5) * 3.0;
    return 3.0 * max(1.0 - apart, 0.0);
}
