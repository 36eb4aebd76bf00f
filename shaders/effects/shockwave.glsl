// @title    Shockwave
// @summary  A ring that races out from a point and bends the picture. Drag its centre.
// @also     ripple, blast, explosion, impact, pulse, juice
// @category action
// @about    Within the ring, each cell shows one that lies a little nearer to the centre or further from it,
//           by one period of a sine wave: the picture is stretched ahead of the crest and squeezed
//           behind it, as through a lens. Cells move by whole steps, so no new colours appear.
//
// @param amount number 5 0..25 step=0.1 log
//        How far the picture is pushed, in percent of its shorter side.
// @param x number 0.5 0..1
//        The centre, across the picture.
// @param y number 0.5 0..1
//        The centre, down the picture.
// @param radius number 100 10..200 step=1
//        How far the ring travels, in percent of the shorter side.
// @param width number 30 2..100 step=1
//        The ring's own width, likewise.
// @param repeat int 1 0..16
//        How many times it happens in each loop. With 0 it waits for a game, or for the progress.
// @param start number 0 0..1
//        When it happens, as a share of the loop.
// @param duration number 0.9 0.05..4 step=0.05 log
//        How many seconds it then lasts.
// @param progress number 1 0..1
//        From 0 to 1 it happens once more. A game moves this when it fires the effect.
//
// @example amount:10,radius:60,duration:4,start:0.81
// @handle x y
// @moves repeat
// @stage remap push

ivec2 push(ivec2 cell) {
    float left = 1.0 - hit_age(progress, repeat, start, duration);
    vec2 apart = vec2(cell) + 0.5 - vec2(x, y) * vec2(grid);
    float reach = max(length(apart), 0.001);

    // It starts fast, and slows as it weakens.
    float front = percent(radius) * (1.0 - left * left);
    float behind = clamp((front - reach) / percent(width), 0.0, 1.0);
    float pushed = percent(amount) * left * heading(behind).y;
    return mirrored_cell(cell - ivec2(floor(apart / reach * min(pushed, reach) + 0.501)));
}
