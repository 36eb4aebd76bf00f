// @title    Transform
// @summary  Flips, turns, zooms and shifts. Pixel art turns by any angle without new colours.
// @also     rotate, mirror, flip, spin, upright, RotSprite, move, pan, scroll
// @category frame
// @about    Each new cell asks where it came from, by undoing the shift, the zoom, the turn and the flip.
//
//           Taking the nearest pixel there would leave lines ragged. RotSprite first enlarges the art with
//           Scale2x, which turns its stairs into slopes, three times over, and takes the nearest pixel of that.
//           Here no enlarged picture is made. The first doubling is worked out for the few pixels that a cell
//           needs, and the later ones would only cut off each stair's corner along its diagonal.
//
// @param flip choice none none|x|y|both
//        Swaps left and right, top and bottom, or both.
// @param angle number 0 -360..360 step=1
//        Degrees clockwise. Right angles move every pixel exactly.
// @param zoom number 1 0.05..16 log
//        About the centre.
// @param x int 0 -4096..4096 log
//        Cells to the right.
// @param y int 0 -4096..4096 log
//        Cells down.
// @param frame choice auto auto|keep|grow
//        Auto swaps the sides at a right angle, unless the angle has keyframes. Grow makes room for the corners.
// @param edges choice clear clear|repeat|mirror
//        What lies beyond the picture.
// @param sample choice art art|smooth
//        Art adds no colours. Smooth suits a photo that is turned a little.
//
// @example angle:20,zoom:1.2
// @grid  turn
// @bend  origin_of
// @clears
// @stage sample transform

vec2 origin_of(vec2 place) {
    vec2 turn = heading(angle / 360.0);
    vec2 apart = (place - 0.5 * vec2(grid) - vec2(ivec2(x, y))) / zoom;
    vec2 upright = vec2(apart.x * turn.x + apart.y * turn.y, apart.y * turn.x - apart.x * turn.y);
    vec2 flips = vec2(flip == FLIP_X || flip == FLIP_BOTH ? -1.0 : 1.0, flip == FLIP_Y || flip == FLIP_BOTH ? -1.0 : 1.0);
    return 0.5 * vec2(input_size) + upright * flips;
}

vec4 pixel_at(ivec2 at) {
    ivec2 folded = wrap(at, 2 * input_size);
    if (edges == EDGES_MIRROR) return fetch(min(folded, 2 * input_size - 1 - folded));
    if (edges == EDGES_REPEAT) return fetch(wrap(at, input_size));
    bool is_inside = min(at.x, at.y) >= 0 && at.x < input_size.x && at.y < input_size.y;
    return is_inside ? fetch(at) : vec4(0.0, 0.0, 0.0, 0.0);
}

vec4 smoothly_at(vec2 place) {
    ivec2 first = ivec2(floor(place - 0.5));
    vec2 share = place - 0.5 - vec2(first);
    vec4 sum = mix(mix(weigh(pixel_at(first)), weigh(pixel_at(first + ivec2(1, 0))), share.x),
                   mix(weigh(pixel_at(first + ivec2(0, 1))), weigh(pixel_at(first + ivec2(1, 1))), share.x), share.y);
    return vec4(unweigh(sum), sum.a);
}

// Scale2x's rule: a corner takes the colour of its two neighbours, if that differs from the two opposite.
bool is_stair(vec4 beside, vec4 below, vec4 opposite, vec4 above) {
    uint key = color_key(beside);
    return key == color_key(below) && key != color_key(opposite) && key != color_key(above);
}

// A pixel of the picture at twice its size.
vec4 doubled_at(ivec2 place) {
    ivec2 at = place >> 1;
    ivec2 way = 2 * (place & 1) - 1;
    vec4 beside = pixel_at(at + ivec2(way.x, 0));
    vec4 below = pixel_at(at + ivec2(0, way.y));
    if (color_key(beside) != color_key(below)) return pixel_at(at);
    return is_stair(beside, below, pixel_at(at - ivec2(way.x, 0)), pixel_at(at - ivec2(0, way.y))) ? beside : pixel_at(at);
}

vec4 transform(ivec2 cell) {
    vec2 place = origin_of(vec2(cell) + 0.5);
    if (sample == SAMPLE_SMOOTH) return smoothly_at(place);
    if (fract(angle / 90.0) == 0.0) return pixel_at(ivec2(floor(place + 0.002)));

    ivec2 at = ivec2(floor(2.0 * place + 0.002));
    vec2 within = 2.0 * place - vec2(at) - 0.5;
    if (abs(within.x) + abs(within.y) < 0.5) return doubled_at(at);
    ivec2 across = ivec2(within.x < 0.0 ? -1 : 1, 0);
    ivec2 down = ivec2(0, within.y < 0.0 ? -1 : 1);
    vec4 beside = doubled_at(at + across);
    return is_stair(beside, doubled_at(at + down), doubled_at(at - across), doubled_at(at - down)) ? beside : doubled_at(at);
}
