#version 300 es
// {{title}}. Written by Afterglow.

precision highp float;
precision highp int;

// {{body}}

out vec4 o_color;

// Every texture has its top row first, so this counts from the top left.
void main() {
    o_color = shade(ivec2(gl_FragCoord.xy));
}
