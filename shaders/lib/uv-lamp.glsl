// A lamp that shows a hidden layer, for the effect `uv-reveal` and the scene `vault`.

// A point lamp's strength at a distance given in reaches: 1 at the lamp, and none from 1 on.
float lamp_falloff(float reaches) {
    return 1.0 - smoothstep(0.4, 1.0, reaches);
}

// A spot lamp's beam is even, and ends sharply at 1.
float spot_falloff(float radii) {
    return 1.0 - smoothstep(0.9, 1.0, radii);
}

// Whether two colours point the same way, whatever their brightness. Half the square of the chord
// is 1 - dot(), but exactly 0 for equal colours. Black points nowhere.
bool hues_match(vec3 first, vec3 second, float tolerance) {
    vec3 chord = first / max(length(first), 0.0001) - second / max(length(second), 0.0001);
    return min(length(first), length(second)) > 0.0 && 0.5 * dot(chord, chord) <= tolerance + 0.000000001;
}

// The colour of a picture's texel, where clear counts as black.
vec3 on_black(vec4 texel) {
    return texel.rgb * texel.a;
}

// The slow throb of the glow.
float glow_throb(float gain, float angle) {
    return gain * (sin(angle) + 1.5);
}

// What one light adds: it lights the surface up to white, and the glowing ink without limit.
vec3 lamp_adds(vec3 surface, vec3 glowing, vec3 lit) {
    return surface * clamp(lit, 0.0, 1.0) + glowing * lit;
}
