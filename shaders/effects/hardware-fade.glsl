// @title    Hardware fade
// @summary  Fades exactly as games did on the NES, Game Boy, Mega Drive, SNES, PICO-8 or C64.
// @also     Nintendo, Sega, Genesis, Commodore 64, transition
// @category color
// @about    These machines could not blend a picture with black. Their games rewrote the palette
//           instead, a step at a time, and each had its own way: the NES drops a row of its colour
//           chart, the Game Boy shifts its four shades, and Sonic the Hedgehog drains red, then green,
//           then blue, which is why the Mega Drive fades through blue.
//
//           The shader finds each pixel's colour number on the machine. A table, with a column for each
//           colour and a row for each step, says what that colour has become.
//
// @param machine choice nes nes|gameboy|megadrive|snes|pico8|c64
//        Whose colours and whose fade.
// @param brightness number 0.5 0..1
//        1 is the picture in the machine's colours, and 0 is the end of the fade.
// @param to choice black black|white
//        Where the fade ends.
// @param direction choice out out|in when=machine:megadrive
//        Fading out takes red first; fading in brings blue first.
// @param colors palette none optional unless=machine:megadrive|snes
//        Your own colours for the machine's, in its order: an emulator's .pal file, say. From a
//        palette of another length, each of the machine's colours takes the nearest.
//
// @role  fade brightness
// @table fade machine-fade machine to direction colors
// @table nearest machine-entries machine colors unless=machine:megadrive|snes
// @palette machine-colors machine colors unless=machine:megadrive|snes
//
// @stage point fade_entries unless=machine:megadrive|snes
// @stage point fade_megadrive when=machine:megadrive
// @stage point fade_snes when=machine:snes
// @example machine:megadrive,brightness:0.85

// What a colour number shows at the present step.
vec3 faded(int entry) {
    float steps = float(fade_size.y - 1);
    int taken = int((1.0 - brightness) * steps + 0.5001);
    return fade_at(ivec2(entry, taken)).rgb;
}

vec4 fade_entries(vec4 color, ivec2 cell) {
    vec4 found = nearest_at(sheet_place(color.rgb));
    if (found.b > 0.5) found = nearest_at(detail_place(color.rgb, found));
    return vec4(faded(entry_of(found.r)), color.a);
}

// The Mega Drive's eight levels are unevenly spaced. The table's first row starts with them, in red.
vec4 fade_megadrive(vec4 color, ivec2 cell) {
    vec3 level = vec3(0.0, 0.0, 0.0);
    for (int i = 0; i < 7; i++) {
        float halfway = 0.5 * (fade_at(ivec2(i, 0)).r + fade_at(ivec2(i + 1, 0)).r);
        level += step(halfway - 0.001, color.rgb);
    }
    return vec4(faded(int(level.r + 8.0 * level.g + 64.0 * level.b)), color.a);
}

// The SNES treats its three channels of five bits alike.
vec4 fade_snes(vec4 color, ivec2 cell) {
    ivec3 level = ivec3(color.rgb * 31.0 + 0.5);
    return vec4(faded(level.r).r, faded(level.g).g, faded(level.b).b, color.a);
}
