#include "port/shader.hpp"

#include <algorithm>
#include <cmath>

#include "effect/param_glsl.hpp"
#include "port/template.hpp"

namespace afterglow::port {
namespace {

std::string uniform_line(std::string_view type, std::string_view name, Dialect dialect) {
    if (dialect != Dialect::hlsl) return concat("uniform ", type, ' ', name, ';');
    if (type != "ivec2") return concat(type, ' ', name, ';');
    // A Unity material can set no vector of integers.
    return concat("vec2 _", name, "; static ivec2 ", name, " = ivec2(_", name, ");");
}

std::string uniform_line(const Uniform& uniform, Dialect dialect) {
    return uniform.is_constant() ? uniform.as_constant()
                                 : uniform_line(uniform.type, uniform.name, dialect);
}

std::string param_lines(const Uniform& uniform, const Param& param, const Value& value,
                        Dialect dialect) {
    const std::string lines = concat("// ", param.help, '\n', uniform_line(uniform, dialect));
    if (uniform.is_constant()) return lines + '\n';
    return dialect == Dialect::godot ? godot_uniform(uniform.name, param, value)
                                     : concat(lines, "  // ", format_value(value), '\n');
}

std::string uniform_lines(const ShaderPass& shader, Dialect dialect) {
    std::string params;
    std::string constants;
    std::string others;
    for (size_t i = 0; i < shader.uniforms.size(); ++i) {
        const Uniform& uniform = shader.uniforms[i];
        if (i < shader.code.uniforms.size() && shader.code.uniforms[i].param) {
            const size_t param = *shader.code.uniforms[i].param;
            const Settings& settings = shader.pass.steps[shader.code.uniforms[i].step].settings;
            params += param_lines(uniform, settings.definition->params[param],
                                  settings.values[param], dialect);
        } else {
            (uniform.is_constant() ? constants : others) += uniform_line(uniform, dialect) + '\n';
        }
    }
    return concat(params, params.empty() ? "" : "\n", constants, constants.empty() ? "" : "\n",
                  others.empty() ? "" : concat("// Set by the script.\n", others, '\n'));
}

/// Unity's textures have their bottom row first, on every platform.
Sampling sampling_of(Dialect dialect) {
    if (dialect == Dialect::hlsl) {
        return {"Texture2D<float4> @_texture;\n",
                "@_texture.Load(ivec3(inside.x, # - 1 - inside.y, 0))"};
    }
    return {concat(dialect == Dialect::godot
                       ? "uniform sampler2D @_texture : filter_linear, repeat_disable;\n"
                       : "uniform highp sampler2D @_texture;\n"),
            "texelFetch(@_texture, inside, 0)"};
}

}  // namespace

std::string shader_literal(const Param& param, const Value& value) {
    if (const auto* color = std::get_if<Color>(&value)) {
        const auto unit = [](int level) {
            return real_literal(std::round(level * 1e4 / 255) / 1e4);
        };
        return concat("vec3(", unit(color->r), ", ", unit(color->g), ", ", unit(color->b), ')');
    }
    if (param.type == Type::flag) return value == Value(1.0) ? "true" : "false";
    const double number = std::get<double>(value);
    return param.type == Type::number ? real_literal(number) : concat(number);
}

std::string godot_uniform(std::string_view name, const Param& param, const Value& value) {
    const std::string hint = param.is_numeric()
                                 ? concat(" : hint_range(", shader_literal(param, param.min), ", ",
                                          shader_literal(param, param.max), ')')
                                 : "";
    return concat("// ", param.help, "\nuniform ", glsl_type(param.type), ' ', name, hint, " = ",
                  shader_literal(param, value), ";\n");
}

std::string texture_read(const TextureSlot& texture, const std::optional<Sampling>& sampling) {
    if (!texture.reads_texels) return "";
    const char* const inside =
        texture.cube ? "    // The cube's slices lie one below the other.\n"
                       "    ivec3 node = clamp(at, 0, @_size.x - 1);\n"
                       "    ivec2 inside = ivec2(node.x, node.z * @_size.x + node.y);\n"
                     : "    ivec2 inside = clamp(at, ivec2(0, 0), @_size - 1);\n";
    const std::string text =
        concat("\nvec4 @_at(", texture.cube ? "ivec3" : "ivec2", " at) {\n", sampling ? inside : "",
               "    return ", sampling ? sampling->texel : "vec4(0.0, 0.0, 0.0, 0.0)", ";\n}\n");
    return replace_all(replace_all(text, "#", texture.cube ? "@_size.x * @_size.x" : "@_size.y"),
                       "@", texture.name);
}

std::string pieces_of(const PassCode& code) {
    std::string text;
    bool after_constant = false;
    for (const CodePiece& piece : code.pieces) {
        const bool constant = piece.text.starts_with("const ");
        if (std::exchange(after_constant, constant) && constant) text.pop_back();
        text += piece.text + "\n\n";
    }
    return text;
}

std::string shader_body(const ShaderPass& shader, Dialect dialect) {
    std::string text = uniform_lines(shader, dialect);
    for (const TextureSlot& texture : shader.code.textures) {
        const auto sampling =
            shader.binding(texture) ? std::optional(sampling_of(dialect)) : std::nullopt;
        text += concat(replace_all(sampling ? sampling->sampler : "// This look leaves @ empty.\n",
                                   "@", texture.name),
                       texture_read(texture, sampling), '\n');
    }
    return translate(trim(text + pieces_of(shader.code)), dialect);
}

std::string edge_body(Dialect dialect) {
    const Sampling sampling = sampling_of(dialect);
    std::string text = "// Set by the script.\n";
    for (const auto& [type, names] :
         {std::pair("vec2", "place_scale place_shift"),
          std::pair("int", "gives alpha_kind is_light"), std::pair("ivec2", "source_size")}) {
        for (const std::string_view name : words(names))
            text += uniform_line(type, name, dialect) + '\n';
    }
    return translate(trim(concat(text, replace_all(sampling.sampler, "@", "source"),
                                 texture_read({.name = "source", .reads_texels = true}, sampling),
                                 '\n', fill("edge.glsl"))),
                     dialect);
}

}  // namespace afterglow::port
