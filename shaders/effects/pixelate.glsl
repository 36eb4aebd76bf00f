// @title    Pixelate
// @summary  Big square pixels, for every later effect to work on.
// @also     mosaic, pixel art, pixelize, low resolution, 8-bit, censor, hide a face, anonymize, redact
// @category pixel
// @about    The picture is not painted with squares: it becomes a smaller grid with one cell for
//           each block, and is enlarged again only at the end. So later effects run once a block,
//           and a dither lands on the big pixels.
//
//           A mean blurs every edge and dilutes every line. To keep them, a block is split into its
//           darker and its lighter pixels. Where those lie along a line, and are no mere texture, the
//           block takes one side's colour, as an artist would: the larger side's, or a thin line's.
//
// @param blocks int 256 2..2048 log
//        How many blocks across.
// @param size int 0 0..2048 log
//        A block's side in pixels. At 0, the number of blocks decides.
// @param sample choice center center|average|edges
//        The pixel at a block's centre is crisp, and its mean is calm. Edges is both, and keeps thin dark lines.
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
// @stage sample keep_edges when=sample:edges

ivec2 pick_center(ivec2 cell) {
    return cell_center(cell);
}

vec4 take_average(ivec2 cell) {
    return cell_average(cell);
}

vec4 keep_edges(ivec2 cell) {
    return cell_by_edges(cell);
}
