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
    if (only_noise(cell, true)) return fetch_first(cell);
    return only_noise(cell, false) ? fetch_held(cell) : fetch(cell);
}

// Hue counts for more than brightness, which is what texture is mostly made of.
float unlikeness(vec3 one, vec3 other) {
    return length(to_yuv(one - other) * vec3(1.0, 2.0, 2.0));
}

vec4 melt(ivec2 cell) {
    vec4 own = fetch(cell);
    vec4 sum = 0.001 * weigh(own);
    for (int y = -2; y <= 2; y++) {
        for (int x = -2; x <= 2; x++) {
            vec4 other = fetch(cell + ivec2(x, y));
            float likeness = max(1.0 - unlikeness(own.rgb, other.rgb) / (0.3 * flatten + 0.0001), 0.0);
            sum += likeness * likeness / float(2 + x * x + y * y) * weigh(other);
        }
    }
    return vec4(own.a > 0.0 ? unweigh(sum) : own.rgb, own.a);
}

vec4 draw_edges(ivec2 cell) {
    vec4 own = fetch(cell);
    vec4 around = 0.001 * weigh(own);
    for (int y = -2; y <= 2; y++) {
        for (int x = -2; x <= 2; x++) {
            around += float((3 - abs(x)) * (3 - abs(y))) * weigh(fetch(cell + ivec2(x, y)));
        }
    }
    // The light side gains less, or every shape would have a halo.
    float step_up = luma(own.rgb - unweigh(around));
    float change = ink * step_up * (step_up < 0.0 ? 3.0 : 0.8);
    return vec4(own.rgb * max(1.0 + change / (luma(own.rgb) + 0.05), 0.0), own.a);
}
