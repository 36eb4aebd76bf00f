// @title    Glitch
// @summary  Torn rows, shifted blocks, split colours, and the scrambled tiles of a bad cartridge.
// @also     datamosh, corrupt, error, broken, RGB split, cyberpunk, MissingNo
// @category signal
// @about    Nothing is drawn here: each cell only shows some other cell. A hash of the row, the block or the
//           tile decides whether that part is faulty and where it reads instead, and the hash changes
//           a few times a second. So a loop always repeats, and another seed gives other faults.
//
//           A cartridge with a dirty pin gives the console a wrong bit in every address that uses it. Whole
//           runs of tiles are then swapped for others at a fixed distance, which is why a real one shows
//           patterns, and not noise.
//
// @param amount number 0.5 0..1
//        How bad it is.
// @param rows number 0.5 0..1
//        Bands of rows that tear sideways.
// @param blocks number 0.4 0..1
//        Wide blocks that slip.
// @param split number 0.4 0..1
//        How far red and blue part from green. At 0 no new colours appear.
// @param tiles number 0 0..1
//        Tiles that are swapped for others, as by a bad cartridge.
// @param tile int 8 2..64 log
//        A tile's side, in cells.
// @param rate int 8 0..60
//        Changes in a second. At 0 it holds still.
//
// @example amount:0.8,tiles:0.4
// @moves rate
// @stage sample corrupt

// From -1 to 1.
float either_way(ivec2 key, int salt) {
    return 2.0 * hash(key, salt) - 1.0;
}

ivec2 swap_tiles(ivec2 cell, int salt, float badness) {
    ivec2 at = divide(cell, ivec2(tile, tile));
    // A run is four tiles of a row. Most faults stay when the others change.
    ivec2 run = ivec2(at.x >> 2, at.y);
    if (hash(run, hash(run, seed) < 0.7 ? seed + 1 : salt) >= 0.7 * tiles * badness) return cell;
    float pin = hash(ivec2(run.x >> 1, run.y >> 1), seed + 2);
    ivec2 wrong = pin < 0.4 ? ivec2(at.x ^ 5, at.y ^ 2) : pin < 0.7 ? ivec2(at.x & 9, at.y ^ 4) : ivec2(run.y * 7, run.x * 3);
    return wrap(wrong, max(grid / tile, ivec2(1, 1))) * tile + cell - at * tile;
}

vec4 corrupt(ivec2 cell) {
    int salt = frame_salt(rate);
    // Faults come in bursts.
    float burst = hash(ivec2(0, -1), salt);
    float badness = amount * (0.8 + burst * burst);
    ivec2 from = cell;

    // Thin bands and thick ones.
    int band = cell.y * (hash(ivec2(1, cell.y * 6 / grid.y), salt) < 0.5 ? 48 : 14) / grid.y;
    bool is_torn = hash(ivec2(2, band), salt) < rows * badness;
    if (is_torn) from.x += int(percent(30.0) * badness * either_way(ivec2(3, band), salt));

    ivec2 block = divide(cell * ivec2(7, 15), grid);
    if (hash(block, salt + 1) < 0.5 * blocks * badness) {
        from += ivec2(percent(20.0) * vec2(either_way(block, salt + 2), 0.4 * either_way(block, salt + 3)));
    }
    if (from.x != cell.x || from.y != cell.y) from = wrap(from, grid);
    if (tiles > 0.0) from = swap_tiles(from, salt + 4, amount);

    vec4 own = fetch(from);
    ivec2 apart = ivec2(int(percent(is_torn ? 12.0 : 5.0) * split * badness + 0.501), 0);
    return vec4(or_else(fetch(from + apart), own.rgb).r, own.g, or_else(fetch(from - apart), own.rgb).b, own.a);
}
