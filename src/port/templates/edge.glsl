const int PREMULTIPLIED = 1;
const int OPAQUE = 2;

vec3 to_stored(vec3 light) {
    return mix(light * 12.92, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

vec3 to_light(vec3 stored) {
    return mix(stored / 12.92, pow((stored + 0.055) / 1.055, vec3(2.4)), step(0.04045, stored));
}

// A look works on stored sRGB values with straight alpha.
vec4 taken(vec4 color) {
    if (alpha_kind == OPAQUE) color.a = 1.0;
    if (alpha_kind == PREMULTIPLIED && color.a > 0.0) color.rgb = color.rgb / color.a;
    color = clamp(color, 0.0, 1.0);
    return vec4(is_light == 1 ? to_stored(color.rgb) : color.rgb, color.a);
}

vec4 given(vec4 color) {
    if (is_light == 1) color.rgb = to_light(color.rgb);
    if (alpha_kind >= PREMULTIPLIED) color.rgb = color.rgb * color.a;
    return vec4(color.rgb, alpha_kind == OPAQUE ? 1.0 : color.a);
}

vec4 shade(ivec2 cell) {
    ivec2 at = ivec2(floor((vec2(cell) + 0.5) * place_scale + place_shift));
    if (gives == 0) return taken(source_at(at));
    // The bars beside a result of another shape are as clear as its first corner.
    bool in_bar = at.x < 0 || at.y < 0 || at.x >= source_size.x || at.y >= source_size.y;
    return given(in_bar ? vec4(0.0, 0.0, 0.0, source_at(ivec2(0, 0)).a) : source_at(at));
}
