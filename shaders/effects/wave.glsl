// @title    Wave
// @summary  Rows sway from side to side, as in a dream or under water.
// @also     wobble, distortion, warp, heat haze, glitch
// @category world
// @about    A console could change its scroll position between one line and the next. Feeding it a
//           sine wave made heat haze, deep water and dream sequences for almost nothing. Rows move
//           by whole cells, so no new colours appear.
//
// @param amount number 2 0..25 step=0.05 log
//        How far a row sways, in percent of the picture's shorter side.
// @param count number 5 0.25..64 step=0.25 log
//        How many waves fit in the picture's height.
// @param speed number 0.5 -4..4 step=0.25
//        Waves that pass in a second.
// @param mode choice rows rows|columns|both|interlaced
//        What sways. Interlaced sends every other row the opposite way, as in EarthBound's battles.
//
// @moves speed
// @stage remap sway

ivec2 sway(ivec2 cell) {
    // A row's place is its y, and a column's is its x.
    vec2 phase = count * (vec2(cell.yx) + 0.5) / float(grid.y) + fract(speed * time);
    vec2 swing = vec2(heading(phase.x).y, heading(phase.y).y);
    ivec2 shift = ivec2(floor(percent(amount) * swing + 0.501));
    if (mode == MODE_INTERLACED) shift.x *= 1 - 2 * (cell.y % 2);
    if (mode == MODE_COLUMNS) shift.x = 0;
    if (mode == MODE_ROWS || mode == MODE_INTERLACED) shift.y = 0;
    return mirrored_cell(cell - shift);
}
