// @title    Glitch
// @summary  Bands of the picture jump sideways.
// @category signal
//
// @param reach number 0.06 0..0.3
//        How far a band jumps, as a share of the width.
// @param bands int 24 2..100
//        How many bands there are.
// @param jumps int 8 1..30
//        How often they jump in a second.
//
// @stage remap jump

// A remap stage says which cell to show here. (0, 0) is at the top left,
// `grid` is the size, and `time` is in seconds.
ivec2 jump(ivec2 cell) {
    int band = cell.y * bands / grid.y;
    int beat = int(time * float(jumps));
    float chance = hash(ivec2(band, seed), beat) * 2.0 - 1.0;
    float shift = chance * chance * chance * reach * float(grid.x);
    return ivec2(cell.x + int(shift), cell.y);
}
