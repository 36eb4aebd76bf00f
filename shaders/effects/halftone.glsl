// @title    Halftone
// @summary  Dots of printer's ink, as in a comic or a newspaper.
// @also     print, screentone, Ben-Day, CMYK
// @category pattern
// @about    A press cannot thin its ink, so it prints dots whose size gives the tone. They come from
//           comparing the picture with a screen of hills and hollows: ink fills the hollows first,
//           and makes a chessboard at half tone.
//
//           Colour takes four screens. Each is turned to its own angle, so that they form little
//           rosettes instead of moiré.
//
// @param inks choice cmyk cmyk|one
//        Cyan, magenta, yellow and black, or a single ink.
// @param shape choice dots dots|lines
//        Dots, or lines that swell as in an engraving.
// @param size number 0 0..256 step=0.5 log
//        The distance between dots, in cells. At 0 it suits the picture's size.
// @param angle number 45 0..180 step=1
//        The angle of the black screen, in degrees.
// @param ink color 1a1618
//        The colour of the black ink.
// @param paper color fffaf0
//        The colour of the paper.
//
// @stage point press

const float TURN = 6.2831853;
const float EVEN_TONE = 0.64;  // bends a tone so that its dot covers that share of the paper

// How much of a cell is inked by a screen at `turn` degrees, for a tone from 0 to 1.
float screen(ivec2 cell, float turn, float tone) {
    float spacing = size > 0.0 ? max(size, 2.0) : max(percent(1.0), 4.0);
    vec2 axis = heading(turn / 360.0) / spacing;
    vec2 place = vec2(cell) + 0.5;
    vec2 phase = fract(vec2(dot(place, axis), dot(place, vec2(-axis.y, axis.x))));

    // How far the ink stands above the ground here, and how far the ground runs for a unit of height.
    float depth = tone - abs(2.0 * phase.y - 1.0);
    float run = 0.5;
    if (shape == SHAPE_DOTS) {
        float level = tone + EVEN_TONE * tone * (1.0 - tone) * (1.0 - 2.0 * tone);
        vec2 hills = cos(TURN * phase);
        depth = level - 0.5 + 0.25 * (hills.x + hills.y);
        run = 4.0 / TURN * inversesqrt(max(2.0 - dot(hills, hills), 0.09));
    }
    // Their product is the distance to the shore, which smooths it. White and black stay clean.
    float cover = clamp(0.5 + spacing * depth * run, 0.0, 1.0);
    return clamp(cover, 1.0 - 2.0 * spacing * (1.0 - tone), 2.0 * spacing * tone);
}

vec4 press(vec4 color, ivec2 cell) {
    if (inks == INKS_ONE) {
        return vec4(mix(paper, ink, screen(cell, angle, 1.0 - luma(color.rgb))), color.a);
    }
    // Black takes over the grey that all three colours share, and most of it in the shadows.
    float grey = 1.0 - max(color.r, max(color.g, color.b));
    float black = grey * sqrt(grey);
    vec3 tones = clamp(1.0 - color.rgb / max(1.0 - black, 0.001), 0.0, 1.0);
    vec3 absorbed = vec3(screen(cell, angle - 30.0, tones.r), screen(cell, angle + 30.0, tones.g),
                         screen(cell, angle - 45.0, tones.b));
    return vec4(mix(paper * (1.0 - absorbed), ink, screen(cell, angle, black)), color.a);
}
