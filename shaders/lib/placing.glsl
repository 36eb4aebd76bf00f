// Where a box, such as a logo or a block of words, lies on the picture.

// Its top left cell. An anchor from 1 to 9 runs through the picture's corners, sides and middle
// in reading order. With 0 its centre is at `place`, but it leaves the picture only as `place` does.
ivec2 place_box(ivec2 box, int anchor, vec2 place, float margin) {
    int spot = max(anchor - 1, 0);
    if (anchor > 0) place = 0.5 * vec2(ivec2(spot % 3, spot / 3));
    vec2 spare = vec2(grid - box);
    vec2 gap = min(vec2(percent(margin), percent(margin)), 0.5 * spare);
    vec2 inside = clamp(place, 0.0, 1.0);
    vec2 corner = min(max(inside * vec2(grid) - 0.5 * vec2(box), gap), spare - gap);
    return ivec2(floor(corner + (place - inside) * vec2(grid) + 0.251));
}

// `top` laid over `under`, both with straight alpha.
vec4 laid_over(vec4 top, vec4 under) {
    if (top.a == 0.0) return under;
    vec4 sum = weigh(top) + weigh(under) * (1.0 - top.a);
    return vec4(unweigh(sum), sum.a);
}
