// @title    Mixing
// @summary  How an effect's result mixes with its input. Every effect has these parameters.
// @category tone
// @about    The blend mode combines the two colours, by the formulas of the W3C's "Compositing and
//           Blending", on stored values. The opacity and the region then say how much of that
//           replaces the input.
//
// @param opacity number 1 0..1
//        How much of the effect shows.
// @param blend choice normal normal|multiply|screen|overlay|soft-light|add|difference|color|luminosity
//        How the effect's colour combines with the one beneath it.
// @param region choice none none|ellipse|box|gradient|brightness|color|picture
//        Where the effect shows. With none, it shows everywhere.
// @param region-x number 0.5 -0.5..1.5 unbounded when=region:ellipse|box|gradient
//        Where its centre lies, from the left edge at 0 to the right edge at 1.
// @param region-y number 0.5 -0.5..1.5 unbounded when=region:ellipse|box|gradient
//        The same from the top to the bottom.
// @param region-width number 0.6 0..3 unbounded when=region:ellipse|box
//        As a share of the picture's width.
// @param region-height number 0.6 0..3 unbounded when=region:ellipse|box
//        As a share of the picture's height.
// @param region-length number 1 0..3 when=region:gradient
//        The share of the picture over which the effect comes in. At 0 it is a wipe's hard edge.
// @param region-angle number 0 -180..180 step=1 when=region:ellipse|box|gradient
//        Turns it clockwise, in degrees. At 0 a gradient rises to the right.
// @param region-low number 0.5 0..1 when=region:brightness
//        The least brightness that is inside.
// @param region-high number 1 0..1 when=region:brightness
//        The greatest brightness that is inside.
// @param region-color color d02828 when=region:color
//        The colour that is inside, in light or in shade. A click on the picture picks it.
// @param region-tolerance number 0.3 0..1 when=region:color
//        How far from that colour the region reaches.
// @param region-picture picture worn worn|sample when=region:picture
//        It is stretched over the picture. White is inside, and black or clear is outside.
// @param region-feather number 0 0..1 unless=region:none|gradient
//        How soft the edge is.
// @param region-dither flag 0 when=region:ellipse|box|gradient|picture
//        Draws a soft edge as a pattern, which adds no colours.
// @param region-invert flag 0 unless=region:none
//        Exchanges inside and outside.
//
// @stage point mix_by_color when=region:none|brightness|color
// @stage point mix_by_shape when=region:ellipse|box|gradient
// @stage point mix_by_picture when=region:picture

// The planner gives these stages one more argument than an effect's get: `under`, the effect's input.

const float HAIR = 0.0001;        // the width of a hard edge
const int BLUR_TAPS = 48;
const float GOLDEN_TURN = 0.381966;

// `color` at the brightness of `other`. What would clip is drawn towards grey instead.
vec3 as_bright_as(vec3 color, vec3 other) {
    vec3 weights = vec3(0.3, 0.59, 0.11);
    float y = dot(other, weights);
    vec3 apart = color - dot(color, weights);
    float below = max(-min(apart.r, min(apart.g, apart.b)), HAIR);
    float above = max(max(apart.r, max(apart.g, apart.b)), HAIR);
    return y + apart * min(1.0, min(y / below, (1.0 - y) / above));
}

vec3 soft_light(vec3 under, vec3 over) {
    vec3 lifted = mix(((16.0 * under - 12.0) * under + 4.0) * under, sqrt(under), step(0.25, under));
    return under + (2.0 * over - 1.0) * mix(under * (1.0 - under), lifted - under, step(0.5, over));
}

vec3 blended(vec3 under, vec3 over) {
    if (blend == BLEND_MULTIPLY) return under * over;
    if (blend == BLEND_SCREEN) return under + over - under * over;
    if (blend == BLEND_OVERLAY) {
        return mix(2.0 * under * over, 1.0 - 2.0 * (1.0 - under) * (1.0 - over), step(0.5, under));
    }
    if (blend == BLEND_SOFT_LIGHT) return soft_light(under, over);
    if (blend == BLEND_ADD) return min(under + over, 1.0);
    if (blend == BLEND_DIFFERENCE) return abs(under - over);
    if (blend == BLEND_COLOR) return as_bright_as(over, under);
    if (blend == BLEND_LUMINOSITY) return as_bright_as(under, over);
    return over;
}

// `inside` is how much of the cell the region covers. Where the input is clear, there is nothing to
// blend with.
vec4 mixed(vec4 under, vec4 over, float inside) {
    float share = opacity * (region != REGION_NONE && region_invert ? 1.0 - inside : inside);
    float alpha = mix(under.a, over.a, share);
    vec3 color = mix(over.rgb, blended(under.rgb, over.rgb), under.a);
    return vec4(mix(under.rgb, color, alpha > 0.0 ? share * over.a / alpha : share), alpha);
}

// 1 where `depth` is positive and 0 where it is negative, softened for `reach` to each side.
float edge(float depth, float reach) {
    return smoothstep(-reach - 2.0 * HAIR, reach - HAIR, depth);
}

// Oklab, with the hue made nearly independent of how much light falls on the colour.
vec3 paint_of(vec3 color) {
    vec3 lab = to_oklab(color);
    return vec3(0.45 * lab.x, 2.0 * lab.yz / (lab.x + 0.15));
}

vec4 mix_by_color(vec4 under, vec4 over, ivec2 cell) {
    float inside = 1.0;
    if (region == REGION_BRIGHTNESS) {
        // The feather lies outside the band, so black and white can be wholly inside it.
        float reach = 0.25 * region_feather;
        float y = luma(under.rgb);
        inside = edge(min(y - region_low, region_high - y) + reach, reach);
    }
    if (region == REGION_COLOR) {
        float reach = 0.25 * region_feather;
        float apart = distance(paint_of(under.rgb), paint_of(region_color));
        inside = edge(0.7 * region_tolerance - apart + reach, reach);
    }
    return mixed(under, over, inside);
}

float patterned(float inside, ivec2 cell) {
    return region_dither ? step(bayer(cell, 3), inside) : inside;
}

vec4 mix_by_shape(vec4 under, vec4 over, ivec2 cell) {
    // The cell's place from the centre, along the shape's own axes, in cells.
    vec2 size = vec2(grid);
    vec2 axis = heading(region_angle / 360.0);
    vec2 away = vec2(cell) + 0.5 - vec2(region_x, region_y) * size;
    vec2 place = vec2(dot(away, axis), dot(away, vec2(-axis.y, axis.x)));
    vec2 radius = max(0.5 * vec2(region_width, region_height) * size, HAIR);

    float inside = edge(1.0 - length(place / radius), region_feather);
    if (region == REGION_BOX) {
        vec2 depth = radius - abs(place) - 0.01;
        float reach = region_feather * min(radius.x, radius.y);
        inside = edge(depth.x, reach) * edge(depth.y, reach);
    }
    if (region == REGION_GRADIENT) {
        inside = clamp(0.5 + (place.x + 0.001) / max(region_length * dot(abs(axis), size), HAIR), 0.0, 1.0);
    }
    return mixed(under, over, patterned(inside, cell));
}

float mask_at(vec2 place) {
    vec4 mask = region_picture_at(ivec2(floor(place * vec2(region_picture_size) / vec2(grid) + HAIR)));
    return luma(mask.rgb) * mask.a;
}

vec4 mix_by_picture(vec4 under, vec4 over, ivec2 cell) {
    // To feather it, the picture is read along a spiral that fills a disc evenly.
    int taps = region_feather > 0.0 ? BLUR_TAPS : 1;
    float reach = 0.1 * region_feather * float(min(grid.x, grid.y));
    float sum = 0.0;
    for (int i = 0; i < taps; i++) {
        vec2 away = reach * sqrt(float(i) / float(BLUR_TAPS)) * heading(GOLDEN_TURN * float(i));
        sum += mask_at(vec2(cell) + 0.5 + away);
    }
    return mixed(under, over, patterned(sum / float(taps), cell));
}
