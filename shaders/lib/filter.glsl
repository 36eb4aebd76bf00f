// Linear filtering for the scenes. Each GPU rounds its own filter in its own way, and a glint or a
// glow enlarges the difference, so it is written out. A texture's sampler wraps, and must not filter.

vec4 filtered_at(sampler2D picture, vec2 uv, int level) {
    vec2 size = vec2(textureSize(picture, 0) >> level);
    vec2 place = uv * size - 0.5;
    vec2 share = fract(place);
    vec4 at = (floor(place).xyxy + vec4(0.5, 0.5, 1.5, 1.5)) / size.xyxy;
    float lod = float(level);
    return mix(mix(textureLod(picture, at.xy, lod), textureLod(picture, at.zy, lod), share.x),
               mix(textureLod(picture, at.xw, lod), textureLod(picture, at.zw, lod), share.x), share.y);
}

vec4 filtered(sampler2D picture, vec2 uv) {
    return filtered_at(picture, uv, 0);
}

// From the mipmap of a square texture that suits a pixel `span` of its side across.
vec4 filtered_over(sampler2D picture, vec2 uv, float span) {
    float side = float(textureSize(picture, 0).x);
    return filtered_at(picture, uv, int(log2(clamp(span * side, 1.0, side)) + 0.5));
}
