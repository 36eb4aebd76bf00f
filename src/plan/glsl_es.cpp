// Our own host: GLSL ES 3.00.

#include "plan/pass_code.hpp"

namespace afterglow {
namespace {

constexpr std::string_view main_function = R"(
in vec2 v_place;
out vec4 o_color;

void main() {
    o_color = shade(ivec2(v_place));
})";

void add_texture(ShaderText& shader, const TextureSlot& texture) {
    const auto add = [&](std::string_view lines) {
        shader.add(replace_all(lines, "@", texture.name));
    };
    add(texture.cube ? "uniform highp sampler3D @_texture;" : "uniform highp sampler2D @_texture;");
    add("uniform ivec2 @_size;");
    if (texture.reads_texels && texture.cube) {
        add("vec4 @_at(ivec3 at) {\n"
            "    return texelFetch(@_texture, max(min(at, @_size.x - 1), 0), 0);\n}");
    } else if (texture.reads_texels) {
        add("vec4 @_at(ivec2 at) {\n"
            "    return texelFetch(@_texture, max(min(at, @_size - 1), 0), 0);\n}");
    }
    if (texture.reads_smooth) {
        add("vec4 @_smooth(vec2 at) {\n"
            "    return textureLod(@_texture, at / vec2(max(@_size, 1)), 0.0);\n}");
    }
}

}  // namespace

ShaderText glsl_es_shader(const PassCode& code) {
    ShaderText shader;
    shader.add("#version 300 es\nprecision highp float;\nprecision highp int;\n");
    for (const UniformSlot& uniform : code.uniforms) {
        shader.add(concat("uniform ", uniform.type, ' ', uniform.name, ';'));
    }
    for (const TextureSlot& texture : code.textures) {
        shader.add("");
        add_texture(shader, texture);
    }
    for (const CodePiece& piece : code.pieces) {
        shader.add("");
        if (piece.origin) {
            shader.add(piece.text, *piece.origin);
        } else {
            shader.add(piece.text);
        }
    }
    shader.add(main_function);
    return shader;
}

}  // namespace afterglow
