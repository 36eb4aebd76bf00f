// @title    Blur
// @summary  Puts the picture out of focus.
// @also     Gaussian, soften, defocus, censor, hide a face, anonymize, redact
// @category tone
// @about    Each cell becomes a mean of its neighbours, weighted by a Gaussian bell. That can be
//           done across and then down, which is far less work than doing both at once.
//
//           A wide blur leaves no detail, so it is done on a smaller copy of the picture. The wider
//           the blur, the smaller the copy, and the cost hardly changes.
//
// @param radius number 1 0..50 step=0.05 log
//        The bell's standard deviation, in percent of the shorter side unless the unit is cells.
// @param unit choice percent percent|cells
//        Whether the radius is in percent of the picture's shorter side, or in cells.
//
// @stage buffer small  shrink=2 half
// @stage buffer across shrink=2 half
// @stage buffer down   shrink=2 half
// @stage sample soften

const float NARROW = 1.4;  // a blur of fewer cells than this needs no copy

// GPUs cut a half float off towards zero, so the mean of equal values must not fall just short of them.
const float LIFT = 1.00001;

float sigma() {
    return unit == UNIT_CELLS ? radius : percent(radius);
}

int factor() {
    return clamp(int(sigma() / 2.0), 2, 128);
}

// Reducing and enlarging blur too, by a variance of a quarter of a reduced cell.
float sigma_left() {
    float reduced = sigma() / float(factor());
    return sqrt(max(reduced * reduced - 0.25, 0.0));
}

vec4 small(ivec2 cell) {
    int side = factor() * in_reduced(cell, factor());
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) sum += weigh(fetch(cell * side + ivec2(x, y)));
    }
    return sum / float(factor() * factor());
}

vec4 across(ivec2 cell) {
    int reach = bell_reach(sigma_left()) * in_reduced(cell, factor());
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    float total = 0.0;
    for (int i = -reach; i <= reach; i++) {
        float weight = bell(float(i), sigma_left());
        sum += weight * small_at(min(cell + ivec2(i, 0), last_reduced(factor())));
        total += weight;
    }
    return LIFT * sum / total;
}

vec4 down(ivec2 cell) {
    int reach = bell_reach(sigma_left()) * in_reduced(cell, factor());
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    float total = 0.0;
    for (int i = -reach; i <= reach; i++) {
        float weight = bell(float(i), sigma_left());
        sum += weight * across_at(min(cell + ivec2(0, i), last_reduced(factor())));
        total += weight;
    }
    return LIFT * sum / total;
}

// Both axes at once, on the picture itself.
vec4 narrow(ivec2 cell) {
    int reach = sigma() < NARROW ? bell_reach(sigma()) : 0;
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    float total = 0.0;
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            float weight = bell(length(vec2(ivec2(x, y))), sigma());
            sum += weight * weigh(fetch(cell + ivec2(x, y)));
            total += weight;
        }
    }
    return sum / total;
}

vec4 soften(ivec2 cell) {
    vec4 mean = sigma() < NARROW ? narrow(cell) : down_smooth(place_in_reduced(cell, factor()));
    return vec4(unweigh(mean), mean.a);
}
