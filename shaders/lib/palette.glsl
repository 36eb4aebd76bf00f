// Reading the palette tables that src/palette builds. They divide all colours into 64x64x64 cells,
// whose slices of equal blue are tiled 8 by 8 on a sheet.

const int SHEET_SIDE = 512;

// Where a colour's cell lies on the sheet.
ivec2 sheet_place(vec3 color) {
    ivec3 cell = min((levels_of(color) + 1) >> 2, ivec3(63, 63, 63));
    return cell.rg + 64 * ivec2(cell.b & 7, cell.b >> 3);
}

// A cell that holds a palette colour has its blue set, and names a row below the sheet with an
// answer for each of its colours. So two palette colours never merge, however close they are.
ivec2 detail_place(vec3 color, vec4 coarse) {
    ivec3 low = levels_of(color) & 7;
    return ivec2(low.r + 8 * low.g + 64 * low.b, SHEET_SIDE + levels_of(coarse.rgb).g);
}

// The palette entry that a table's channel holds.
int entry_of(float channel) {
    return int(channel * 255.0 + 0.5);
}

// A tile of dither thresholds is 64x64, and holds 256ths.
ivec2 tile_place(ivec2 cell) {
    return cell & 63;
}

float threshold_of(vec4 texel) {
    return floor(texel.r * 255.0 + 0.5) / 256.0;
}
