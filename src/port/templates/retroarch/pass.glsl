#version 130
// {{title}}. Written by Afterglow.

// {{pragmas}}

#if defined(VERTEX)

uniform mat4 MVPMatrix;
uniform vec2 TextureSize;
uniform vec2 InputSize;
in vec4 VertexCoord;
in vec2 TexCoord;
out vec2 v_place;

// The driver may pad its textures.
void main() {
    gl_Position = MVPMatrix * VertexCoord;
    v_place = TexCoord * TextureSize / InputSize;
}

#elif defined(FRAGMENT)

precision highp float;
precision highp int;

in vec2 v_place;
out vec4 o_color;
uniform int FrameCount;
uniform vec2 OutputSize;
// {{uniforms}}
// {{samplers}}

// {{formulas}}

// {{body}}

void main() {
    prepare();
    // {{draw}}
}

#endif
