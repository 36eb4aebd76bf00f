// What lenses, film and tape share.

// Lengths that follow this side look the same on a sprite and on a large photo.
int shorter_side() {
    return min(input_size.x, input_size.y);
}

// A share of that side, in cells.
float percent(float share) {
    return 0.01 * share * float(shorter_side());
}

// A Gaussian bell of height 1, at `offset` from its centre.
float bell(float offset, float sigma) {
    return exp(-0.5 * offset * offset / max(sigma * sigma, 0.0001));
}

// How many cells to each side hold all but a trace of that bell.
int bell_reach(float sigma) {
    return min(int(3.0 * sigma + 0.75), 128);
}

// The last cell of a copy of the picture that is `factor` times smaller. A buffer's size is fixed,
// so a copy whose size varies takes up only the top left of one.
ivec2 last_reduced(int factor) {
    return ivec2((vec2(input_size) - 0.5) / float(factor));
}

// 1 for a cell of such a copy and 0 beyond it, where a loop multiplied by this has nothing to do.
int in_reduced(ivec2 cell, int factor) {
    return cell.x * factor < input_size.x && cell.y * factor < input_size.y ? 1 : 0;
}

// Where the centre of one of the picture's cells lies in that copy.
vec2 place_in_reduced(ivec2 cell, int factor) {
    return min((vec2(cell) + 0.5) / float(factor), vec2(last_reduced(factor)) + 0.5);
}

// A salt for `hash` that changes `rate` times a second, and starts again with the loop.
int frame_salt(int rate) {
    int ticks = max(int(60.0 * loop_length + 0.5), 1);
    return int(scramble(uint(seed)) >> 2u) + 8 * (tick % ticks * rate / 60);
}

// Noise from 0 to 1 that glides between a fixed value at each whole place.
float smooth_noise(vec2 place, int salt) {
    ivec2 cell = ivec2(floor(place));
    vec2 ease = smoothstep(0.0, 1.0, fract(place));
    return mix(mix(hash(cell, salt), hash(cell + ivec2(1, 0), salt), ease.x),
               mix(hash(cell + ivec2(0, 1), salt), hash(cell + ivec2(1, 1), salt), ease.x), ease.y);
}
