#include "port/shader.hpp"

#include <algorithm>
#include <cmath>

#include "port/script.hpp"

namespace afterglow::port {
namespace {

/// A parameter's value as a shader would write it.
std::string shader_literal(const Param& param, const Value& value) {
    if (const auto* color = std::get_if<Color>(&value)) {
        const auto unit = [](int level) {
            return real_literal(std::round(level * 1e4 / 255) / 1e4);
        };
        return concat("vec3(", unit(color->r), ", ", unit(color->g), ", ", unit(color->b), ')');
    }
    const double number = std::get<double>(value);
    return param.type == Type::number ? real_literal(number) : concat(number);
}

std::string uniform_line(std::string_view type, std::string_view name, Dialect dialect) {
    if (dialect != Dialect::hlsl) return concat("uniform ", type, ' ', name, ';');
    if (type != "ivec2") return concat(type, ' ', name, ';');
    // A Unity material can set no vector of integers.
    return concat("vec2 _", name, "; static ivec2 ", name, " = ivec2(_", name, ");");
}

std::string param_lines(const UniformSlot& uniform, const Settings& settings, Dialect dialect) {
    const Param& param = settings.definition->params[*uniform.param];
    const Value& value = settings.values[*uniform.param];
    const std::string help = concat("// ", param.help, '\n');
    if (dialect != Dialect::godot) {
        return concat(help, uniform_line(uniform.type, uniform.name, dialect), "  // ",
                      format_value(value), '\n');
    }
    const std::string hint = param.is_numeric()
                                 ? concat(" : hint_range(", shader_literal(param, param.min), ", ",
                                          shader_literal(param, param.max), ')')
                                 : "";
    return concat(help, "uniform ", uniform.type, ' ', uniform.name, hint, " = ",
                  shader_literal(param, value), ";\n");
}

std::string uniform_lines(const ShaderPass& shader, Dialect dialect) {
    std::string params;
    std::string prelude;
    for (const UniformSlot& uniform : shader.code.uniforms) {
        if (uniform.param) {
            params += param_lines(uniform, shader.pass.steps[uniform.step].settings, dialect);
        } else {
            prelude += uniform_line(uniform.type, uniform.name, dialect) + '\n';
        }
    }
    return concat(params, params.empty() ? "" : "\n",
                  prelude.empty() ? "" : concat("// Set by the script.\n", prelude, '\n'));
}

/// In these, @ is the texture's name.
struct Sampling {
    std::string_view sampler;
    std::string_view texel;       ///< of the ivec2 `inside`
    std::string_view cube_texel;  ///< of the ivec3 `inside`
    std::string_view smooth;      ///< of the vec2 `at`
};

Sampling sampling_of(Dialect dialect) {
    if (dialect == Dialect::hlsl) {
        // Unity's textures have their bottom row first, on every platform.
        return {
            "Texture2D<float4> @_texture;",
            "@_texture.Load(ivec3(inside.x, @_size.y - 1 - inside.y, 0))",
            "@_texture.Load(ivec3(inside.x, (@_size.x - inside.z) * @_size.x - 1 - inside.y, 0))",
            "@_texture.SampleLevel(sampler_linear_clamp, "
            "vec2(at.x, float(@_size.y) - at.y) / vec2(@_size), 0.0)"};
    }
    return {dialect == Dialect::godot
                ? "uniform sampler2D @_texture : filter_linear, repeat_disable;"
                : "uniform highp sampler2D @_texture;",
            "texelFetch(@_texture, inside, 0)",
            "texelFetch(@_texture, ivec2(inside.x, inside.z * @_size.x + inside.y), 0)",
            "textureLod(@_texture, at / vec2(@_size), 0.0)"};
}

std::string texture_lines(const TextureSlot& texture, bool blank, Dialect dialect) {
    const Sampling sampling = sampling_of(dialect);
    std::string text = blank ? "// This look leaves @ empty." : std::string(sampling.sampler);
    text += concat('\n', uniform_line("ivec2", "@_size", dialect), '\n');
    const auto add = [&](std::string_view head, std::string_view inside, std::string_view result) {
        text += concat("\nvec4 @_", head, " {\n", blank ? "" : inside, "    return ",
                       blank ? "vec4(0.0, 0.0, 0.0, 0.0)" : result, ";\n}\n");
    };
    if (texture.reads_texels && texture.cube) {
        add("at(ivec3 at)",
            "    // The cube's slices lie one below the other.\n"
            "    ivec3 inside = clamp(at, 0, @_size.x - 1);\n",
            sampling.cube_texel);
    } else if (texture.reads_texels) {
        add("at(ivec2 at)", "    ivec2 inside = clamp(at, ivec2(0, 0), @_size - 1);\n",
            sampling.texel);
    }
    if (texture.reads_smooth) add("smooth(vec2 at)", "", sampling.smooth);
    return replace_all(text, "@", texture.name);
}

}  // namespace

std::string shader_body(const ShaderPass& shader, Dialect dialect) {
    std::string text = uniform_lines(shader, dialect);
    for (const TextureSlot& texture : shader.code.textures) {
        const bool blank = std::ranges::count(shader.blanks, texture.name) > 0;
        text += texture_lines(texture, blank, dialect) + '\n';
    }
    bool after_constant = false;
    for (const CodePiece& piece : shader.code.pieces) {
        const bool constant = piece.text.starts_with("const ");
        if (std::exchange(after_constant, constant) && constant) text.pop_back();
        text += piece.text + "\n\n";
    }
    return translate(trim(text), dialect);
}

}  // namespace afterglow::port
