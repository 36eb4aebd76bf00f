// @title    Swap colours
// @summary  Gives a sprite other colours, exactly. Click the picture to pick those to replace.
// @also     palette swap, recolour, replace colour, team colours
// @category color
// @about    A game tells its teams apart by drawing one sprite with another palette. Here a table
//           pairs each old colour with a new one, and a pixel takes the partner of the one that it is.
//
//           Every pixel is looked up once, by its colour before the swap, so two colours can trade
//           places.
//
// @param from palette none optional auto=count
//        The colours to replace. Click the picture to add one. Auto lists the picture's own.
// @param count int 16 2..256 log when=from:auto
//        How many colours to take from the picture.
// @param to palette none optional
//        Their partners, in order. A ramp of another length is spread over them.
// @param tolerance int 0 0..255 log
//        How many levels a pixel may be off in each channel. At 0 it must match exactly.
//
// @example from:2456a8-ff9f80,to:a82456-80ffb0,tolerance:48
// @role  swap from to
// @table pairs swap-pairs from to
// @stage point recolor

// The table's top row holds the old colours, and the row below it the new ones.
vec4 recolor(vec4 color, ivec2 cell) {
    vec3 result = color.rgb;
    int nearest = tolerance + 1;
    for (int i = 0; i < pairs_size.x; i++) {
        vec4 old = pairs_at(ivec2(i, 0));
        int apart = old.a > 0.0 ? levels_apart(color.rgb, old.rgb) : nearest;
        result = apart < nearest ? pairs_at(ivec2(i, 1)).rgb : result;
        nearest = min(nearest, apart);
    }
    return vec4(result, color.a);
}
