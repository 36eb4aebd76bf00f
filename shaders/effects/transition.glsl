// @title    Transition
// @summary  Cuts from the picture to a second one, or to a colour, as games did.
// @also     iris, wipe, blinds, diamond, mosaic, swirl, melt, battle, scene change, gl-transitions
// @category action
// @about    Most kinds are a race: each cell has a moment from 0 to 1, and shows the second picture once the
//           progress has passed it. For a wipe that is its place across the screen, for an iris its
//           distance from the centre, and for a dither its place in Bayer's pattern. No colours are
//           mixed, so a palette stays as it is.
//
//           The mosaic, the swirl and the melt move the picture instead. A file in the format of
//           gl-transitions runs too: drop it on the page while this effect is selected.
//
// @param kind choice iris iris|wipe|blinds|diamond|dither|mosaic|swirl|melt
//        How the one picture gives way to the other.
// @param progress number 0.5 0..1
//        0 is the picture so far, and 1 is the second one.
// @param picture picture none none|sample|opened private
//        The second picture, which is trimmed to the first one's shape.
// @param color color 000000 when=picture:none
//        The colour that takes its place.
// @param reverse flag 0 when=kind:iris|wipe|blinds|diamond
//        Runs the other way: an iris opens on the second picture.
// @param x number 0.5 0..1 when=kind:iris|swirl
//        The centre, across the picture.
// @param y number 0.5 0..1 when=kind:iris|swirl
//        The centre, down the picture.
// @param angle number 0 -180..180 step=1 when=kind:wipe|blinds|diamond
//        The way that it travels, in degrees clockwise from the right.
// @param count int 8 1..64 log when=kind:blinds|diamond|mosaic|swirl|melt
//        How many slats, diamonds, blocks or arms there are; a melt has eight times as many columns.
//
// @start progress:0@0.25~1@0.75
// @role  transition picture
// @handle x y
// @clears
// @stage point race when=kind:iris|wipe|blinds|diamond|dither
// @stage sample mosaic when=kind:mosaic
// @stage sample swirl when=kind:swirl
// @stage sample melt when=kind:melt

// The second picture covers the first, about their centres.
vec4 second_at(ivec2 cell) {
    if (picture_size.x == 0) return vec4(color, 1.0);
    vec2 strides = vec2(picture_size) / vec2(grid);
    vec2 from_center = vec2(2 * cell + 1 - grid) * min(strides.x, strides.y);
    return picture_at(ivec2(0.5 * (from_center + vec2(picture_size)) + 0.01));
}

bool has_passed(float moment) {
    return progress >= 1.0 || (progress > 0.0 && progress > moment + 0.00001);
}

// A cell's offset from the centre, in distances to the furthest corner.
vec2 from_center(ivec2 cell) {
    vec2 center = vec2(x, y) * vec2(grid);
    return (vec2(cell) + 0.5 - center) / length(max(center, vec2(grid) - center));
}

// From 0 to 1 along the way that the angle gives.
float along(vec2 place) {
    vec2 way = heading(angle / 360.0);
    return 0.5 + dot(place - 0.5 * vec2(grid), way) / dot(vec2(grid), abs(way));
}

float moment_of(ivec2 cell) {
    vec2 place = vec2(cell) + 0.5;
    if (kind == KIND_IRIS) return 1.0 - length(from_center(cell));
    if (kind == KIND_WIPE) return along(place);
    if (kind == KIND_BLINDS) return fract(along(place) * float(count) + 0.0001);
    if (kind == KIND_DITHER) return bayer(cell, 3);

    // Each diamond grows from the middle of its tile, and the tiles start one after another.
    int side = max(shorter_side() / count, 2);
    vec2 middle = (vec2(divide(cell, ivec2(side, side))) + 0.5) * float(side);
    vec2 apart = abs(place - middle) / float(side);
    return 0.5 * (apart.x + apart.y + clamp(along(middle), 0.0, 1.0));
}

vec4 race(vec4 first, ivec2 cell) {
    bool runs_back = reverse && kind != KIND_DITHER;
    return has_passed(runs_back ? 1.0 - moment_of(cell) : moment_of(cell)) ? second_at(cell) : first;
}

// The blocks grow, change over one by one while they are largest, and shrink again.
vec4 mosaic(ivec2 cell) {
    float largest = max(float(shorter_side()) / float(count), 2.0);
    int side = 1 + int((largest - 1.0) * min(3.0 * min(progress, 1.0 - progress), 1.0) + 0.501);
    ivec2 block = divide(cell - grid / 2, ivec2(side, side));
    ivec2 middle = clamp(block * side + grid / 2 + side / 2, ivec2(0, 0), grid - 1);
    return has_passed(0.35 + 0.3 * bayer(block & 3, 2)) ? second_at(middle) : fetch(middle);
}

// The picture winds up round the centre, while the second one comes in along a spiral's arms.
vec4 swirl(ivec2 cell) {
    vec2 offset = from_center(cell);
    float depth = 1.0 - length(offset);
    vec2 turn = heading(1.5 * progress * progress * depth * depth);
    vec2 center = vec2(x, y) * vec2(grid);
    vec2 apart = vec2(cell) + 0.5 - center;
    vec2 wound = vec2(dot(apart, turn), apart.y * turn.x - apart.x * turn.y);

    float arm = fract(atan(wound.y, wound.x + 0.0001) / 6.2831853 * float(count) + 2.0 * depth);
    if (has_passed(0.2 + 0.35 * arm + 0.45 * depth)) return second_at(cell);
    return fetch(mirrored_cell(ivec2(floor(center + wound + 0.001))));
}

// Columns slide off the screen. Each starts a little before or after its neighbour, and gathers speed.
vec4 melt(ivec2 cell) {
    const float LATEST = 0.4;
    int column = cell.x / max(grid.x / (8 * count), 1);
    float delay = LATEST * (0.7 * smooth_noise(vec2(0.25 * float(column), 0.0), seed) + 0.3 * hash(ivec2(column, 1), seed));
    float fallen = clamp((progress - delay) / (1.0 - LATEST), 0.0, 1.0);
    int row = cell.y - int(fallen * (0.3 + 0.7 * fallen) * float(grid.y) + 0.501);
    return row < 0 ? second_at(cell) : fetch(ivec2(cell.x, row));
}
