// Our own host: GLSL ES 3.00.

#include "plan/pass_code.hpp"

namespace afterglow {
namespace {

constexpr std::string_view plain_cell = "    o_color = shade(ivec2(v_place));";

// Each fragment of a tiled pass works within its own frame, as if that were the whole picture.
constexpr std::string_view tiled_cell = R"(    g_tile = ivec2(v_place) / u_tile_size;
    o_color = shade(ivec2(v_place) - g_tile * u_tile_size);)";

// It adds 0. NVIDIA's driver crashes on a shader that reads a texel and still gives one colour, as
// one that looks for clear pixels does once it knows of none.
constexpr std::string_view never_constant = "    o_color.a += clamp(-v_place.x, 0.0, 1.0);";

std::string declaration(std::string_view type, std::string_view name, const Baked& baked) {
    const auto constant = std::ranges::find(baked.constants, name, &Uniform::name);
    return constant == baked.constants.end() ? concat("uniform ", type, ' ', name, ';')
                                             : constant->as_constant();
}

void add_texture(ShaderText& shader, const TextureSlot& texture, bool tiled, const Baked& baked) {
    const auto add = [&](std::string_view lines) {
        shader.add(replace_all(lines, "@", texture.name));
    };
    add(texture.cube ? "uniform highp sampler3D @_texture;" : "uniform highp sampler2D @_texture;");
    add(declaration("ivec2", texture.name + "_size", baked));
    if (!texture.reads_texels) return;
    const std::string place = texture.cube ? "ivec3" : "ivec2";
    std::string texel =
        concat("texelFetch(@_texture, ",
               tiled && texture.holds_frames() ? "g_tile * @_size + " : "", "at, 0)");
    if (std::ranges::count(baked.opaque, texture.name) > 0)
        texel = concat("vec4(", texel, ".rgb, 1.0)");
    add(concat("vec4 @_within(", place, " at) {\n    return ", texel, ";\n}"));
    add(concat("vec4 @_at(", place, " at) {\n    return @_within(max(min(at, @_size",
               texture.cube ? ".x" : "", " - 1), 0));\n}"));
}

}  // namespace

ShaderText glsl_es_shader(const PassCode& code, bool tiled, const Baked& baked) {
    ShaderText shader;
    shader.add("#version 300 es\nprecision highp float;\nprecision highp int;\n");
    if (tiled) shader.add(declaration("ivec2", tile_size_uniform, baked) + "\nivec2 g_tile;");
    for (const UniformSlot& uniform : code.uniforms)
        shader.add(declaration(uniform.type, uniform.name, baked));
    for (const TextureSlot& texture : code.textures) {
        shader.add("");
        add_texture(shader, texture, tiled, baked);
    }
    for (const CodePiece& piece : code.pieces) {
        shader.add("");
        if (piece.origin) {
            shader.add(piece.text, *piece.origin);
        } else {
            shader.add(piece.text);
        }
    }
    shader.add("\nin vec2 v_place;\nout vec4 o_color;\n\nvoid main() {");
    shader.add(tiled ? tiled_cell : plain_cell);
    if (!baked.opaque.empty()) shader.add(never_constant);
    shader.add("}");
    return shader;
}

}  // namespace afterglow
