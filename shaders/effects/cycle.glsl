// @title    Colour cycling
// @summary  Moves colours along a ramp, so that still water flows and fire flickers.
// @also     palette cycling, palette animation, palette rotation, waterfall, lava
// @category color
// @about    A machine with a palette could animate a whole screen by rewriting a few entries. The artist
//           painted bands of a ramp along the flow, and at each step every colour took the place of
//           the next. No pixel moves, and colours that are not listed stay as they are.
//
//           List a ramp up and down again, as in A-B-C-D-C-B, and it swells and sinks with no jump
//           from its lightest colour to its darkest.
//
// @param colors palette none optional auto=count
//        The ramp, in order. Auto lists the picture's own; freeze it, and remove those to keep still.
// @param count int 16 2..256 log when=colors:auto
//        How many colours to take from the picture.
// @param turns int 4 -32..32
//        Whole turns in each loop. Negative turns run backwards.
// @param shift int 0 0..255
//        How many steps it has taken when the loop begins.
// @param tolerance int 0 0..255 log
//        How many levels a pixel may be off in each channel. At 0 it must match exactly.
//
// @moves turns
// @example colors:182860-2456a8-a050a0-ff9f80-ffe8b0-54b8ec-207060,turns:1,shift:1,tolerance:48
// @table ramp cycle-ramp colors
// @stage point rotate

vec4 rotate(vec4 own, ivec2 cell) {
    int found = -1;
    int nearest = tolerance + 1;
    for (int i = 0; i < ramp_size.x; i++) {
        vec4 entry = ramp_at(ivec2(i, 0));
        int apart = entry.a > 0.0 ? levels_apart(own.rgb, entry.rgb) : nearest;
        found = apart < nearest ? i : found;
        nearest = min(nearest, apart);
    }
    if (found < 0 || own.a == 0.0) return own;

    // The bias keeps a frame that falls just on a step from landing before it.
    int steps = int(float(abs(turns) * ramp_size.x) * fract(time / loop_length) + 0.002);
    int next = wrap(ivec2(found + shift + (turns < 0 ? -steps : steps), 0), ivec2(ramp_size.x, 1)).x;
    return vec4(ramp_at(ivec2(next, 0)).rgb, own.a);
}
