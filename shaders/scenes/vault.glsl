// @title    Vault
// @summary  An escape room whose secrets glow under a UV lamp. Drag the lamp.
// @also     3D, ultraviolet, black light
// @about    The wall and the banknote each have a second, hidden texture. It is added only where
//           the lamp's light falls, and only if the lamp's colour points the same way as the key
//           colour. A cube of depth maps around the lamp says what lies in shadow.
//
// @param light choice point point|spot|directional
//        The kind of lamp. A directional light reveals nothing.
// @param lamp color 7f00ff
//        The lamp's colour.
// @param key color 7f00ff
//        The colour that makes the marks glow.
// @param threshold number 0.01 0..0.05 step=0.001
//        How far the lamp's colour may be from the key.
// @param intensity number 1 0..4
//        How bright the lamp is.
// @param x number 0.5 0..1
//        Where it hangs, across the picture.
// @param y number 0.5 0..1
//        Where it hangs, down the picture.
// @param reach number 10 3..30 step=0.1 log
//        How far it shines. The banknote is 7 long.
// @param swing number 1.2 0..4 step=0.1
//        How far it swings on its cord.
// @param highlight number 0.56 0..2
//        How brightly the marks glow.
// @param pulse number 1.5707963 0..20
//        How fast the glow throbs, in radians a second.
// @param speed number 1 0..1
//        Tiles of flame that pass in a second.
// @param ambient number 0.35 0..1
//        The white light that falls everywhere.
// @param room number 1 0..2
//        How bright the candle and the moonlight are.
// @param hidden picture secret-marks secret-marks|opened|none
//        What is hidden on the wall.
// @param mask picture worn worn|opened|none
//        Where the marks may glow: not at all under black.
// @param flame picture flames flames|none
//        Scrolls across the marks and makes them flicker.
// @param antialias flag 1
//        Smooths the edges.

const float TURN = 6.2831853;
const vec3 CANDLELIGHT = vec3(1.0, 0.66, 0.26);

uniform vec3 u_lamp;
uniform vec3 u_aim;
uniform vec3 u_candle;
uniform mat4 u_to_light;  // from the world into the shadow cube
uniform float u_is_lamp;  // 1 while the lamp itself is drawn
uniform vec2 u_repeats;   // of the base texture, for each of the hidden one
uniform vec3 u_haze;      // whether a patch is shade, candlelight or lamplight
uniform sampler2D u_base;
uniform highp samplerCubeShadow u_shadows;

varying vec3 v_world;
varying vec3 v_normal;
varying vec4 v_color;
varying vec2 v_uv;
varying vec3 v_in_light;
varying vec2 v_flicker;  // the strength of the glow, and of the candle

// ---- The shadow cube: depth alone

vec4 shadow_vertex() {
    return u_camera * vec4(a_position, 1.0);
}

vec4 shadow_fragment() {
    return vec4(0.0);
}

// 1 where nothing stands between the lamp and a point, which is given in the cube's space.
float unshadowed(vec3 point) {
    const float NEAREST = 0.3;
    const float FARTHEST = 150.0;
    float depth = max(max(abs(point.x), abs(point.y)), abs(point.z));
    return texture(u_shadows, vec4(point, FARTHEST / (FARTHEST - NEAREST) * (1.0 - NEAREST / depth)));
}

// ---- The room

float candle_flicker() {
    return room * (0.94 + 0.04 * sin(TURN * 1.75 * time) + 0.03 * sin(TURN * 4.25 * time));
}

vec4 room_vertex() {
    vec4 world = u_model * vec4(a_position + a_sway * sin(TURN * 1.25 * time), 1.0);
    v_world = world.xyz;
    v_normal = mat3(u_model) * a_normal;
    v_uv = a_uv;
    v_color = a_color;
    if (u_is_lamp * a_color.a == 1.0) v_color.rgb = mix(lamp, vec3(1.0), 0.6) * min(intensity + 0.2, 1.0);
    // Lifted off its surface, so that nothing shadows itself.
    v_in_light = (u_to_light * vec4(v_world + 0.1 * v_normal, 1.0)).xyz;
    bool reveals = light != LIGHT_DIRECTIONAL && hues_match(lamp, key, threshold);
    v_flicker = vec2(reveals ? glow_throb(highlight, pulse * time) : 0.0, candle_flicker());
    return u_camera * world;
}

float falloff(float reaches) {
    return lamp_falloff(reaches) / (1.0 + 2.0 * reaches * reaches);
}

float lamp_attenuation() {
    const float LAMP_POWER = 4.5;  // a bare bulb close by is far brighter than white
    const float SPOT_SINE = 0.48;  // of half the beam's angle
    vec3 away = v_world - u_lamp;
    vec3 ray = light == LIGHT_DIRECTIONAL ? u_aim : normalize(away);
    float facing = LAMP_POWER * smoothstep(-0.1, 0.55, -dot(ray, v_normal));
    if (light == LIGHT_DIRECTIONAL) return 0.25 * facing;
    if (light == LIGHT_POINT) return facing * falloff(length(away) / reach);
    float beam = spot_falloff(length(cross(ray, u_aim)) / SPOT_SINE) * step(0.0, dot(ray, u_aim));
    return facing * beam * falloff(0.7 * length(away) / reach);
}

// The candle, and moonlight through a window on the right.
vec3 room_light() {
    vec3 to_candle = u_candle - v_world;
    float square = dot(to_candle, to_candle);
    float candle = (0.3 + 0.7 * max(dot(to_candle, v_normal) * inversesqrt(square), 0.0)) * 2.1 / (1.0 + 0.085 * square);

    const vec3 TO_MOON = vec3(0.42, 0.62, 0.66);
    float moon = max(dot(TO_MOON, v_normal), 0.0) * (0.16 + 0.84 * smoothstep(2.0, 8.0, v_world.x));
    return CANDLELIGHT * candle * v_flicker.y + vec3(0.6, 0.8, 1.0) * moon * room;
}

vec4 room_color(vec3 surface, vec3 glowing) {
    vec3 base = v_color.rgb * surface;
    vec3 lit = lamp_attenuation() * unshadowed(v_in_light) * intensity * lamp;
    vec3 color = base * (ambient + room_light()) + lamp_adds(base, glowing, lit);
    return vec4(mix(color, base, v_color.a), 1.0);
}

// Most things hide nothing, and are spared three lookups.
vec4 plain_vertex() {
    return room_vertex();
}

vec4 plain_fragment() {
    return room_color(filtered(u_base, v_uv).rgb, vec3(0.0));
}

vec4 marked_vertex() {
    return room_vertex();
}

vec4 marked_fragment() {
    vec3 flicker = on_black(filtered(flame, v_uv + vec2(fract(speed * time), 0.0)));
    vec3 glow = on_black(filtered(mask, v_uv)) * flicker * v_flicker.x;
    return room_color(filtered(u_base, v_uv * u_repeats).rgb, on_black(filtered(hidden, v_uv)) * glow);
}

// ---- Soft round patches, each on one square

vec4 haze_vertex() {
    v_uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec3 light_added = u_haze.y * 0.6 * CANDLELIGHT * candle_flicker() + u_haze.z * (lamp + 0.2) * min(intensity, 1.5);
    v_color = vec4(light_added, 2.6 * u_haze.x);
    return u_camera * vec4(v_uv, 0.0, 1.0);
}

vec4 haze_fragment() {
    float left = max(1.0 - length(v_uv), 0.0);
    return min(v_color * left * left, vec4(1.0, 1.0, 1.0, 0.7));
}
