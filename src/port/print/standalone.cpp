#include "port/print/standalone.hpp"

#include <algorithm>
#include <ranges>

#include "effect/param_glsl.hpp"
#include "port/print/words.hpp"

namespace afterglow::port {
namespace {

class Preparation {
public:
    Preparation(const Recipe& recipe, const ShaderPass& shader, const Supply& supply)
        : recipe_(recipe),
          shader_(shader),
          supply_(supply),
          needed_(variables_in(shader.formulas())) {}

    std::string written() {
        const auto controls = controls_of(recipe_, shader_);
        const bool moves = std::ranges::any_of(
            controls, [](auto* control) { return !control->keyframes.empty(); });
        for (const auto& [name, value] :
             {std::pair("width", supply_.size + ".x"), std::pair("height", supply_.size + ".y"),
              std::pair("room_width", supply_.room + ".x"),
              std::pair("room_height", supply_.room + ".y"),
              std::pair("palette", concat("float(int(", supply_.palette, "))"))}) {
            if (needed_.contains(name)) declare("float", name, value);
        }
        if (moves || needed_.contains("time")) declare("float", "time", supply_.time);
        if (moves)
            declare("float", "phase",
                    concat("look_phase_at(look_time / ", real_literal(recipe_.loop), ')'));
        for (const Control* control : controls) read(*control);
        set({"target_size", "ivec2", {shader_.size().x, shader_.size().y}});
        for (const Uniform& uniform : shader_.uniforms) {
            if (!uniform.is_constant()) set(uniform);
        }
        return concat("void prepare() {\n", lines_, '}');
    }

private:
    /// Every name gets a prefix, since a control and a uniform may share theirs.
    static std::string prefixed(std::string_view name) { return concat("look_", name); }

    void declare(std::string_view type, std::string_view name, std::string_view value) {
        lines_ += concat("    ", type, " look_", name, " = ", value, ";\n");
    }

    void read(const Control& control) {
        const Type type = control.param.type;
        std::string value = supply_.control(control);
        if (control.param.is_numeric()) value = concat("float(", value, ')');
        if (!control.keyframes.empty()) {
            const std::string keyed = write_.keyframes(control);
            value = concat(supply_.playing, " ? ",
                           type == Type::color ? concat("vec3(", keyed, ") / 255.0") : keyed, " : ",
                           value);
        }
        declare(type == Type::flag    ? "bool"
                : type == Type::color ? "vec3"
                                      : "float",
                control.name, value);
    }

    void set(const Uniform& uniform) {
        const auto& [name, type, values] = uniform;
        // Godot's ivec2() takes no floats.
        const auto part = [&](const Formula& formula) {
            return uniform.type == "ivec2" ? concat("int(", write_(formula), ')') : write_(formula);
        };
        // A colour is one control.
        const std::string value =
            type == "vec3" || type == "float"
                ? write_(values[0])
                : concat(type, '(', join(values | std::views::transform(part), ", "), ')');
        lines_ += concat(write_.take_definitions(), "    ", name, " = ", value, ";\n");
    }

    const Recipe& recipe_;
    const ShaderPass& shader_;
    const Supply& supply_;
    NameSet needed_;
    FormulaWriter write_{
        {.variable = [](const std::string& name, bool /*is_operand*/) { return prefixed(name); },
         .function =
             [](std::string_view name) {
                 return among("abs min max", name) ? std::string(name) : prefixed(name);
             },
         .local = prefixed,
         .definition =
             [](const std::string& name, const std::string& value) {
                 return concat("    float ", name, " = look_snap(", value, ");\n");
             },
         .has_ints = true}};
    std::string lines_;
};

std::string texel_of(const Binding& binding, const Supply& supply) {
    if (binding.tables == 0) return supply.frame(binding.target);
    std::string texel = supply.table(binding.first_table + binding.tables - 1);
    for (size_t i = binding.tables - 1; i-- > 0;) {
        texel = concat("int(", supply.palette, ") == ", i, " ? ",
                       supply.table(binding.first_table + i), " :\n           ", texel);
    }
    return texel;
}

}  // namespace

std::vector<const Control*> controls_of(const Recipe& recipe, const ShaderPass& shader) {
    const NameSet needed = variables_in(shader.formulas());
    std::vector<const Control*> controls;
    for (const Control& control : recipe.controls) {
        if (needed.contains(control.name)) controls.push_back(&control);
    }
    return controls;
}

std::string standalone_body(const Recipe& recipe, const ShaderPass& shader, const Supply& supply) {
    std::string text = "ivec2 target_size;\n";
    for (const Uniform& uniform : shader.uniforms)
        text += (uniform.is_constant() ? uniform.as_constant()
                                       : concat(uniform.type, ' ', uniform.name, ';')) +
                '\n';
    for (const TextureSlot& texture : shader.code.textures) {
        const Binding* binding = shader.binding(texture);
        text += texture_read(texture, binding ? texel_of(*binding, supply) : "");
    }
    return concat(text, '\n', pieces_of(shader.code),
                  Preparation(recipe, shader, supply).written());
}

}  // namespace afterglow::port
