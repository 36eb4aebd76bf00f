// @title    Overlay
// @summary  A logo, a frame or a sprite on top of the picture. Drag to place it.
// @also     watermark, sticker, stamp, logo, border, layer, HUD
// @category layer
// @about    Each cell works out which of the second picture's pixels lies over it, and takes that one as
//           far as its alpha says. At a whole scale every pixel is a square of cells, so a sprite stays
//           as it was drawn. Where it is made smaller, a cell takes the mean of several.
//
// @param picture picture sprite sprite|opened private
//        What goes on top.
// @param fit choice none none|contain|cover|stretch
//        Sizes it to the picture, as a frame needs.
// @param scale number 0 0..32 step=0.25 log when=fit:none
//        Cells for each of its pixels. At 0 it has its own size, or a half or a third of that if it would not fit.
// @param anchor choice free free|top-left|top|top-right|left|center|right|bottom-left|bottom|bottom-right
//        Where it lies.
// @param x number 0.5 -1..2 when=anchor:free
//        Its centre, across the picture. Only beyond 0 and 1 does it leave it.
// @param y number 0.5 -1..2 when=anchor:free
//        Its centre, down the picture.
// @param margin number 0 0..50 step=0.5
//        How far it stays from the edges, in percent of the picture's shorter side.
//
// @example fit:contain,x:0
// @handle x y anchor=anchor
// @stage point lay_on

const int TAPS = 4;  // across and down a cell, at most

// How many cells it covers.
ivec2 covered() {
    vec2 own = vec2(picture_size);
    vec2 room = vec2(grid) / own;
    float fits = min(room.x, room.y);
    float zoom = scale > 0.0 ? scale : 1.0 / ceil(1.0 / fits - 0.0001);
    if (fit != FIT_NONE) zoom = fit == FIT_COVER ? max(room.x, room.y) : fits;
    return fit == FIT_STRETCH ? grid : max(ivec2(own * zoom + 0.501), ivec2(1, 1));
}

vec4 lay_on(vec4 under, ivec2 cell) {
    if (picture_size.x == 0) return under;
    ivec2 box = covered();
    ivec2 at = cell - place_box(box, anchor, vec2(x, y), margin);
    if (min(at.x, at.y) < 0 || at.x >= box.x || at.y >= box.y) return under;

    int taps = min((picture_size.x + box.x - 1) / box.x, TAPS);
    vec2 stride = vec2(picture_size) / vec2(box * taps);
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    for (int down = 0; down < taps; down++) {
        for (int across = 0; across < taps; across++) {
            sum += weigh(picture_at(ivec2((vec2(at * taps + ivec2(across, down)) + 0.501) * stride)));
        }
    }
    return laid_over(vec4(unweigh(sum), sum.a / float(taps * taps)), under);
}
