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

// Björn Ottosson's Oklab: lightness and two axes of hue, in which distance is the difference that people see.
vec3 to_oklab(vec3 color) {
    vec3 light = to_linear(color);
    vec3 cones = vec3(dot(light, vec3(0.4122215, 0.5363325, 0.0514460)),
                      dot(light, vec3(0.2119035, 0.6806995, 0.1073970)),
                      dot(light, vec3(0.0883025, 0.2817188, 0.6299787)));
    cones = pow(max(cones, 1e-12), vec3(1.0, 1.0, 1.0) / 3.0);
    return vec3(dot(cones, vec3(0.2104543, 0.7936178, -0.0040720)),
                dot(cones, vec3(1.9779985, -2.4285922, 0.4505937)),
                dot(cones, vec3(0.0259040, 0.7827718, -0.8086758)));
}

// Analogue television's brightness, and its two differences from grey: B − Y and R − Y, scaled.
const vec2 TO_UV = vec2(0.492, 0.877);

vec3 to_yuv(vec3 color) {
    float y = luma(color);
    return vec3(y, (color.br - y) * TO_UV);
}

vec3 from_yuv(vec3 yuv) {
    vec2 apart = yuv.yz / TO_UV;
    // Green is whatever leaves the brightness as it is.
    float green = -luma(vec3(apart.y, 0.0, apart.x)) / luma(vec3(0.0, 1.0, 0.0));
    return yuv.x + vec3(apart.y, green, apart.x);
}

// A colour and its alpha as one number, for telling whether two are the same. All clear colours are.
uint color_key(vec4 color) {
    uvec4 levels = uvec4(color * 255.0 + 0.5);
    return levels.a == 0u ? 0u : levels.r + (levels.g << 8u) + (levels.b << 16u) + (levels.a << 24u);
}
