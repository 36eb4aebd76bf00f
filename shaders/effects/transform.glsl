// @title    Transform
// @summary  Flips, turns, zooms and shifts. Pixel art turns by any angle without new colours.
// @also     rotate, mirror, flip, spin, upright, RotSprite, move, pan, scroll
// @category frame
// @about    Each new cell asks where it came from, by undoing the shift, the zoom, the turn and the flip.
//
//           Taking the nearest pixel there would leave lines ragged. RotSprite first enlarges the art with
//           Scale2x, which turns its stairs into slopes, and takes the nearest pixel of that. Enlarging
//           again and again would cut off each such corner along its diagonal, so here no enlarged picture
//           is made: a cell that lands beyond that diagonal takes the neighbours' colour.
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

vec4 transform(ivec2 cell) {
    vec2 place = origin_of(vec2(cell) + 0.5);
    if (sample == SAMPLE_SMOOTH) return smoothly_at(place);

    ivec2 at = ivec2(floor(place + 0.002));
    vec2 within = place - vec2(at) - 0.5;
    if (fract(angle / 90.0) == 0.0 || abs(within.x) + abs(within.y) < 0.5) return pixel_at(at);

    // Scale2x's rule, for the corner in which the cell has landed.
    ivec2 across = ivec2(within.x < 0.0 ? -1 : 1, 0);
    ivec2 down = ivec2(0, within.y < 0.0 ? -1 : 1);
    vec4 beside = pixel_at(at + across);
    uint key = color_key(beside);
    bool is_stair = key == color_key(pixel_at(at + down)) && key != color_key(pixel_at(at - across)) &&
                    key != color_key(pixel_at(at - down));
    return is_stair ? beside : pixel_at(at);
}
