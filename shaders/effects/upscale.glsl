// @title    Upscale
// @summary  Enlarges pixel art and smooths its stairs, by Scale2x, Scale3x, xBR or MMPX.
// @also     EPX, magnify, enlarge, pixel art scaler, emulator filter, hqx
// @category pattern
// @about    Each method splits a pixel into four or nine, and asks of each corner whether an edge runs across it.
//
//           Andrea Mazzoleni's Scale2x says so if the two neighbours at that corner are the same, and differ
//           from the two opposite. MMPX, by Morgan McGuire and Mara Gagiu, looks further, so that it can keep
//           sharp corners, dots and crossing lines, and follow slopes of 2 to 1. Neither adds a colour.
//
//           Hyllian's xBR adds up the differences along both diagonals, takes the quieter for the edge, and
//           blends across it. The last two decide once for each old pixel, in a buffer.
//
// @param method choice scale2x scale2x|scale3x|xbr|mmpx
//        Scale3x makes the picture three times as large, and the others twice.
//
// @grid  multiply
// @stage sample scale2x when=method:scale2x
// @stage sample scale3x when=method:scale3x
// @stage buffer slopes when=method:xbr
// @stage sample xbr when=method:xbr
// @stage buffer choices when=method:mmpx
// @stage sample mmpx when=method:mmpx

const ivec2 RIGHT = ivec2(1, 0);
const ivec2 DOWN = ivec2(0, 1);

uint key_at(ivec2 at) {
    return color_key(fetch(at));
}

bool same(ivec2 one, ivec2 other) {
    return key_at(one) == key_at(other);
}

// Each rule is written once, for the corner that lies a step `u` and a step `v` from the pixel `e`.
bool is_stair(ivec2 e, ivec2 u, ivec2 v) {
    return same(e + u, e + v) && !same(e + u, e - v) && !same(e + v, e - u);
}

// Scale2x and Scale3x

vec4 scale2x(ivec2 cell) {
    ivec2 e = cell >> 1;
    ivec2 way = 2 * (cell & 1) - 1;
    return fetch(is_stair(e, way * RIGHT, way * DOWN) ? e + way * RIGHT : e);
}

vec4 scale3x(ivec2 cell) {
    ivec2 e = divide(cell, ivec2(3, 3));
    ivec2 way = cell - 3 * e - 1;
    bool is_corner = way.x != 0 && way.y != 0;
    ivec2 u = is_corner ? way * RIGHT : way;
    ivec2 v = is_corner ? way * DOWN : way.yx;
    bool rises = is_stair(e, u, v);
    bool falls = is_stair(e, u, -v);
    // The middle of a side follows a stair at either of its ends, if the line goes on past the other.
    bool follows = is_corner ? rises : (rises || falls) && !same(e, rises ? e + u - v : e + u + v);
    return fetch(follows ? e + u : e);
}

// xBR

const int ALIKE = 155;
const int SHALLOW = 2;  // the bits of a corner's verdict, beside 1 for any edge
const int STEEP = 4;
const int TAKES_V = 8;

// Brightness and two colour differences in whole levels, and alpha, which counts as much as all three.
ivec4 traits_at(ivec2 at) {
    vec4 color = fetch(at);
    vec3 c = color.a > 0.0 ? vec3(levels_of(color.rgb)) : vec3(0.0, 0.0, 0.0);
    vec3 yuv = vec3(dot(c, vec3(299.0, 587.0, 114.0)), dot(c, vec3(-169.0, -331.0, 500.0)), dot(c, vec3(500.0, -419.0, -81.0)));
    return ivec4(ivec3(yuv * 0.001 + sign(yuv) * 0.0005), int(color.a * 765.0 + 0.5));
}

int apart(ivec4 one, ivec4 other) {
    ivec4 each = abs(one - other);
    return each.x + each.y + each.z + each.w;
}

float verdict_on(ivec2 e, ivec2 u, ivec2 v) {
    if (same(e, e + u) || same(e, e + v)) return 0.0;
    ivec4 own = traits_at(e);
    ivec4 at_u = traits_at(e + u);
    ivec4 at_v = traits_at(e + v);
    ivec4 corner = traits_at(e + u + v);
    ivec4 end_u = traits_at(e + u - v);
    ivec4 end_v = traits_at(e + v - u);
    ivec2 behind = ivec2(apart(at_u, traits_at(e - v)), apart(at_v, traits_at(e - u)));
    ivec2 ahead = ivec2(apart(at_u, traits_at(e + 2 * u + v)), apart(at_v, traits_at(e + 2 * v + u)));
    ivec2 ends = ivec2(apart(own, end_u), apart(own, end_v));

    int along = ends.x + ends.y + apart(corner, traits_at(e + 2 * u)) + apart(corner, traits_at(e + 2 * v)) + 4 * apart(at_u, at_v);
    int across = behind.x + behind.y + ahead.x + ahead.y + 4 * apart(own, corner);
    if (along > across) return 0.0;

    int verdict = apart(own, at_u) <= apart(own, at_v) ? 1 : 1 + TAKES_V;
    bool is_clear = min(behind.x, behind.y) >= ALIKE || min(ends.x, ends.y) < ALIKE ||
                    (apart(own, corner) < ALIKE && min(ahead.x, ahead.y) >= ALIKE);
    if (along < across && is_clear) {
        ivec2 slants = ivec2(apart(at_u, end_v), apart(at_v, end_u));
        if (2 * slants.x <= slants.y && !same(e, e + v - u) && !same(e - u, e + v - u)) verdict += SHALLOW;
        if (2 * slants.y <= slants.x && !same(e, e + u - v) && !same(e - v, e + u - v)) verdict += STEEP;
    }
    return float(verdict) / 255.0;
}

// One corner in each channel, against the clock from the bottom right.
vec4 slopes(ivec2 e) {
    return vec4(verdict_on(e, RIGHT, DOWN), verdict_on(e, -DOWN, RIGHT), verdict_on(e, -RIGHT, -DOWN), verdict_on(e, DOWN, -RIGHT));
}

// What one corner's edge does to the quarter of the pixel that lies towards `way`.
vec4 blend_corner(vec4 sum, float channel, ivec2 e, ivec2 way, ivec2 u, ivec2 v) {
    int verdict = int(channel * 255.0 + 0.5);
    if (verdict == 0) return sum;
    bool is_shallow = (verdict & SHALLOW) != 0;
    bool is_steep = (verdict & STEEP) != 0;
    bool on_u = way.x * u.x + way.y * u.y > 0;
    bool on_v = way.x * v.x + way.y * v.y > 0;
    float share = (on_v && is_shallow) || (on_u && is_steep) ? 0.25 : 0.0;
    if (on_u && on_v) share = is_shallow && is_steep ? 0.875 : is_shallow || is_steep ? 0.75 : 0.5;
    return mix(sum, weigh(fetch(verdict >= TAKES_V ? e + v : e + u)), share);
}

vec4 xbr(ivec2 cell) {
    ivec2 e = cell >> 1;
    ivec2 way = 2 * (cell & 1) - 1;
    vec4 verdicts = slopes_at(e);
    vec4 sum = blend_corner(weigh(fetch(e)), verdicts.r, e, way, RIGHT, DOWN);
    sum = blend_corner(sum, verdicts.g, e, way, -DOWN, RIGHT);
    sum = blend_corner(sum, verdicts.b, e, way, -RIGHT, -DOWN);
    sum = blend_corner(sum, verdicts.a, e, way, DOWN, -RIGHT);
    return vec4(unweigh(sum), sum.a);
}

// MMPX. A quarter's choice is the neighbour that it shows, numbered 0 to 8 in reading order.

const int ITSELF = 4;

int choice_of(ivec2 way) {
    return ITSELF + way.x + 3 * way.y;
}

// Where a pattern could be read either way, the darker colour is the figure. Clear is lighter than any.
int lightness_at(ivec2 at) {
    vec4 color = fetch(at);
    ivec3 weighed = levels_of(color.rgb) * ivec3(2126, 7152, 722);
    return color.a > 0.0 ? weighed.r + weighed.g + weighed.b : 3000000;
}

// A slope of 1 to 1, but not a dot, a lone bump, or the corner of a dark square.
int round_corner(ivec2 e, ivec2 u, ivec2 v) {
    if (!is_stair(e, u, v)) return ITSELF;
    bool is_darker = lightness_at(e) < lightness_at(e + u);
    bool is_line = same(e, e + u + v) || same(e, e + u - v) || same(e, e - u + v);
    bool is_bump = same(e + u + v, e + u) && same(e, e + 2 * u) && same(e, e + 2 * v);
    return is_line && (is_darker ? same(e, e + u + v) : !is_bump) ? choice_of(u) : ITSELF;
}

// Whether the whole side towards `u` takes its neighbour: where lines cross, or at a light triangle's tip.
bool yields_side(ivec2 e, ivec2 u) {
    ivec2 v = u.yx;
    if (same(e, e + u) || !same(e, e - u)) return false;
    bool crosses = same(e, e + u + v) && same(e, e + u - v) && same(e, e - 2 * u) &&
                   same(e + u, e + v) && same(e + u, e - v) && !same(e + u, e + 3 * u);
    bool is_tip = same(e, e - u + v) && same(e, e - u - v) && same(e, e - 2 * u) && lightness_at(e + u) < lightness_at(e) &&
                  !same(e, e + v) && !same(e, e - v) && !same(e, e + u + v) && !same(e, e + u - v);
    return crosses || is_tip;
}

// Whether a slope of 2 to 1 runs along the side `v`, and rises towards `u`.
bool has_long_slope(ivec2 e, ivec2 u, ivec2 v) {
    ivec2 line = e + v;
    return !same(line, e) && same(line, e + u) && same(line, e + v - u) && same(line, e + 2 * u) && !same(line, e - u) &&
           !same(line, e - v) && !same(line, e - v - u) && !same(line, e - v + u) && !same(line, e - v + 2 * u);
}

// Such a slope draws one quarter of a side on into the other. The first lies towards `-u`.
ivec2 extend_side(ivec2 quarters, ivec2 e, ivec2 u, ivec2 v) {
    return has_long_slope(e, u, v) ? quarters.yy : has_long_slope(e, -u, v) ? quarters.xx : quarters;
}

// Every rule needs a stair at some corner, or a pixel that is like just one of its four neighbours.
bool is_plain(ivec2 e) {
    int alike = int(same(e, e + RIGHT)) + int(same(e, e - RIGHT)) + int(same(e, e + DOWN)) + int(same(e, e - DOWN));
    return alike != 1 && !is_stair(e, RIGHT, DOWN) && !is_stair(e, RIGHT, -DOWN) && !is_stair(e, -RIGHT, DOWN) && !is_stair(e, -RIGHT, -DOWN);
}

// The four quarters, in reading order.
vec4 choices(ivec2 e) {
    if (is_plain(e)) return vec4(ivec4(ITSELF, ITSELF, ITSELF, ITSELF)) / 255.0;
    ivec4 shown = ivec4(round_corner(e, -RIGHT, -DOWN), round_corner(e, RIGHT, -DOWN),
                        round_corner(e, -RIGHT, DOWN), round_corner(e, RIGHT, DOWN));
    if (yields_side(e, RIGHT)) shown.yw = ivec2(choice_of(RIGHT), choice_of(RIGHT));
    if (yields_side(e, -RIGHT)) shown.xz = ivec2(choice_of(-RIGHT), choice_of(-RIGHT));
    if (yields_side(e, DOWN)) shown.zw = ivec2(choice_of(DOWN), choice_of(DOWN));
    if (yields_side(e, -DOWN)) shown.xy = ivec2(choice_of(-DOWN), choice_of(-DOWN));
    shown.zw = extend_side(shown.zw, e, RIGHT, DOWN);
    shown.xy = extend_side(shown.xy, e, RIGHT, -DOWN);
    shown.xz = extend_side(shown.xz, e, DOWN, -RIGHT);
    shown.yw = extend_side(shown.yw, e, DOWN, RIGHT);
    return vec4(shown) / 255.0;
}

vec4 mmpx(ivec2 cell) {
    vec4 quarters = choices_at(cell >> 1);
    vec2 row = (cell.y & 1) == 0 ? quarters.xy : quarters.zw;
    int choice = int(((cell.x & 1) == 0 ? row.x : row.y) * 255.0 + 0.5);
    return fetch((cell >> 1) + ivec2(choice % 3, choice / 3) - 1);
}
