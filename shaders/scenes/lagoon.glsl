// @title    Lagoon
// @summary  An island in a rippling sea, with your picture on its billboard. Drag to orbit.
// @also     3D, water, ocean, beach
// @about    The world is drawn three times: from a camera mirrored in the water, then only what
//           lies under the surface, then as you see it. The sea looks up the first two at its own
//           place on the screen, shifted by two scrolling normal maps, and blends them by the
//           angle of view.
//
// @param picture picture opened opened|none
//        What stands on the billboard.
// @param daylight number 0.5 0..1
//        From night, through sunset, to a clear morning.
// @param wave number 0.04 0..1 step=0.005 log
//        How far the broad waves bend what you see.
// @param ripple number 0.008 0..0.1 step=0.001
//        How far the fine ripples do.
// @param wind number 0.25 -2..2 step=0.05
//        Tiles of broad waves that pass in a second.
// @param shininess number 300 1..2000 step=1 log
//        How small and sharp the sun's glints are.
// @param foam number 1 0..1
//        How white the surf is.
// @param tide number 0 0..24 step=0.1
//        How far the sea has risen.
// @param yaw number 0 -180..180 step=1
//        Where the camera stands around the island, in degrees.
// @param tilt number 7 0..89 step=1
//        How steeply it looks down, in degrees.
// @param distance number 185 90..500 step=1 log
//        How far away it is.
// @param sway number 2 0..30 step=0.5
//        How far it drifts to each side, in degrees.
// @param orbit number 0 -90..90 step=1
//        Degrees that it circles in a second.
// @param antialias flag 1
//        Smooths the edges.
// @param show choice scene scene|reflection|refraction
//        The finished scene, or one of the two pictures that the water reads.

const float TURN = 6.2831853;

uniform float u_beat;  // the swing of leaves, wings and tails, in turns
uniform vec3 u_deep;   // the colour of deep water
uniform vec2 u_pass;   // x is 1 in the reflection pass, and y in the refraction pass
uniform vec2 u_fit;    // the share of the billboard that the picture fills
uniform vec2 u_pixel;  // one pixel, as a share of the picture
uniform mat3 u_rays;   // from a pixel to the direction in which it looks
uniform sampler2D u_reflection;
uniform sampler2D u_refraction;
uniform sampler2D u_broad;
uniform sampler2D u_fine;

varying vec4 v_color;
varying vec3 v_world;
varying vec2 v_uv;

// ---- Light

vec3 by_daylight(vec3 night, vec3 sunset, vec3 morning) {
    return mix(mix(night, sunset, min(2.0 * daylight, 1.0)), morning, max(2.0 * daylight - 1.0, 0.0));
}

// At night it is the moon.
vec3 sun_direction() {
    return normalize(by_daylight(vec3(-0.4, 0.14, -1.0), vec3(-0.4, 0.075, -1.0), vec3(-0.4, 0.6, -1.0)));
}

vec3 sky_color(vec3 direction) {
    vec3 horizon = by_daylight(vec3(0.16, 0.17, 0.40), vec3(1.00, 0.74, 0.38), vec3(0.80, 0.95, 1.00));
    vec3 low = by_daylight(vec3(0.09, 0.11, 0.32), vec3(1.00, 0.47, 0.50), vec3(0.50, 0.82, 1.00));
    vec3 middle = by_daylight(vec3(0.05, 0.07, 0.22), vec3(0.42, 0.42, 0.82), vec3(0.25, 0.62, 0.98));
    vec3 high = by_daylight(vec3(0.02, 0.04, 0.14), vec3(0.08, 0.56, 0.80), vec3(0.10, 0.45, 0.90));
    // The warm bands climb higher towards the sun.
    float up = direction.y * (1.95 - 0.6 * dot(direction, sun_direction()));
    vec3 color = mix(horizon, low, smoothstep(0.0, 0.15, up));
    color = mix(color, middle, smoothstep(0.09, 0.32, up));
    return mix(color, high, smoothstep(0.26, 0.48, up));
}

// ---- The island, the boat, birds and fish: lit at their vertices

// Water swallows red first, and in the end everything. Alpha keeps the depth, for the surf.
vec4 under_water(vec3 color, float depth) {
    vec3 tinted = color * mix(vec3(1.0), vec3(0.2, 1.05, 1.15), smoothstep(-0.5, 3.5, depth));
    return vec4(mix(tinted, u_deep, smoothstep(2.0, 11.0, depth)), 0.25 + depth / 8.0);
}

vec4 land_vertex() {
    vec4 world = u_model * vec4(a_position + a_sway * sin(TURN * u_beat + 0.06 * a_position.x), 1.0);
    vec3 normal = normalize(mat3(u_model) * a_normal);

    // The key light stands further round than the sun, or the island would be a silhouette.
    const vec3 KEY = vec3(-0.66, 0.46, 0.6);
    vec3 key = by_daylight(vec3(0.16, 0.24, 0.36), vec3(0.80, 0.56, 0.24), vec3(0.58, 0.52, 0.36));
    vec3 shade = by_daylight(vec3(0.15, 0.18, 0.36), vec3(0.50, 0.48, 0.70), vec3(0.58, 0.66, 0.80));
    vec3 lit = shade * (0.92 + 0.16 * normal.y) + key * max(dot(normal, KEY), 0.0);
    vec3 color = a_color.rgb * mix(lit, vec3(1.0), a_color.a * (a_color.a < 1.0 ? min(0.2 + 2.0 * daylight, 1.0) : 1.0));

    // Strong colours hold out longer than sand.
    float pale = min(a_color.r, min(a_color.g, a_color.b)) > 0.4 ? 1.0 : 0.3;
    vec4 sunk = vec4(under_water(color * 1.15, -world.y * pale).rgb, under_water(color, -world.y).a);
    v_color = mix(vec4(color, 1.0), sunk, u_pass.y);
    return u_camera * world;
}

vec4 land_fragment() {
    return v_color;
}

// ---- The billboard's picture

vec4 poster_vertex() {
    v_uv = (a_uv - 0.5) / u_fit + 0.5;
    v_world = a_position - vec3(0.0, tide, 0.0);
    return u_camera * vec4(v_world, 1.0);
}

vec4 poster_fragment() {
    const vec3 BOARD = vec3(0.13, 0.11, 0.22);
    // The picture has no mipmaps, so four taps are spread over the pixel.
    vec2 across = (3.0 * dFdx(v_uv) + dFdy(v_uv)) / 8.0;
    vec2 down = (3.0 * dFdy(v_uv) - dFdx(v_uv)) / 8.0;
    vec3 sum = vec3(0.0);
    for (int tap = 0; tap < 4; tap++) {
        vec4 texel = filtered(picture, v_uv + (tap < 2 ? across : down) * (tap % 2 == 0 ? 1.0 : -1.0));
        sum += mix(BOARD, texel.rgb, texel.a);
    }
    vec3 color = v_uv == clamp(v_uv, 0.0, 1.0) ? sum / 4.0 : BOARD;
    return mix(vec4(color, 1.0), under_water(color, -0.3 * v_world.y), u_pass.y);
}

// ---- The sky

vec4 sky_vertex() {
    vec3 cloud = mix(by_daylight(vec3(0.10, 0.11, 0.28), vec3(0.80, 0.40, 0.62), vec3(0.66, 0.80, 0.96)),
                     by_daylight(vec3(0.26, 0.30, 0.52), vec3(1.00, 0.88, 0.70), vec3(1.00, 1.00, 1.00)), a_color.g);
    vec3 land = by_daylight(vec3(0.04, 0.06, 0.18), vec3(0.42, 0.27, 0.58), vec3(0.24, 0.52, 0.70));
    vec3 color = mix(mix(sky_color(a_position), cloud, a_color.r), land, a_color.b);
    float star = a_color.a * max(1.0 - 2.5 * daylight, 0.0);
    v_color = vec4(color + star, a_color.r + a_color.b > 0.0 ? 0.0 : 1.0);
    v_world = a_position;
    // It is infinitely far away.
    vec4 place = u_camera * vec4(a_position, 0.0);
    return vec4(place.xy, place.w * 0.999999, place.w);
}

vec4 sky_fragment() {
    const float SUN_RADIUS = 0.036;
    float away = length(normalize(v_world) - sun_direction()) / SUN_RADIUS;
    vec3 glow = by_daylight(vec3(0.25, 0.3, 0.4), vec3(0.8, 0.42, 0.2), vec3(0.5, 0.45, 0.3));
    vec3 color = v_color.rgb + glow / (1.3 + 0.25 * away * away);
    return vec4(mix(color, vec3(1.0, 0.98, 0.86), v_color.a * clamp(16.0 - 16.0 * away, 0.0, 1.0)), 1.0 - u_pass.x);
}

// ---- The sea: one triangle over the whole picture, which the far plane cuts off at the horizon.
// Across a real square of that size, each GPU would interpolate other depths and places.

vec4 sea_vertex() {
    vec3 ray = u_rays * vec3(2.0 * vec2(gl_VertexID >> 1, gl_VertexID & 1) / u_pixel, 1.0);
    float nearness = -ray.y / u_eye.y;
    return u_camera * vec4(u_eye * nearness + ray, nearness);
}

// Where a pixel's ray meets it.
vec2 sea_under(vec2 pixel) {
    vec3 ray = u_rays * vec3(pixel, 1.0);
    return u_eye.xz + ray.xz * u_eye.y / max(-ray.y, 0.00001);
}

vec4 sea_fragment() {
    vec2 point = sea_under(gl_FragCoord.xy);
    vec2 pair = 2.0 * floor(gl_FragCoord.xy / 2.0) + 0.5;
    vec2 corner = sea_under(pair);
    float span = max(length(sea_under(pair + vec2(1.0, 0.0)) - corner), length(sea_under(pair + vec2(0.0, 1.0)) - corner));
    vec3 broad = ripple_normal(filtered_over(u_broad, broad_ripple_place(point, wind * time), span * BROAD_TILES / SEA_WIDTH));
    vec3 fine = ripple_normal(filtered_over(u_fine, fine_ripple_place(point, wind * time), span * FINE_TILES / SEA_WIDTH));
    // Near the horizon a pixel spans countless tiles, so the sea lies calm there.
    float calm = smoothstep(0.6, 1.0, length(point) / SEA_WIDTH);
    broad = mix(broad, vec3(0.0, 0.0, 1.0), calm);
    fine = mix(fine, vec3(0.0, 0.0, 1.0), calm);
    vec3 to_eye = vec3(u_eye.xz - point, u_eye.y);
    vec2 place = gl_FragCoord.xy * u_pixel + ripple_shift(broad, fine, wave, ripple, length(to_eye.xy));
    to_eye = normalize(to_eye);

    vec4 refracted = filtered(u_refraction, place);
    // The sky, marked by an alpha of 0, is brighter than a screen can show.
    vec4 above = filtered(u_reflection, place);
    vec3 mirrored = above.rgb * mix(vec3(1.3, 1.14, 1.2), vec3(1.0), above.a);
    vec3 reflected = sunlit_reflection(mirrored, broad, to_eye, sun_direction().xzy, shininess);
    vec3 color = water_blend(refracted.rgb, reflected, to_eye);

    // Surf lies on top where the water is shallow, in bands that roll up the beach.
    float depth = 8.0 * refracted.a - 2.0;
    float band = abs(fract(0.7 * depth + 0.25 * time + fine.x * 0.3) - 0.5);
    float surf = smoothstep(0.0, 0.08, 0.5 - 0.27 * depth - band);
    return vec4(mix(color, vec3(1.0, 0.97, 0.92) * min(0.35 + 1.3 * daylight, 1.0), 0.85 * foam * surf), 1.0);
}
