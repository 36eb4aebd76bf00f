// @title    Adjust
// @summary  Exposure, contrast, saturation, hue and gamma: prepares a picture for a small palette.
// @also     brightness, levels, colour correction
// @category tone
// @about    Exposure multiplies light, as a camera's does. The rest work on the stored values, as a
//           television's knobs did: a colour is split into its brightness and two differences from grey,
//           which saturation stretches and hue turns. So neither changes the brightness.
//
// @param exposure number 0 -4..4
//        In stops: each one doubles the light.
// @param contrast number 1 0..3
//        Stretches tones away from mid grey.
// @param saturation number 1 0..3
//        0 is grey, and 1 leaves colours as they are.
// @param hue number 0 -180..180 step=1
//        Turns colours round the wheel, in degrees, from red towards yellow.
// @param gamma number 1 0.25..4 log
//        Above 1 lightens the mid-tones, and leaves black and white alone.
//
// @stage point adjust
// @example contrast:1.3,saturation:1.5,hue:40

vec3 recolor(vec3 color) {
    vec3 yuv = to_yuv(color);
    vec2 turn = vec2(saturation, 0.0);
    if (hue != 0.0) turn = saturation * heading(hue / 360.0);
    return from_yuv(vec3(yuv.x, yuv.y * turn.x - yuv.z * turn.y, yuv.y * turn.y + yuv.z * turn.x));
}

vec4 adjust(vec4 color, ivec2 cell) {
    vec3 c = color.rgb;
    if (exposure != 0.0) c = to_srgb(to_linear(c) * exp2(exposure));
    c = recolor((c - 0.5) * contrast + 0.5);
    // The floor only keeps 0 out of the power.
    if (gamma != 1.0) c = pow(max(c, 1e-12), vec3(1.0, 1.0, 1.0) / gamma) * step(0.00001, c);
    return vec4(c, color.a);
}
