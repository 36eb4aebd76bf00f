#version 300 es
// The ways into and out of a chain of foreign shaders; see src/render/chain_runner.cpp.
precision highp float;
precision highp int;

uniform highp sampler2D u_colors;
uniform highp sampler2D u_input;
// The corner and the size of the frame on `u_input`.
uniform ivec4 u_frame;
// What becomes of the picture's alpha: 0 leaves it, 1 makes clear pixels black and all opaque, and
// 2 takes the input's instead.
uniform int u_alpha;

in vec2 v_place;
out vec4 o_color;

void main() {
    o_color = texelFetch(u_colors, ivec2(v_place), 0);
    if (u_alpha == 1) o_color = vec4(o_color.rgb * sign(o_color.a), 1.0);
    if (u_alpha == 2) {
        // A chain's result has its bottom row first.
        ivec2 size = textureSize(u_colors, 0);
        ivec2 pixel = ivec2(v_place.x, float(size.y) - v_place.y);
        o_color.a = texelFetch(u_input, u_frame.xy + (2 * pixel + 1) * u_frame.zw / (2 * size), 0).a;
    }
}
