// @title    VHS
// @summary  A worn video tape: bleeding colour, jitter and a band of snow.
// @also     glitch, noise, static, VCR, analogue, NTSC
// @category screen
// @about    Tape had room for brightness but hardly any for colour, so colour is stored apart,
//           blurred along each line, and arrives late. The player sharpens what is left, which
//           puts a bright ring beside each edge.
//
//           No two lines start at quite the same moment. Where the head strays from its track they
//           tear and fill with snow, and the last few skew as one head hands over to the other.
//
// @param bleed number 0.5 0..1
//        How far colour runs to the right.
// @param softness number 0.5 0..1
//        How much detail the tape loses.
// @param noise number 0.4 0..1
//        How grainy the signal is.
// @param jitter number 0.3 0..1
//        How much the lines shake.
// @param tracking number 0.5 0..1
//        How badly the rolling band and the last lines tear.
// @param speed number 0.25 -2..2 step=0.25
//        Times that the band rolls through in a second.
//
// @moves noise jitter tracking
// @stage buffer chroma shrink=2 half
// @stage sample play

const int FRAME_RATE = 30;
const int BLEED_TAPS = 12;
const int LINES = 240;
const float BAND = 0.035;        // half the band's height, in pictures
const float HEAD_SWITCH = 0.97;  // where the last lines begin

// The side of one of the tape's dots, in cells.
float dot_size() {
    return max(float(input_size.y) / float(LINES), 1.0);
}

// Colour: each cell takes it from a trail to its left.
vec4 chroma(ivec2 cell) {
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    for (int i = 0; i < BLEED_TAPS; i++) {
        float along = (float(i) + 0.5) / float(BLEED_TAPS);
        int behind = int(along * bleed * 20.0 * dot_size());
        sum += (1.0 - along) * weigh(fetch(2 * cell + ivec2(1 - behind, i % 2)));
    }
    return sum;
}

// Brightness at a place on the line, where clear cells count as `own`.
float signal(vec2 place, vec4 own) {
    return luma(or_else(fetch(ivec2(floor(place))), own.rgb));
}

// Noise that glides along one line.
float line_noise(float x, float line, int salt) {
    ivec2 first = ivec2(int(floor(x)), int(line));
    return mix(hash(first, salt), hash(first + ivec2(1, 0), salt), smoothstep(0.0, 1.0, fract(x)));
}

vec4 play(ivec2 cell) {
    int salt = frame_salt(FRAME_RATE);
    vec2 dots = (vec2(cell) + 0.5) / dot_size();
    // A cell's centre often lies exactly between two lines, where no float may decide.
    float row = float(divide((2 * cell + 1) * LINES, 2 * max(input_size, ivec2(LINES, LINES))).y);
    float down = (row + 0.5) * dot_size() / float(grid.y);

    // How lost this line is, and how far it slips sideways.
    float from_band = abs(fract(down - speed * time - 0.3) - 0.5);
    float lost = tracking * (1.0 - smoothstep(0.0, BAND, from_band));
    float skew = tracking * max(down - HEAD_SWITCH, 0.0) / (1.0 - HEAD_SWITCH);
    float shake = hash(ivec2(0, int(row)), salt) - 0.5;
    float sway = smooth_noise(vec2(0.0, row / 24.0), salt + 1) - 0.5;
    float slip = jitter * (1.5 * shake + 3.0 * sway) + 14.0 * (lost * (shake + 0.4) + skew);
    vec2 place = vec2(cell) + 0.5 - vec2(slip * dot_size(), 0.0);
    vec4 own = fetch(ivec2(floor(place)));

    // Brightness: blurred, less an echo of itself, which rings.
    vec2 reach = vec2(dot_size(), 0.0);
    float bright = luma(own.rgb);
    float soft = 0.5 * (signal(place - 0.6 * reach, own) + signal(place + 0.6 * reach, own));
    bright = mix(bright, soft + 0.4 * (soft - signal(place - 2.6 * reach, own)), softness);

    vec4 trail = chroma_smooth(0.5 * place) + 0.001 * weigh(own);
    vec3 color = mix(own.rgb, unweigh(trail), min(8.0 * bleed, 1.0));
    color = (color - luma(color)) * (1.0 - lost) + bright;

    // Fine grain, long stains of colour, and white dashes where the head is lost.
    float grain = line_noise(dots.x / 1.5, row, salt + 2) - 0.5;
    float stain = smooth_noise(dots / vec2(40.0, 2.0), salt + 3) - 0.5;
    color += noise * (0.2 * grain + stain * vec3(0.16, -0.11, 0.16));
    if (lost > 0.0) {
        float dash = line_noise(dots.x / 7.0, row, salt + 4);
        color += 2.0 * max(dash - 1.0 + 0.7 * lost, 0.0) * (1.0 + 2.0 * grain);
    }
    return vec4(color, own.a);
}
