// Averages in which the colour hidden under a clear cell has no say: weigh, add up, unweigh.

// A colour multiplied by its alpha.
vec4 weigh(vec4 color) {
    return vec4(color.rgb * color.a, color.a);
}

// The colour of a sum of weighed colours. Where there is nothing, it is black.
vec3 unweigh(vec4 sum) {
    return sum.rgb / max(sum.a, 0.000001);
}

// `color` where it covers, and `under` where it is clear.
vec3 or_else(vec4 color, vec3 under) {
    return color.a > 0.0 ? color.rgb : under;
}
