// A GPU's division may miss a whole number by a hair, which would cost a row of cells.
float look_snap(float x) {
    float nearest = floor(x + 0.5);
    return abs(x - nearest) <= 0.0000004 * abs(x) ? nearest : x;
}

float look_floor(float x) {
    return floor(look_snap(x));
}

float look_ceil(float x) {
    return ceil(look_snap(x));
}

float look_pick(bool holds, float then, float otherwise) {
    return holds ? then : otherwise;
}

// The loop's very end is 1, and later times wrap.
float look_phase_at(float loops) {
    return look_snap(loops) <= 1.0 ? loops : fract(look_snap(loops));
}

const int look_LINEAR = 0;
const int look_SMOOTH = 1;
const int look_STEP = 2;

// From one keyframe to the next.
float look_glide(float from, float to, float phase, float start, float end, int ease) {
    if (phase >= end - 0.0000002) return to;
    float share = ease == look_STEP || phase <= start ? 0.0 : (phase - start) / (end - start);
    return from + (to - from) * (ease == look_SMOOTH ? share * share * (3.0 - 2.0 * share) : share);
}
