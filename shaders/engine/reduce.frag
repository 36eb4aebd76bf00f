#version 300 es
// Reduces a picture by area, weighted by alpha, so that a dither shows no moiré.
precision highp float;
precision highp int;

uniform highp sampler2D u_picture;
uniform vec2 u_box;  // texels under one pixel
in vec2 v_place;     // the pixel's centre, in texels
out vec4 o_color;

const float MOST_TAPS = 48.0;

void main() {
    vec2 low = v_place - 0.5 * u_box;
    vec2 high = v_place + 0.5 * u_box;
    vec2 stride = ceil(u_box / MOST_TAPS);
    ivec2 last = textureSize(u_picture, 0) - 1;
    vec4 sum = vec4(0.0);
    float area = 0.0;
    for (float y = floor(low.y); y < high.y; y += stride.y) {
        for (float x = floor(low.x); x < high.x; x += stride.x) {
            vec2 covered = min(vec2(x, y) + stride, high) - max(vec2(x, y), low);
            vec4 texel = texelFetch(u_picture, clamp(ivec2(x, y), ivec2(0), last), 0);
            sum += vec4(texel.rgb, 1.0) * (texel.a * covered.x * covered.y);
            area += covered.x * covered.y;
        }
    }
    o_color = vec4(sum.rgb / max(sum.a, 1e-6), sum.a / area);
}
