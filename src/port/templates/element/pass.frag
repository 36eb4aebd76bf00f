precision highp float;
precision highp int;

vec4 source_at(ivec2 at);
vec4 source_within(ivec2 at) { return source_at(at); }

// {{body}}

// A texture has its top row first, and leaves this at 0. A canvas has its bottom row first and
// premultiplied colours, and gives the cell in its bottom left corner, counted from 1.
uniform ivec2 look_corner;
out vec4 o_color;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    bool is_shown = look_corner.y > 0;
    o_color = shade(is_shown ? look_corner - 1 + ivec2(at.x, -at.y) : at);
    if (is_shown) o_color.rgb *= o_color.a;
}
