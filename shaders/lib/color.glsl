// Colour arithmetic.

// Brightness as television defined it (ITU-R BT.601), on stored sRGB values.
float luma(vec3 color) {
    return dot(color, vec3(0.299, 0.587, 0.114));
}

// A colour in whole levels, 0 to 255, for comparisons that must be exact.
ivec3 levels_of(vec3 color) {
    return ivec3(color * 255.0 + 0.5);
}

// How far apart two colours are in the channel that differs most, in whole levels.
int levels_apart(vec3 one, vec3 other) {
    ivec3 apart = abs(levels_of(one) - levels_of(other));
    return max(apart.r, max(apart.g, apart.b));
}

// Stored sRGB values to light (IEC 61966-2-1).
vec3 to_linear(vec3 color) {
    vec3 curve = pow((color + 0.055) / 1.055, vec3(2.4, 2.4, 2.4));
    return mix(color / 12.92, curve, step(0.04045, color));
}

// Light to stored sRGB values.
vec3 to_srgb(vec3 light) {
    vec3 curve = 1.055 * pow(max(light, 0.0031308), vec3(1.0, 1.0, 1.0) / 2.4) - 0.055;
    return mix(light * 12.92, curve, step(0.0031308, light));
}
