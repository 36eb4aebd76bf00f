// @title    Pixelate
// @summary  Big square pixels, for every later effect to work on.
// @also     mosaic, pixel art, pixelize, low resolution, 8-bit
// @category pixel
// @about    The picture is not painted with squares: it becomes a smaller grid with one cell for
//           each block, and is enlarged again only at the end. So later effects run once a block,
//           and a dither lands on the big pixels.
//
// @param blocks int 256 2..2048 log
//        How many blocks across.
// @param size int 0 0..2048 log
//        A block's side in pixels. At 0, the number of blocks decides.
// @param sample choice center center|average
//        Take the pixel at each block's centre, which is crisp, or the block's mean, which is calm.
// @param offset-x int 0 -2048..2048 log
//        Shifts the blocks to the right, to line them up with art that was enlarged and cropped.
// @param offset-y int 0 -2048..2048 log
//        Shifts the blocks down.
//
// @example blocks:40
// @role  blocks blocks size offset-x offset-y usual
// @grid  blocks
// @keeping rests
// @stage remap  pick_center  when=sample:center
// @stage sample take_average when=sample:average

ivec2 pick_center(ivec2 cell) {
    return cell_center(cell);
}

vec4 take_average(ivec2 cell) {
    return cell_average(cell);
}
