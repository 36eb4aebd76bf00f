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

// Each fragment of a tiled pass works within its own frame, as if that were the whole picture.
constexpr std::string_view tile_variables = "uniform ivec2 u_tile_size;\nivec2 g_tile;";

constexpr std::string_view tiled_main_function = R"(
in vec2 v_place;
out vec4 o_color;

void main() {
    g_tile = ivec2(v_place) / u_tile_size;
    o_color = shade(ivec2(v_place) - g_tile * u_tile_size);
})";

constexpr std::string_view tiled_read = R"(vec4 @_at(ivec2 at) {
    return texelFetch(@_texture, g_tile * @_size + max(min(at, @_size - 1), 0), 0);
})";

void add_texture(ShaderText& shader, const TextureSlot& texture, bool tiled) {
    const auto add = [&](std::string_view lines) {
        shader.add(replace_all(lines, "@", texture.name));
    };
    add(texture.cube ? "uniform highp sampler3D @_texture;" : "uniform highp sampler2D @_texture;");
    add("uniform ivec2 @_size;");
    if (tiled && texture.holds_frames()) return add(tiled_read);
    if (texture.reads_texels && texture.cube) {
        add("vec4 @_at(ivec3 at) {\n"
            "    return texelFetch(@_texture, max(min(at, @_size.x - 1), 0), 0);\n}");
    } else if (texture.reads_texels) {
        add("vec4 @_at(ivec2 at) {\n"
            "    return texelFetch(@_texture, max(min(at, @_size - 1), 0), 0);\n}");
    }
}

}  // namespace

ShaderText glsl_es_shader(const PassCode& code, bool tiled) {
    ShaderText shader;
    shader.add("#version 300 es\nprecision highp float;\nprecision highp int;\n");
    if (tiled) shader.add(tile_variables);
    for (const UniformSlot& uniform : code.uniforms) {
        shader.add(concat("uniform ", uniform.type, ' ', uniform.name, ';'));
    }
    for (const TextureSlot& texture : code.textures) {
        shader.add("");
        add_texture(shader, texture, tiled);
    }
    for (const CodePiece& piece : code.pieces) {
        shader.add("");
        if (piece.origin) {
            shader.add(piece.text, *piece.origin);
        } else {
            shader.add(piece.text);
        }
    }
    shader.add(tiled ? tiled_main_function : main_function);
    return shader;
}

}  // namespace afterglow
