// {{title}}. Written by Afterglow.

shader_type canvas_item;
render_mode blend_disabled, unshaded;

uniform vec2 target_size;

// {{body}}

void fragment() {
    COLOR = shade(ivec2(UV * target_size));
}
