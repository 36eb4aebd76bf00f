// @title    Aberration
// @summary  Red and blue fringes, as through a cheap lens.
// @also     chromatic aberration, RGB split, glitch
// @category lens
// @about    Glass bends blue light more than red, so a simple lens draws each colour at a slightly
//           different size, and they part towards the corners. A tube whose three guns are out of
//           line parts them by the same distance everywhere.
//
// @param amount number 0.8 0..10 step=0.05 log
//        How far red and blue move, in percent of the picture's shorter side.
// @param mode choice radial radial|shift
//        Outwards from the centre, as in a lens, or all one way.
// @param angle number 0 -180..180 step=1 when=mode:shift
//        The way that red moves, in degrees clockwise from the right.
//
// @example amount:2
// @stage sample split

// The colour between four cells. What is clear there is made up with the cell's own colour.
vec3 color_at(vec2 place, vec4 own) {
    ivec2 cell = ivec2(floor(place));
    vec2 part = place - floor(place);
    vec4 top = mix(weigh(fetch(cell)), weigh(fetch(cell + ivec2(1, 0))), part.x);
    vec4 bottom = mix(weigh(fetch(cell + ivec2(0, 1))), weigh(fetch(cell + ivec2(1, 1))), part.x);
    vec4 found = mix(top, bottom, part.y);
    return unweigh(found + weigh(vec4(own.rgb, max(own.a - found.a, 0.0))));
}

vec4 split(ivec2 cell) {
    vec2 middle = 0.5 * vec2(grid);
    vec2 way = mode == MODE_RADIAL ? (vec2(cell) + 0.5 - middle) / length(middle)
                                   : heading(angle / 360.0);
    vec2 apart = percent(amount) * way;
    vec4 own = fetch(cell);
    float red = color_at(vec2(cell) - apart, own).r;
    float blue = color_at(vec2(cell) + apart, own).b;
    return vec4(red, own.g, blue, own.a);
}
