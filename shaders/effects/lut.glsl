// @title    LUT
// @summary  A film look from a colour lookup table: built in, or your own .cube or Hald file.
// @also     colour grading, cinematic, filter
// @category tone
// @about    A LUT lists the results for a coarse cube of colours. Any other colour lies in one of six
//           tetrahedra within a cell of that cube, and is blended from its four corners. All six share
//           the cell's diagonal, so greys are blended from greys alone.
//
// @param table lut teal-orange teal-orange|golden-hour|moonlight|bleach-bypass|cross-process|faded-film|two-strip|identity
//        The lookup table.
// @param amount number 1 0..1
//        How much of the result to mix in.
//
// @role  lut table usual
// @stage point grade

// The table is a list of texels in rows of 512; src/palette/lut/lut_pack.hpp describes it.
const int ROW = 512;
const int FIRST_NODE_TEXEL = 768;

vec3 texel(int index) {
    return 255.0 * table_at(ivec2(index & (ROW - 1), index >> 9)).rgb;
}

// Sixteen bits a channel, reaching from −4 to 4.
vec3 node(float number) {
    int index = FIRST_NODE_TEXEL + 2 * int(number);
    return (256.0 * texel(index) + texel(index + 1)) / 8160.0 - 4.0;
}

// The table's width tells the cube's side, and whether it has curves.
int spare_width() {
    return table_size.x - ROW;
}

// Where a channel's value lies: the node below it, and the way from there to the next.
vec2 place(int channel, float value, float side) {
    if ((spare_width() & 1) == 0) {
        float below = min(floor(value * (side - 1.0)), side - 2.0);
        return vec2(below, value * (side - 1.0) - below);
    }
    vec3 bytes = floor(texel(256 * channel + int(255.0 * value + 0.5)) + 0.5);
    return vec2(bytes.r, (256.0 * bytes.g + bytes.b) / 65535.0);
}

vec4 grade(vec4 color, ivec2 cell) {
    float side = float(spare_width() >> 1);
    vec2 r = place(0, color.r, side);
    vec2 g = place(1, color.g, side);
    vec2 b = place(2, color.b, side);
    vec3 strides = vec3(1.0, side, side * side);
    float first = dot(vec3(r.x, g.x, b.x), strides);
    float last = first + strides.r + strides.g + strides.b;

    // Walk from the cell's first corner to its last, along the axis of the longest way first.
    float most = max(r.y, max(g.y, b.y));
    float least = min(r.y, min(g.y, b.y));
    float middle = r.y + g.y + b.y - most - least;
    float second = first + (r.y == most ? strides.r : g.y == most ? strides.g : strides.b);
    float third = last - (b.y == least ? strides.b : g.y == least ? strides.g : strides.r);
    vec3 graded = node(first) * (1.0 - most) + node(second) * (most - middle) +
                  node(third) * (middle - least) + node(last) * least;

    return vec4(mix(color.rgb, clamp(graded, 0.0, 1.0), amount), color.a);
}
