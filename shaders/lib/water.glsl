// The surface of water, for the effect `water` and the scene `lagoon`. As in a normal map, x and y
// are level here and z is up.

const float SEA_WIDTH = 1000.0;
const float BROAD_TILES = 16.0;    // across that width
const float FINE_TILES = 256.0;
const float SUN_BRIGHTNESS = 5.0;  // against a white sky

// Where a point of the sea reads the broad normal map, once the wind has blown it `drift` tiles.
vec2 broad_ripple_place(vec2 point, float drift) {
    return point * (BROAD_TILES / SEA_WIDTH) + vec2(fract(drift), 0.0);
}

// The fine map scrolls against it, by twice as many of its own tiles.
vec2 fine_ripple_place(vec2 point, float drift) {
    return point * (FINE_TILES / SEA_WIDTH) - vec2(fract(2.0 * drift), 0.0);
}

vec3 ripple_normal(vec4 texel) {
    return texel.rgb * 2.0 - 1.0;
}

// How far the ripples shift a lookup, `range` units from the eye: broad ones fade with distance,
// and fine ones close by.
vec2 ripple_shift(vec3 broad_normal, vec3 fine_normal, float broad_gain, float fine_gain, float range) {
    return broad_normal.xy * broad_gain * (1.0 - clamp(range / SEA_WIDTH, 0.0, 1.0)) +
           fine_normal.xy * fine_gain * clamp(range / 50.0, 0.0, 1.0);
}

// The mirrored colour, brightened on slopes that face the sun, with the sun's own glint.
vec3 sunlit_reflection(vec3 mirrored, vec3 normal, vec3 to_eye, vec3 to_sun, float exponent) {
    vec3 bounced = reflect(-to_eye, normalize(normal));
    float glint = SUN_BRIGHTNESS * pow(max(dot(bounced, to_sun), 0.0001), exponent);
    vec3 dimmed = 0.7 * mirrored;
    return dimmed + 0.9 * clamp(dot(normal, to_sun) * (dimmed + glint), 0.0, 1.0);
}

// You see the bottom when you look down, and the sky at a grazing angle.
vec3 water_blend(vec3 refracted, vec3 reflected, vec3 to_eye) {
    return mix(refracted, reflected, 1.0 - to_eye.z);
}
