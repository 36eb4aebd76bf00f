// @title    Crop
// @summary  Keeps a part of the picture.
// @also     trim, aspect ratio
// @category frame
// @about    The four numbers mark a box, and the aspect trims that box to a shape. What is left is
//           a new picture: later effects, and the scale, start from its size.
//
//           A box that would hang over the edge slides back in, so keyframes on x or y pan across
//           the picture without changing the size of the result.
//
// @param x int 0 0..16383 log
//        The box's left edge, in cells.
// @param y int 0 0..16383 log
//        Its top edge.
// @param width int 0 0..16384 log
//        Its width. At 0 it reaches the right edge.
// @param height int 0 0..16384 log
//        Its height. At 0 it reaches the bottom.
// @param aspect choice auto auto|free|square|4x3|3x2|16x9|21x9|4x5|3x4|2x3|9x16
//        The shape to trim the box to. Auto is square until you mark a box, and then free.
// @param align number 0.5 0..1 unless=aspect:free
//        Which part trimming keeps, from the left or top to the right or bottom.
//
// @grid  crop
// @stage remap keep

ivec2 keep(ivec2 cell) {
    return cell - cell_shift;
}
