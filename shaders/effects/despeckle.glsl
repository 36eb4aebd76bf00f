// @title    Despeckle
// @summary  Removes the stray single pixels that a palette leaves, and spares dither and highlights.
// @also     clean up, orphan pixels, noise, tidy
// @category color
// @about    Pixel artists call them orphans: cells that touch no other of their colour, and read as dirt.
//           Each takes the colour that most of its neighbours have, so no new colour appears.
//
//           Two kinds of lone cell are meant. One that recurs two cells away is part of a dither, and
//           one that stands out sharply is an eye or a glint.
//
// @param contrast number 0.7 0..1
//        Lone cells that differ from their neighbours by more than this stay.
//
// @example contrast:1
// @keeping rests
// @stage sample tidy
// @stage sample tidy

// The four sides, and then the four corners.
ivec2 neighbor(int i) {
    int way = (i & 2) - 1;
    return i < 4 ? way * ivec2(i & 1, 1 - (i & 1)) : ivec2(way, 2 * (i & 1) - 1);
}

// `fetch` repeats the edges, but a cell is not its own neighbour.
bool has_color(ivec2 at, vec4 color) {
    vec4 other = fetch(at);
    vec3 apart = other.rgb - color.rgb;
    bool inside = min(at.x, at.y) >= 0 && at.x < input_size.x && at.y < input_size.y;
    return inside && other.a > 0.0 && dot(apart, apart) < 0.25 / (255.0 * 255.0);
}

// How many of the first `neighbors`, at this distance, have a colour.
int count_alike(ivec2 cell, vec4 color, int neighbors, int reach) {
    int count = 0;
    for (int i = 0; i < neighbors; i++) count += has_color(cell + reach * neighbor(i), color) ? 1 : 0;
    return count;
}

vec4 tidy(ivec2 cell) {
    vec4 own = fetch(cell);
    for (int i = 0; i < 8; i++) {
        if (has_color(cell + neighbor(i), own)) return own;
    }
    if (count_alike(cell, own, 4, 2) >= 2) return own;

    vec3 commonest = own.rgb;
    int most = 0;
    for (int i = 0; i < 4; i++) {
        vec4 other = fetch(cell + neighbor(i));
        int apart = levels_apart(other.rgb, own.rgb);
        // Between equals, the nearer colour wins.
        int votes = 256 * count_alike(cell, other, 8, 1) - apart;
        if (other.a > 0.0 && float(apart) < 256.0 * contrast && votes > most) {
            most = votes;
            commonest = other.rgb;
        }
    }
    return vec4(commonest, own.a);
}
