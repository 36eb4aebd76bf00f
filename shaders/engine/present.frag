#version 300 es
// Shows a picture at a zoom of 1 or more, over a chequerboard. At a whole zoom this is
// nearest-neighbour; at any other, only a pixel that straddles two texels is a mix of them.
precision highp float;

uniform highp sampler2D u_picture;
uniform vec2 u_size;
uniform vec2 u_zoom;
uniform float u_square;
in vec2 v_place;  // in screen pixels from the picture's corner
out vec4 o_color;

void main() {
    vec2 texel = v_place / u_zoom;
    vec2 edge = floor(texel + 0.5);
    vec2 sharp = edge + clamp((texel - edge) * u_zoom, -0.5, 0.5);
    o_color = textureLod(u_picture, sharp / u_size, 0.0);
    if (o_color.a < 1.0) {
        // Filtering would let the colour under a clear texel bleed.
        vec4 color = texelFetch(u_picture, ivec2(texel), 0);
        vec2 square = floor(v_place / u_square);
        vec3 board = vec3(0.125, 0.125, 0.145) + 0.04 * mod(square.x + square.y, 2.0);
        o_color = vec4(mix(board, color.rgb, color.a), 1.0);
    }
}
