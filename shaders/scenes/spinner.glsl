// @title    Spinner
// @summary  A wave of turning solids before a test card. Drag to orbit.
// @also     3D, cubes, test pattern
// @about    Solid i is turned about the axle by amplitude * sin(2 pi * frequency * t + i * phase).
//           Each only rocks to and fro, but a little ahead of its neighbour, so a wave runs along
//           the chain. The bars, ramps and gratings behind show what an effect does to flat
//           colour, gradients and fine lines.
//
// @param amplitude number 60 0..360 step=1
//        How far a solid turns each way, in degrees.
// @param frequency number 0.5 0..4 step=0.05
//        Swings in a second.
// @param phase number 0.7 -3.15..3.15 step=0.05
//        How far each solid is ahead of the last, in radians.
// @param yaw number 0 -180..180 step=1
//        Where the camera stands around the chain, in degrees.
// @param tilt number 0 -89..89 step=1
//        How steeply it looks down, in degrees.
// @param distance number 33 14..100 step=0.5 log
//        How far away it is.
// @param antialias flag 1
//        Smooths the edges.

uniform vec2 u_size;

varying vec3 v_color;
varying vec3 v_normal;
varying vec3 v_to_eye;

// ---- The solids

vec4 solid_vertex() {
    vec4 world = u_model * vec4(a_position, 1.0);
    v_color = a_color.rgb;
    v_normal = mat3(u_model) * a_normal;
    v_to_eye = u_eye - world.xyz;
    return u_camera * world;
}

vec4 solid_fragment() {
    const vec3 KEY = vec3(-0.48, 0.64, 0.6);
    const vec3 RIM = vec3(0.8, -0.6, 0.0);
    vec3 normal = normalize(v_normal);
    float key = dot(normal, KEY);
    vec3 lit = mix(vec3(0.34, 0.26, 0.5), vec3(1.12), smoothstep(-0.4, 1.0, key));
    float rim = smoothstep(0.5, 1.0, dot(normal, RIM));
    float gloss = pow(max(dot(normal, normalize(KEY + normalize(v_to_eye))), 0.0), 50.0);
    return vec4(v_color * lit + rim * vec3(0.1, 0.16, 0.3) + 0.65 * gloss, 1.0);
}

// ---- The card: one triangle behind everything

vec4 card_vertex() {
    return vec4(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0, 0.9999, 1.0);
}

// White, yellow, cyan, green, magenta, red, blue and black: counting down in green, red and blue.
vec3 color_bar(float across) {
    int bits = 7 - int(across * 8.0);
    return vec3((ivec3(bits) >> ivec3(1, 2, 0)) & 1);
}

vec3 rainbow(float across) {
    return clamp(abs(fract(across + vec3(3.0, 2.0, 1.0) / 3.0) * 6.0 - 3.0) - 1.0, 0.0, 1.0);
}

// A dark stage with a grid and a circle, in lines one pixel wide.
vec3 stage(vec2 pixel) {
    vec2 from_center = pixel - floor(u_size / 2.0) - 0.5;
    float square = max(floor(u_size.y / 18.0), 4.0);
    vec2 inside = mod(from_center + 0.5, square);
    float ruled = step(min(inside.x, inside.y), 1.0);
    float away = length(from_center) / u_size.y;
    float round_line = max(1.0 - abs(away - 0.28) * u_size.y, 0.0);
    vec3 back = mix(vec3(0.17, 0.15, 0.36), vec3(0.04, 0.04, 0.11), smoothstep(0.0, 0.95, away));
    return back * (1.0 + 0.5 * ruled) + 0.3 * round_line;
}

vec4 card_fragment() {
    vec2 pixel = gl_FragCoord.xy;
    vec2 place = pixel / u_size;
    float row = place.y * 36.0;
    // Gratings of lines 1, 2, 3 and 4 pixels wide, and then lying down.
    float band = floor(place.x * 8.0);
    float grating = step(mod((band < 4.0 ? pixel.x : pixel.y) / (mod(band, 4.0) + 1.0), 2.0), 1.0);

    vec3 color = stage(pixel);
    color = row < 7.0 ? rainbow(place.x) : color;
    color = row < 5.0 ? color_bar(place.x) : color;
    color = row > 29.0 ? vec3(grating) : color;
    color = row > 30.0 ? vec3(floor(place.x * 16.0) / 15.0) : color;
    color = row > 33.0 ? vec3(floor(place.x * 256.0) / 255.0) : color;
    return vec4(color, 1.0);
}
