// @title    Garden
// @summary  A pixel-art level seen from above. Click to send the gardener there.
// @also     2D, RPG, tiles, sprites
// @about    Her place is worked out from the time since she set out, and capped at her goal, so she
//           stops exactly on it at any frame rate. The water moves as it did on 8-bit machines:
//           no pixel goes anywhere, but each lights up in its turn. The level is 320 by 180 pixels.
//
// @param speed number 50 5..400 step=1 log
//        How fast she walks, in the level's pixels a second.
// @param walk flag 0
//        Sends her on one straight walk. Otherwise she strolls round the fountain.
// @param from-x number 64 0..320 step=1 when=walk:1
//        Where she sets out, from the left.
// @param from-y number 88 0..180 step=1 when=walk:1
//        Where she sets out, from the top.
// @param to-x number 124 0..320 step=1 when=walk:1
//        Where she stops, from the left.
// @param to-y number 94 0..180 step=1 when=walk:1
//        Where she stops, from the top.
// @param start number 0 0..3600 log when=walk:1
//        When she sets out, in seconds.

const vec2 LEVEL_CENTER = vec2(160.0, 90.0);

uniform sampler2D u_art;
uniform vec2 u_view;    // how much of the level is seen
uniform vec4 u_part;    // a sprite's corner and size in the texture
uniform vec4 u_pose;    // its centre in the level, and the way that its top faces
uniform vec4 u_shadow;  // if it has any alpha, the sprite's shape is drawn in this colour

varying vec2 v_texel;

vec4 sprite_vertex() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    v_texel = u_part.xy + corner * u_part.zw;
    vec2 offset = (corner - 0.5) * u_part.zw;
    vec2 right = vec2(-u_pose.w, u_pose.z);
    vec2 place = u_pose.xy + offset.x * right - offset.y * u_pose.zw;
    return vec4(2.0 * (place - LEVEL_CENTER) / u_view, 0.0, 1.0);
}

vec4 sprite_fragment() {
    const vec3 GLEAM = vec3(0.55, 0.89, 0.96);
    const vec3 SPARKLE = vec3(1.0, 0.97, 0.93);
    // The nudge settles the pixels whose centres fall on the edge between two texels.
    vec4 texel = texelFetch(u_art, min(ivec2(v_texel + 0.002), textureSize(u_art, 0) - 1), 0);
    if (texel.a == 0.0) return vec4(0.0);
    if (u_shadow.a > 0.0) return u_shadow;

    // An alpha below 1 is the moment in each second at which a pixel of water lights up.
    float since = texel.a < 1.0 ? fract(fract(time) - texel.a) : 1.0;
    return vec4(since < 0.14 ? SPARKLE : since < 0.36 ? GLEAM : texel.rgb, 1.0);
}
