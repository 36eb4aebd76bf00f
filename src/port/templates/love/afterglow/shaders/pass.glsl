#pragma language glsl3
// {{title}}. Written by Afterglow.

precision highp float;
precision highp int;

// {{body}}

void effect() {
    love_PixelColor = shade(ivec2(love_PixelCoord));
}
