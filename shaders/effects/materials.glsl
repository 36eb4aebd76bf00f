// @title    Materials
// @summary  Gives each surface one hue, and leaves its light and shade.
// @also     flatten hue, regions, flats, local colour, ramps
// @category tone
// @about    A photographed cheek is pink here and yellow there, and a small palette turns that into blotches. An
//           artist decides once that it is skin, and only shades it.
//
//           So a colour is parted into its brightness and its tint, which is what stays the same when the light
//           changes. Each cell keeps its brightness, and takes the mean tint of those cells around it that could
//           be of the same stuff. Doing that twice carries a tint across a whole face.
//
// @param spread number 0.5 0..1
//        How different two tints may be, and still count as one material.
// @param relief number 0.1 0..1
//        Deepens the light and shade within a surface, so that a short ramp still shows its form.
// @param vivid number 0 0..1
//        Strengthens every tint but skin's, which would turn orange.
// @param reach int 2 1..8
//        The cells from one neighbour that is asked to the next.
//
// @example spread:1,vivid:0.5,reach:4
// @keeping rests
// @stage sample share_tints
// @stage sample share_tints

const float DUSK = 0.15;  // keeps the noise in the darkest cells from counting as colour
const vec2 SKIN = vec2(-0.545, 0.838);

// Its brightness, and its tint.
vec3 parted(vec3 color) {
    vec3 yuv = to_yuv(color);
    return vec3(yuv.x, yuv.yz / (yuv.x + DUSK));
}

vec4 share_tints(ivec2 cell) {
    vec4 own = fetch(cell);
    vec3 here = parted(own.rgb);
    vec4 sum = 0.0001 * vec4(here, 1.0);
    for (int y = -2; y <= 2; y++) {
        for (int x = -2; x <= 2; x++) {
            // Every other row is set off, so that no lattice shows.
            vec4 other = fetch(cell + reach * ivec2(x, y) + ivec2(y & 1, x & 1));
            vec3 there = parted(other.rgb);
            vec3 apart = (there - here) * vec3(0.25, 1.0, 1.0);
            float likeness = max(0.24 * spread - length(apart), 0.0);
            sum += likeness * other.a * (there.x + DUSK) * vec4(there, 1.0);
        }
    }
    vec3 mean = sum.xyz / sum.w;
    float light = clamp(here.x + relief * (here.x - mean.x), 0.0, 1.0);
    float strength = length(mean.yz) + 0.001;
    float warmth = smoothstep(0.85, 0.95, dot(mean.yz, SKIN) / strength);
    vec2 tint = mean.yz * (1.0 + 0.5 * vivid * (1.0 - warmth) * smoothstep(0.04, 0.14, strength));
    return vec4(from_yuv(vec3(light, tint * (light + DUSK))), own.a);
}
