// Angles. GLSL lets sin() and cos() be wrong in the fourth decimal, which is enough to shift a
// pattern by whole cells across a picture, and differently on each GPU.

// The cosine and sine of an angle given in whole turns, by their Taylor series.
vec2 heading(float turns) {
    float quarters = floor(4.0 * turns + 0.5);
    float a = 6.2831853 * (turns - 0.25 * quarters);
    float b = a * a;
    vec2 near = vec2(1.0 - b / 2.0 * (1.0 - b / 12.0 * (1.0 - b / 30.0 * (1.0 - b / 56.0))),
                     a * (1.0 - b / 6.0 * (1.0 - b / 20.0 * (1.0 - b / 42.0 * (1.0 - b / 72.0)))));
    int quarter = int(quarters - 4.0 * floor(0.25 * quarters));
    return (quarter == 1 || quarter == 3 ? vec2(-near.y, near.x) : near) * (quarter < 2 ? 1.0 : -1.0);
}
