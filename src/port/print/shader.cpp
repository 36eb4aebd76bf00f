#include "port/print/shader.hpp"

#include "effect/param_glsl.hpp"
#include "port/files/template.hpp"

namespace afterglow::port {
namespace {

std::string uniform_line(std::string_view type, std::string_view name, const Dialect& dialect) {
    return dialect.uniform ? dialect.uniform(type, name) : concat("uniform ", type, ' ', name, ';');
}

std::string uniform_line(const Uniform& uniform, const Dialect& dialect) {
    return uniform.is_constant() ? uniform.as_constant()
                                 : uniform_line(uniform.type, uniform.name, dialect);
}

std::string param_lines(const Uniform& uniform, const Param& param, const Value& value,
                        const Dialect& dialect) {
    const std::string lines = concat("// ", param.help, '\n', uniform_line(uniform, dialect));
    if (uniform.is_constant()) return lines + '\n';
    return dialect.parameter ? dialect.parameter(uniform.name, param, value)
                             : concat(lines, "  // ", format_value(value), '\n');
}

std::string uniform_lines(const ShaderPass& shader, const Dialect& dialect) {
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

}  // namespace

std::string translate(std::string_view glsl, const Dialect& dialect) {
    Words code(glsl);
    if (dialect.translate) dialect.translate(code);
    return code.written();
}

std::string texture_read(const TextureSlot& texture, std::string_view texel) {
    if (!texture.reads_texels) return "";
    const char* const inside =
        texture.cube ? "    // The cube's slices lie one below the other.\n"
                       "    ivec3 node = clamp(at, 0, @_size.x - 1);\n"
                       "    ivec2 inside = ivec2(node.x, node.z * @_size.x + node.y);\n"
                     : "    ivec2 inside = clamp(at, ivec2(0, 0), @_size - 1);\n";
    const std::string text = concat("\nvec4 @_at(", texture.cube ? "ivec3" : "ivec2", " at) {\n",
                                    texel.empty() ? "" : inside, "    return ",
                                    texel.empty() ? "vec4(0.0, 0.0, 0.0, 0.0)" : texel, ";\n}\n");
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

std::string shader_body(const ShaderPass& shader, const Dialect& dialect) {
    std::string text = uniform_lines(shader, dialect);
    for (const TextureSlot& texture : shader.code.textures) {
        const bool bound = shader.binding(texture) != nullptr;
        text += concat(replace_all(bound ? dialect.sampler : "// This look leaves @ empty.\n", "@",
                                   texture.name),
                       texture_read(texture, bound ? dialect.texel : ""), '\n');
    }
    return translate(trim(text + pieces_of(shader.code)), dialect);
}

std::string edge_body(const Dialect& dialect) {
    std::string text = "// Set by the script.\n";
    for (const auto& [type, names] :
         {std::pair("vec2", "place_scale place_shift"),
          std::pair("int", "gives alpha_kind is_light"), std::pair("ivec2", "source_size")}) {
        for (const std::string_view name : words(names))
            text += uniform_line(type, name, dialect) + '\n';
    }
    return translate(
        trim(concat(text, replace_all(dialect.sampler, "@", "source"),
                    texture_read({.name = "source", .reads_texels = true}, dialect.texel), '\n',
                    fill("edge.glsl"))),
        dialect);
}

}  // namespace afterglow::port
