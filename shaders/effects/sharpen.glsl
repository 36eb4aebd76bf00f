// @title    Sharpen
// @summary  Makes edges and fine detail stand out.
// @also     unsharp mask, clarity
// @category tone
// @about    The darkroom's unsharp mask: whatever a blur would take away is detail, so each cell is
//           pushed away from the mean of its neighbours. Put it before a palette, and small
//           features survive the loss of colours.
//
// @param amount number 1 0..5
//        How much of the detail is added again.
// @param radius int 0 0..32
//        How far away the neighbours are, in cells. At 0 it suits the picture's size.
//
// @example amount:2.5
// @keeping rests
// @stage sample unsharp

vec4 unsharp(ivec2 cell) {
    int reach = radius > 0 ? radius : 1 + shorter_side() / 800;
    vec4 sum = vec4(0.0, 0.0, 0.0, 0.0);
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            float weight = float((2 - abs(x)) * (2 - abs(y)));  // 1 2 1 each way
            sum += weight * weigh(fetch(cell + reach * ivec2(x, y)));
        }
    }
    vec4 own = fetch(cell);
    return vec4(own.rgb + amount * (own.rgb - unweigh(sum)), own.a);
}
