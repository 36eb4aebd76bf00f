// @title    Persistence
// @summary  Trails behind whatever moves: a phosphor's afterglow, or a slow LCD's ghosts.
// @also     phosphor, trails, ghosting, afterimage, motion blur, Game Boy, oscilloscope, frame blending
// @category signal
// @about    A phosphor lights at once and then fades, so bright things leave a trail on dark ground.
//           Liquid crystal is slow both ways, so everything smears, and a sprite that is drawn in
//           every other frame turns translucent. Game Boy games relied on that.
//
//           Nothing is carried over from frame to frame. The effects above are drawn again for up to
//           twelve earlier moments, and those are weighed by their age, so any frame can be rendered
//           alone. Before the loop's start lies its end. A still picture stays as it is.
//
// @param screen choice phosphor phosphor|lcd
//        A tube, which only fades slowly, or liquid crystal, which also lights slowly.
// @param length number 0.2 0..2
//        Seconds until a trail is gone. Beyond 0.2 it breaks up into twelve afterimages.
// @param strength number 0.8 0..1
//        How much of the last frame is left.
// @param tint color ffffff when=screen:phosphor
//        The colour that a trail turns as it fades.
//
// @history length
// @stage sample glow_on when=screen:phosphor
// @stage sample smear   when=screen:lcd

const int FRAMES = 12;

// What is left of an earlier frame. It falls as a square, much like an exponential, but it ends.
float left_of(int frame) {
    float age = float(earlier_ages.x + frame * earlier_ages.y);
    float ticks = 60.0 * length;
    float rest = age > ticks ? 0.0 : 1.0 - (age - 1.0) / ticks;
    return rest * rest;
}

vec4 glow_on(ivec2 cell) {
    vec4 own = fetch(cell);
    vec4 brightest = weigh(own);
    for (int frame = 0; frame < FRAMES; frame++) {
        float left = left_of(frame);
        vec4 fading = vec4(mix(tint, vec3(1.0, 1.0, 1.0), left * left), 1.0);
        brightest = max(brightest, strength * left * fading * weigh(fetch_earlier(cell, frame)));
    }
    return brightest.a > 0.0 ? vec4(unweigh(brightest), brightest.a) : own;
}

vec4 smear(ivec2 cell) {
    vec4 own = fetch(cell);
    vec4 sum = weigh(own);
    float total = 1.0;
    for (int frame = 0; frame < FRAMES; frame++) {
        float weight = strength * left_of(frame);
        sum += weight * weigh(fetch_earlier(cell, frame));
        total += weight;
    }
    return sum.a > 0.0 ? vec4(unweigh(sum), sum.a / total) : own;
}
