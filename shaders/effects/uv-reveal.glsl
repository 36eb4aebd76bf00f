// @title    UV reveal
// @summary  A hidden layer glows under a lamp of the right colour. Drag the lamp.
// @also     ultraviolet, black light, torch, flashlight
// @category world
// @about    As in a banknote checker. The lamp lights the picture in the usual way, and also adds a
//           second, hidden picture, but only if the lamp's colour points the same way as the key
//           colour. A mask says where it may glow, and a scrolling flame makes it flicker.
//
// @param x number 0.5 0..1
//        Where the lamp is, across the picture.
// @param y number 0.5 0..1
//        Where the lamp is, down the picture.
// @param radius number 0.35 0..2
//        How far it reaches, in picture heights.
// @param light choice point point|spot|directional
//        The kind of lamp. A directional light reveals nothing.
// @param lamp color 7f00ff
//        The lamp's colour.
// @param key color 7f00ff
//        The colour that makes the hidden layer glow.
// @param threshold number 0.01 0..0.05 step=0.001
//        How far the lamp's colour may be from the key.
// @param intensity number 1 0..4
//        How bright the lamp is.
// @param highlight number 0.56 0..2
//        How brightly the hidden layer glows.
// @param pulse number 1.5707963 0..20
//        How fast the glow throbs, in radians a second.
// @param speed number 1 0..1
//        Tiles of flame that pass in a second.
// @param ambient number 0.35 0..1
//        The white light that falls everywhere.
// @param hidden picture secret-marks secret-marks|opened|none
//        What the lamp reveals.
// @param hidden-tiling number 1 0.1..32 log
//        How many times it fits across and down.
// @param hidden-offset-x number 0 -1..1
//        Shifts it to the left, in its own widths.
// @param hidden-offset-y number 0 -1..1
//        Shifts it up, in its own heights.
// @param mask picture worn worn|none
//        Where it may glow: not at all under black.
// @param mask-tiling number 1 0.1..32 log unless=mask:none
//        How many times the mask fits across and down.
// @param mask-offset-x number 0 -1..1 unless=mask:none
//        Shifts the mask to the left, in its own widths.
// @param mask-offset-y number 0 -1..1 unless=mask:none
//        Shifts the mask up, in its own heights.
// @param flame picture flames flames|none
//        Scrolls across the glow and makes it flicker.
// @param flame-tiling number 1 0.1..32 log unless=flame:none
//        How many times the flame fits across and down.
// @param flame-offset-x number 0 -1..1 unless=flame:none
//        Shifts the flame to the left, in its own widths.
// @param flame-offset-y number 0 -1..1 unless=flame:none
//        Shifts the flame up, in its own heights.
//
// @example radius:0.6,highlight:1.6
// @handle x y
// @moves pulse speed
// @stage point reveal

// The texel of a repeating picture that lies at `uv`.
vec2 tiled(vec2 uv, float tiling, vec2 shift, ivec2 size) {
    return fract(uv * tiling + shift) * vec2(size);
}

float attenuation(vec2 uv) {
    float reaches = length((uv - vec2(x, y)) * vec2(grid)) / float(grid.y) / max(radius, 0.000001);
    if (light == LIGHT_POINT) return lamp_falloff(reaches);
    return light == LIGHT_SPOT ? spot_falloff(reaches) : 1.0;
}

// The hidden layer times its glow. Without a mask or a flame, nothing dims it.
vec3 glowing_ink(vec2 uv) {
    vec3 ink = on_black(hidden_smooth(tiled(uv, hidden_tiling, vec2(hidden_offset_x, hidden_offset_y), hidden_size)));
    if (mask_size.x > 0) {
        ink *= on_black(mask_smooth(tiled(uv, mask_tiling, vec2(mask_offset_x, mask_offset_y), mask_size)));
    }
    if (flame_size.x > 0) {
        vec2 scrolled = vec2(flame_offset_x + fract(speed * time), flame_offset_y);
        ink *= on_black(flame_smooth(tiled(uv, flame_tiling, scrolled, flame_size)));
    }
    return ink * glow_throb(highlight, pulse * time);
}

vec4 reveal(vec4 color, ivec2 cell) {
    vec2 uv = (vec2(cell) + 0.5) / vec2(grid);
    vec3 lit = attenuation(uv) * intensity * lamp;
    bool shows = light != LIGHT_DIRECTIONAL && hues_match(lamp, key, threshold);
    vec3 glowing = glowing_ink(uv) * (shows ? 1.0 : 0.0);
    return vec4(color.rgb * ambient + lamp_adds(color.rgb, glowing, lit), color.a);
}
