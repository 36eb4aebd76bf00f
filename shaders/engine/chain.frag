#version 300 es
// The ways into and out of a chain of foreign shaders; see src/render/chain_runner.cpp.
precision highp float;
precision highp int;

uniform highp sampler2D u_colors;
uniform highp sampler2D u_input;
// Where the picture's alpha goes: 0 leaves it, 1 shows the picture on black, 2 drops it, and 3
// takes the input's instead.
uniform int u_alpha;

in vec2 v_place;
out vec4 o_color;

void main() {
    o_color = texelFetch(u_colors, ivec2(v_place), 0);
    if (u_alpha == 1) o_color.rgb *= o_color.a;
    if (u_alpha == 1 || u_alpha == 2) o_color.a = 1.0;
    if (u_alpha == 3) {
        vec2 along = v_place / vec2(textureSize(u_colors, 0));
        o_color.a = texelFetch(u_input, ivec2(along * vec2(textureSize(u_input, 0))), 0).a;
    }
}
