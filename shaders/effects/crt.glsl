// @title    CRT
// @summary  A picture tube: swelling beams, a phosphor mask and curved glass.
// @also     TV, television, monitor, arcade, Trinitron
// @category screen
// @about    A tube draws each line with a beam that grows wider as it grows brighter, so shadows
//           fall apart into thin lines while highlights melt together. The beam then lands on a
//           mask of red, green and blue phosphors.
//
//           Both patterns move light about without losing it. The sums are done in linear light,
//           and the mask fades where a colour is too bright to be made brighter, so from a distance
//           the picture is as bright as it was.
//
// @param lines number 0.8 0..1
//        How thin the beam is, and so how much the lines show.
// @param softness number 0.5 0..1
//        How far each cell smears along its line.
// @param mask choice aperture aperture|slot|shadow|none
//        Stripes as on a Trinitron, bricks as in an arcade, or dots as on a PC's monitor.
// @param strength number 0.3 0..1 unless=mask:none
//        How much the mask shows.
// @param curvature number 0.3 0..1
//        How much the glass bulges and its corners are rounded.
//
// @screen 4
// @bend bulge
// @stage sample tube

const float BULGE = 0.12;       // at full curvature, how far a corner moves, in half pictures
const float CORNER = 12.0;      // and its radius, in percent
const float DARK_BEAM = 0.25;   // the thinnest beam's reach, in lines; at 1, lines merge entirely
const float WHITE_BEAM = 0.78;
const float HEADROOM = 1.15;    // a little over 1, so that a trace of the mask shows on white

// The light of the line whose centre is at `y`. The signal is read twice a column, and blurred.
vec3 line_light(vec2 place, float y, vec4 nearest) {
    float along = 2.0 * (place.x + pitch_shift.x) / pitch.x;
    float reach = mix(0.6, 2.0, softness);
    float first = floor(along - reach + 0.5) + 0.5;
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    for (int i = 0; i < int(ceil(2.0 * reach)); i++) {
        float tap = first + float(i);
        float weight = max(reach - abs(tap - along), 0.0);
        sum += weight * weigh(fetch(ivec2(vec2(0.5 * tap * pitch.x - pitch_shift.x, y))));
    }
    // Beside a shape, there may be nothing but the cell itself to go by.
    if (sum.a < 0.09) sum += 0.0001 * weigh(nearest);
    return to_linear(unweigh(sum));
}

// The share of a beam's light between its centre and `offset`: the integral of a smoothstep.
vec3 beam_share(float offset, vec3 reach) {
    vec3 u = clamp(offset / reach, -1.0, 1.0);
    return u - u * u * u * (1.0 - 0.5 * abs(u));
}

// What a line sheds on the pixel that lies `offset` lines from it.
vec3 beam(vec3 light, float offset) {
    vec3 reach = 1.0 - lines * (1.0 - DARK_BEAM - (WHITE_BEAM - DARK_BEAM) * sqrt(light));
    float rim = 0.5 / pitch.y;
    return light * (beam_share(offset + rim, reach) - beam_share(offset - rim, reach)) * pitch.y;
}

// The mask, with a mean of 1. It lies on whole pixels and is not bent, or it would beat.
vec3 phosphors(ivec2 cell) {
    vec2 at = floor((vec2(cell) + 0.5) / max(floor(pitch.y / 4.0), 1.0)) + 0.5;
    if (mask == MASK_SHADOW) return stripes_at(at.x + 1.5 * floor(0.5 * at.y));
    if (mask == MASK_APERTURE) return stripes_at(at.x);
    bool bridge = fract(0.25 * at.y + 0.5 * floor(at.x / 3.0)) < 0.25;
    return stripes_at(at.x) * (bridge ? 0.0 : 4.0 / 3.0);
}

// The glass: each axis is stretched the more, the further out the pixel lies on the other.
vec2 bulge(vec2 place) {
    vec2 middle = 0.5 * vec2(grid);
    vec2 outward = (place - middle) / middle;
    return place + BULGE * curvature * middle * outward * outward.yx * outward.yx;
}

vec4 tube(ivec2 cell) {
    vec2 middle = 0.5 * vec2(grid);
    vec2 place = bulge(vec2(cell) + 0.5);
    vec4 nearest = fetch(ivec2(place));
    float radius = percent(CORNER * curvature);
    float beyond = length(max(abs(place - middle) - middle + radius + 0.5, 0.0)) - radius;

    // The two nearest lines, raised by half a pixel so that each gap falls on one row.
    float row = (place.y + pitch_shift.y + 0.5) / pitch.y - 0.5;
    float above = (floor(row) + 0.5) * pitch.y - pitch_shift.y + 0.01;
    vec3 light = beam(line_light(place, above, nearest), fract(row)) +
                 beam(line_light(place, above + pitch.y, nearest), fract(row) - 1.0);

    if (mask != MASK_NONE) {
        float peak = mask == MASK_SLOT ? 4.0 : 3.0;
        vec3 room = (HEADROOM / clamp(light, 0.001, 1.0) - 1.0) / (peak - 1.0);
        light *= 1.0 + min(room, strength) * (phosphors(cell) - 1.0);
    }
    return vec4(to_srgb(light) * clamp(1.0 - beyond, 0.0, 1.0), nearest.a);
}
