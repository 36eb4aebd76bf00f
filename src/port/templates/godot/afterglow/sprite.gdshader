// The look as a material for one sprite. Written by Afterglow.

shader_type canvas_item;

// Turn it off to take over the parameters that move.
uniform bool play_keyframes = true;
// Since the look began. Below 0, it follows the engine's clock.
uniform float sprite_seconds = -1.0;
// {{uniforms}}

varying vec4 sprite_tint;

float sprite_time() {
    return sprite_seconds < 0.0 ? TIME : sprite_seconds;
}

// {{body}}

void vertex() {
    sprite_tint = COLOR;
}

// The look sees one frame of a sheet as its whole picture.
void fragment() {
    vec2 sheet = vec2(textureSize(TEXTURE, 0));
    Sprite sprite_state;
    sprite_state.sprite_corner = ivec2(round(REGION_RECT.xy * sheet));
    sprite_state.sprite_size = ivec2(round(abs(REGION_RECT.zw) * sheet));
    ivec2 cell = clamp(ivec2(UV * sheet) - sprite_state.sprite_corner, ivec2(0), sprite_state.sprite_size - 1);
    COLOR = sprite_color(TEXTURE, sprite_state, cell) * sprite_tint;
}
