#version 450
// {{title}}. Written by Afterglow.

// {{pragmas}}

layout(std140, set = 0, binding = 0) uniform Given {
    mat4 MVP;
    vec4 OutputSize;
    // {{uniforms}}
    uint FrameCount;
} u_given;

#pragma stage vertex
layout(location = 0) in vec4 Position;
layout(location = 1) in vec2 TexCoord;
layout(location = 0) out vec2 v_place;

void main() {
    gl_Position = u_given.MVP * Position;
    v_place = TexCoord;
}

#pragma stage fragment
layout(location = 0) in vec2 v_place;
layout(location = 0) out vec4 o_color;
// {{samplers}}

// {{formulas}}

// {{body}}

void main() {
    prepare();
    // {{draw}}
}
