// @title    Simplify
// @summary  Flattens texture into areas of one colour, keeps their edges, and holds a video's noise still.
// @also     abstract, flatten, denoise, bilateral, cartoon, smooth, flicker
// @category tone
// @about    An artist leaves out what is too small to draw. Here each cell becomes the mean of those
//           neighbours that resemble it, three times over, so grass and skin turn flat while the
//           edges between them stay sharp. Cells on the dark side of an edge are then darkened, like ink.
//
//           A camera's noise makes a palette flicker between two colours. So where a cell has hardly
//           changed since the first frame, or since the last whole second, it keeps the colour that
//           it had then.
//
// @param flatten number 0.5 0..1
//        How large a difference still counts as texture.
// @param ink number 0.35 0..1
//        How much edges and dark lines are strengthened.
// @param steady number 0.5 0..1
//        How large a change in a moving picture still counts as noise.
//
// @example flatten:1,ink:0.8
// @keeping rests
// @stage sample hold
// @stage sample melt
// @stage sample melt
// @stage sample melt
// @stage sample draw_edges

// The most that can be noise, as distances between colours: in one cell, and in the mean of nine.
const float JUMP = 0.55;
const float DRIFT = 0.07;

vec4 recalled(ivec2 cell, bool first) {
    return first ? fetch_first(cell) : fetch_held(cell);
}

// Noise may move one cell far, but cancels out around it. A real change does not.
bool only_noise(ivec2 cell, bool first) {
    vec4 drift = vec4(0.0, 0.0, 0.0, 0.0);
    float most = 3.0 * DRIFT * steady;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            vec4 change = weigh(fetch(cell + ivec2(x, y))) - weigh(recalled(cell + ivec2(x, y), first));
            drift += change * min(most / max(length(change), 0.0001), 1.0) / 9.0;
        }
    }
    return distance(fetch(cell), recalled(cell, first)) < JUMP * steady && length(drift) < DRIFT * steady;
}

vec4 hold(ivec2 cell) {
    // A still picture has nothing to choose from.
    if (distance(fetch(cell), fetch_first(cell)) + distance(fetch(cell), fetch_held(cell)) == 0.0) return fetch(cell);
    if (only_noise(cell, true)) return fetch_first(cell);
    return only_noise(cell, false) ? fetch_held(cell) : fetch(cell);
}

// A console's search makes much of a single level, so the rest is in whole numbers, on which all
// GPUs agree.
ivec4 levels_at(ivec2 cell) {
    return ivec4(fetch(cell) * 255.0 + 0.5);
}

// In 256ths of a level.
int brightness_of(ivec3 levels) {
    return 77 * levels.r + 150 * levels.g + 29 * levels.b;
}

// In quarters of a level. Hue counts for more than brightness, which is what texture is mostly made of.
int unlikeness(ivec3 apart) {
    int y = brightness_of(apart);
    vec3 yuv = vec3((ivec3(4 * y, 4 * (256 * apart.b - y), 7 * (256 * apart.r - y)) + 128) >> 8);
    return int(sqrt(dot(yuv, yuv) + 0.5));
}

// A neighbour's colour times its weight, and that weight.
ivec4 pull(ivec2 cell, ivec3 own, ivec2 way, int distance_squared) {
    ivec4 other = levels_at(cell + way);
    int likeness = max(int(306.0 * flatten + 1.001) - unlikeness(own - other.rgb), 0);
    int weight = int(uint(likeness * likeness * other.a) / uint(256 * (2 + distance_squared)));
    return weight * ivec4(other.rgb, 1);
}

vec4 melt(ivec2 cell) {
    ivec4 own = levels_at(cell);
    ivec4 sum = ivec4(own.rgb, 1) + pull(cell, own.rgb, ivec2(0, 0), 0);
    // A quarter of the 5x5 square at a time, so that each divisor is a constant.
    ivec2 ahead = ivec2(1, 0);
    for (int turn = 0; turn < 4; turn++) {
        ivec2 aside = ivec2(-ahead.y, ahead.x);
        sum += pull(cell, own.rgb, ahead, 1) + pull(cell, own.rgb, 2 * ahead, 4) +
               pull(cell, own.rgb, ahead + aside, 2) + pull(cell, own.rgb, 2 * (ahead + aside), 8) +
               pull(cell, own.rgb, 2 * ahead + aside, 5) + pull(cell, own.rgb, ahead + 2 * aside, 5);
        ahead = aside;
    }
    return vec4(vec3(own.a > 0 ? (sum.rgb + sum.a / 2) / sum.a : own.rgb), float(own.a)) / 255.0;
}

const int DUSK = 3264;  // a twentieth of white, which keeps the darkest cells from flaring

vec4 draw_edges(ivec2 cell) {
    ivec4 own = levels_at(cell);
    int bright = brightness_of(own.rgb);
    int sum = bright;
    int total = 1;
    for (int y = -2; y <= 2; y++) {
        for (int x = -2; x <= 2; x++) {
            ivec4 other = levels_at(cell + ivec2(x, y));
            int weight = (3 - abs(x)) * (3 - abs(y)) * other.a;
            sum += weight * brightness_of(other.rgb);
            total += weight;
        }
    }
    // The light side gains less, or every shape would have a halo.
    int step_up = bright - sum / total;
    int change = abs(step_up) * int(ink * (step_up < 0 ? 3000.0 : 800.0) + 0.001) / 1000;
    int before = bright + DUSK;
    int after = max(step_up < 0 ? before - change : before + change, 0);
    return vec4(vec3((own.rgb * after + before / 2) / before), float(own.a)) / 255.0;
}
