// @title    Composite video
// @summary  Sends the picture down a television's cable: stripes blend, edges fringe and dots crawl.
// @also     NTSC, PAL, RF, S-Video, dot crawl, artifact colours, rainbow, TV, antenna, analogue
// @category signal
// @about    Colour television had to fit into the signal of black and white. So colour rides on top of
//           the brightness as a fast wave, whose phase is the hue, and a set must tell the two apart.
//           It cannot quite. Fine stripes look like that wave, so they lose their contrast and gain a
//           colour; and where the colour changes, some of the wave is left in the brightness, as dots.
//
//           Artists used this. The waterfalls of Mega Drive games are stripes that blend into
//           translucent water, and a CGA card makes sixteen colours out of black and white.
//
//           Each cell encodes the line around it, four samples to a wave, and decodes it again. Every
//           filter spans whole waves, so a flat colour comes back exactly.
//
// @param standard choice ntsc ntsc|pal
//        PAL has a faster wave, and averages the colour of each two lines, which cancels errors of hue.
// @param cable choice composite rf|composite|s-video
//        RF, the aerial's socket, adds blur, an echo and snow. S-Video keeps colour apart, and only smears it.
// @param machine choice broadcast broadcast|nes|megadrive|cga
//        Sets how many pixels a wave spans, and how it shifts between lines. On the last two it stands still.
// @param artifacts number 0.5 0..1 unless=cable:s-video
//        How much fine detail turns into colour.
// @param sharpness number 0.5 0..1 unless=cable:s-video
//        A sharper set keeps more detail, and shows more dots.
// @param bleed number 0.3 0..1
//        How far colour spreads along the line.
// @param noise number 0.3 0..1 when=cable:rf
//        How much snow there is.
// @param crawl number 1 0..1 unless=cable:s-video
//        How fast the dots crawl. At 0 they and the snow stand still.
// @param pixel int 0 0..16
//        The width of the machine's pixel, in cells. At 0 it is 1, or more on a picture over 1,280 wide.
//
// @example machine:nes,artifacts:0.8,sharpness:0.8
// @moves crawl
// @stage sample receive

const int WAVE = 4;             // samples in a wave
const int REACH = 3 * WAVE;     // of the widest filter, to each side
const float PAL_WAVE = 0.8074;  // 3.58 MHz over 4.43
const float BURST = 0.61;       // the wave's phase at the left edge, in turns, which sets the artefacts' hues

int pixel_width() {
    return pixel > 0 ? pixel : max((input_size.x - 1) / 640, 1);
}

// In cells. Each machine's pixel clock is a simple multiple of NTSC's wave.
float wave_length() {
    float pixels = machine == MACHINE_NES ? 1.5 : machine == MACHINE_MEGADRIVE ? 1.875 : machine == MACHINE_CGA ? 4.0 : 2.0;
    return pixels * float(pixel_width()) * (standard == STANDARD_PAL ? PAL_WAVE : 1.0);
}

// In turns. A line is not a whole number of waves, and nor is a frame, so the dots form a pattern that moves.
float line_phase(int line) {
    if (standard == STANDARD_NTSC && (machine == MACHINE_MEGADRIVE || machine == MACHINE_CGA)) return BURST;
    float lines = machine == MACHINE_NES ? float(line % 3) / 3.0 : float(line % 4) * (standard == STANDARD_PAL ? 0.75 : 0.5);
    float turns = floor(11.0 * crawl * loop_length + 0.5);
    return BURST + lines + fract(turns * time / loop_length);
}

// Y, U and V of the stretch of line that one sample covers, `offset` from a cell's centre. Clear cells
// count as `own`.
vec3 sampled(ivec2 cell, float offset, float stride, vec3 own) {
    float width = min(stride, 1.0);
    float left = floor(offset + 0.5 - 0.5 * width);
    float share = clamp((offset - 0.5 + 0.5 * width - left) / width, 0.0, 1.0);
    ivec2 first = cell + ivec2(int(left), 0);
    vec4 color = mix(weigh(fetch(first)), weigh(fetch(first + ivec2(1, 0))), share);
    return to_yuv(color.rgb + (1.0 - color.a) * own);
}

// A triangle of area 1 that spans this many waves to each side, and so is blind to the wave itself.
float triangle(int at, int waves) {
    float reach = float(WAVE * waves);
    return max(reach - abs(float(at)), 0.0) / (reach * reach);
}

// The Y, U and V that a set makes of one line, at a cell's centre.
vec3 decoded(ivec2 cell, int line, vec3 own) {
    float x = float(cell.x) + 0.5;
    float stride = wave_length() / float(WAVE);
    vec2 carrier = heading(line_phase(line) - x / wave_length());
    vec2 flip = vec2(1.0, standard == STANDARD_PAL && line % 2 == 1 ? -1.0 : 1.0);
    float spread = cable == CABLE_RF ? 0.5 + 0.5 * bleed : bleed;

    float soft = 0.0;
    float sharp = 0.0;
    vec2 color = vec2(0.0, 0.0);
    vec3 before = sampled(cell, -float(REACH + 1) * stride, stride, own);
    vec3 now = sampled(cell, -float(REACH) * stride, stride, own);
    // REACH is whole waves, so the first sample has the centre's phase. Each is a quarter turn on.
    for (int i = -REACH; i < REACH; i++) {
        // The encoder drops colour that changes as fast as the wave does.
        vec3 next = sampled(cell, float(i + 1) * stride, stride, own);
        vec3 sent = vec3(now.x, 0.5 * (before.yz + next.yz));
        before = now;
        now = next;
        float wave = dot(sent.yz, carrier * flip);
        float signal = sent.x + wave;

        // Brightness is the mean of one wave; or, sharper, the signal less the wave that it seems to hold.
        soft += signal * clamp(2.5 - abs(float(i)), 0.0, 1.0) / float(WAVE);
        float along = (i & 1) == 1 ? 0.0 : (i & 2) == 0 ? 2.0 : -2.0;
        sharp += signal * ((i == 0 ? 1.0 : 0.0) - along * triangle(i, 1));

        // Colour is what the signal has in common with the carrier.
        vec2 found = cable == CABLE_S_VIDEO ? sent.yz : 2.0 * (wave + artifacts * sent.x) * carrier * flip;
        color += found * mix(triangle(i, 1), triangle(i, 3), spread);
        carrier = vec2(carrier.y, -carrier.x);
    }
    if (cable == CABLE_S_VIDEO) return vec3(luma(own), color);
    return vec3(mix(soft, sharp, cable == CABLE_RF ? 0.5 * sharpness : sharpness), color);
}

vec4 receive(ivec2 cell) {
    vec4 own = fetch(cell);
    int rows = pixel_width();
    int line = cell.y / rows;
    vec3 yuv = decoded(cell, line, own.rgb);
    // A delay line or a comb filter: the false colours of two lines are opposed, and cancel.
    if (standard == STANDARD_PAL || (machine == MACHINE_BROADCAST && cable == CABLE_COMPOSITE)) {
        yuv.yz = 0.5 * (yuv.yz + decoded(cell - ivec2(0, rows), line + 11, own.rgb).yz);
    }
    if (cable == CABLE_RF) {
        float x = float(cell.x) + 0.5;
        float echo = sampled(cell, -3.0 * wave_length(), 1.0, own.rgb).x;
        vec2 place = vec2(x / wave_length(), float(line));
        int salt = frame_salt(30);
        vec3 snow = vec3(smooth_noise(place * vec2(1.5, 1.0), salt), smooth_noise(place * vec2(0.25, 1.0), salt + 1),
                         smooth_noise(place * vec2(0.25, 1.0), salt + 2));
        yuv += vec3(0.1 * (echo - yuv.x), 0.0, 0.0) + noise * vec3(0.22, 0.07, 0.09) * (snow - 0.5);
    }
    return vec4(from_yuv(yuv), own.a);
}
