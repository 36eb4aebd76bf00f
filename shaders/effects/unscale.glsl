// @title    Unscale
// @summary  Gives enlarged or damaged pixel art its own pixels back.
// @also     pixel snapper, original pixels, downscale, fix pixel art, clean up, JPEG
// @category frame
// @about    Pixel art from the web has been enlarged, often by a factor that is not whole, and then
//           smoothed or saved as a JPEG. Its edges still lie on a grid. This finds that grid, fits
//           one colour to each cell, and gathers the colours into as few as explain the picture. Where the
//           grid wanders, as an image generator's does, it is followed from edge to edge.
//
//           The result is a new picture, at one pixel a cell. A photograph has no grid, and is left
//           as it is.
//
// @param size number 0 0..512 log
//        A cell's width, in pixels. At 0 the grid is found.
// @param height number 0 0..512 log
//        A cell's height, where it differs from its width.
// @param columns int 0 0..4096 log
//        How many cells fill the picture's width. Above 0, it takes the place of the size.
// @param offset-x number 0 -512..512 log
//        Moves the grid right, in pixels: from the picture's edge, or from where it was found.
// @param offset-y number 0 -512..512 log
//        Moves it down.
//
// @example size:8
// @grid  art
// @role  prepare
// @role  unscale size height offset-x offset-y usual
// @stage cpu unscale size height offset-x offset-y
