#include "scene/shader_text.hpp"

#include "effect/param_glsl.hpp"
#include "effect/prelude.hpp"

namespace afterglow {
namespace {

/// The scene's body, after a uniform for each parameter and a constant for each choice.
Module with_parameters(const Definition& definition) {
    Module module;
    const auto declare = [&](const std::string& name, std::string text) {
        module.push_back({name, std::move(text), definition.path, 1});
    };
    declare("time", "uniform float time;");
    for (const Param& param : definition.params) {
        const std::string name = glsl_name(param.name);
        declare(name, concat("uniform ", glsl_type(param.type), ' ', name, ';'));
        for (size_t i = 0; param.type == Type::choice && i < param.choices.size(); ++i) {
            const std::string option = choice_constant(param, i);
            declare(option, concat("const int ", option, " = ", i, ';'));
        }
    }
    module.insert(module.end(), definition.body.begin(), definition.body.end());
    return module;
}

}  // namespace

ShaderText scene_shader(const std::string& function, const Definition& definition) {
    const bool is_vertex = function.ends_with("_vertex");
    const Module own = with_parameters(definition);
    ShaderText shader;
    shader.add("#version 300 es\nprecision highp float;\nprecision highp int;");
    // Samplers are lowp unless told, and Mesa then reckons with what they give in half floats.
    shader.add("precision highp sampler2D;");
    const auto rename = [is_vertex](std::string_view name, bool) {
        return std::string(name != "varying" ? name : is_vertex ? "out" : "in");
    };
    for (const Declaration* declaration : needed_by({&function, 1}, own, *definition.library)) {
        shader.add(rename_in(declaration->text, rename), *declaration);
    }
    shader.add(is_vertex ? concat("void main() { gl_Position = ", function, "(); }")
                         : concat(whole_levels, "\nout vec4 o_color;\n",
                                  "void main() { o_color = whole(", function, "()); }"));
    return shader;
}

}  // namespace afterglow
