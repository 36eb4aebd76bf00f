// What the effects share that happen once and die away.

// How far a hit has run, from 0 to 1, where it is over. One lands at `start`, a share of the loop, and
// `count` times in each loop. A game or a keyframe makes another by moving `progress` from 0 to 1.
float hit_age(float progress, int count, float start, float seconds) {
    if (count == 0) return progress;
    float since = fract((time / loop_length - start) * float(count) + 0.0001) * loop_length / float(count);
    return min(progress, since / seconds);
}
