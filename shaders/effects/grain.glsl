// @title    Grain
// @summary  The restless speckle of film.
// @also     noise, static
// @category lens
// @about    Film is a scatter of crystals, each of which is either exposed or not. Chance matters
//           most where about half of them are, so grain is strongest in the mid-tones and leaves
//           black and white alone. Every frame is a new piece of film.
//
// @param amount number 0.25 0..1
//        How strong the grain is.
// @param size number 0 0..32 step=0.1 log
//        The size of a speck, in cells. At 0 it suits the picture's size.
// @param colorful number 0.25 0..1
//        How much the red, green and blue layers differ.
// @param rate int 24 0..60
//        Frames of film in a second. At 0 the grain stands still.
//
// @moves rate
// @stage point expose

const float DEPTH = 0.35;  // at full amount, the furthest that mid-grey strays

vec4 expose(vec4 color, ivec2 cell) {
    vec2 place = vec2(cell) / max(size > 0.0 ? size : percent(0.17), 1.0);
    int salt = frame_salt(rate);
    float shared_speck = 2.0 * smooth_noise(place, salt) - 1.0;

    // Colour specks are too faint to need round edges.
    ivec2 speck = ivec2(place + 0.501);
    vec3 layers = vec3(hash(speck, salt + 1), hash(speck, salt + 2), hash(speck, salt + 3));
    vec3 chance = shared_speck + colorful * (2.0 * layers - 1.0);

    // The spread of a coin that lands heads with this chance, scaled to 1 at a half.
    vec3 spread = 2.0 * sqrt(max(color.rgb * (1.0 - color.rgb), 0.0));
    return vec4(color.rgb + DEPTH * amount * spread * chance, color.a);
}
