// @title    Shake
// @summary  A hit that jolts the screen, and dies away.
// @also     screen shake, impact, earthquake, explosion, juice, rumble
// @category action
// @about    A console shook the screen by adding a number to its scroll position, so the picture moves by
//           whole cells and no colour changes. Each jolt goes roughly the opposite way to the last. Their
//           size falls with the square of the time that is left, which feels like one blow, where a
//           straight fall feels like a motor.
//
// @param amount number 4 0..25 step=0.1 log
//        The first jolt, in percent of the picture's shorter side.
// @param jolts int 14 2..60
//        How many there are.
// @param direction choice both both|x|y
//        Which way the picture moves.
// @param repeat int 1 0..16
//        How many times it happens in each loop. With 0 it waits for a game, or for the progress.
// @param start number 0 0..1
//        When it happens, as a share of the loop.
// @param duration number 0.6 0.05..4 step=0.05 log
//        How many seconds it then lasts.
// @param progress number 1 0..1
//        From 0 to 1 it happens once more. A game moves this when it fires the effect.
//
// @example amount:20,duration:2,start:0.9
// @moves repeat
// @stage remap jolt

ivec2 jolt(ivec2 cell) {
    float age = hit_age(progress, repeat, start, duration);
    int number = int(age * float(jolts));
    float sign_of = number % 2 == 0 ? 1.0 : -1.0;

    // Never nearer than 20 degrees to an axis, so that both move.
    vec2 way = heading(0.055 + 0.14 * hash(ivec2(number, 0), seed));
    way *= vec2(sign_of, hash(ivec2(number, 1), seed) < 0.25 ? sign_of : -sign_of);
    if (direction != DIRECTION_BOTH) way = direction == DIRECTION_X ? vec2(sign_of, 0.0) : vec2(0.0, sign_of);

    float left = 1.0 - float(number) / float(jolts);
    float reach = age < 1.0 ? percent(amount) * left * left : 0.0;
    return mirrored_cell(cell - ivec2(floor(reach * way + 0.501)));
}
