#include "port/standalone.hpp"

#include <algorithm>

#include "port/words.hpp"

namespace afterglow::port {
namespace {

class Preparation {
public:
    Preparation(const Recipe& recipe, const ShaderPass& shader, const Supply& supply)
        : recipe_(recipe),
          shader_(shader),
          supply_(supply),
          needed_(recipe.variables.names_behind(shader.formulas())) {}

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
        if (moves) declare("float", "phase", spelt("phase_at(time / LOOP)"));
        for (const Control* control : controls) read(*control);
        for (const auto& [name, formula] : recipe_.variables.all()) {
            if (needed_.contains(name))
                declare("float", name, spelt(concat("snap(", formula, ')')));
        }
        set({"target_size", "ivec2", {shader_.size[0], shader_.size[1]}});
        for (const Uniform& uniform : shader_.uniforms) set(uniform);
        return concat("void prepare() {\n", lines_, '}');
    }

private:
    /// Every name gets a prefix, since a control and a uniform may share theirs.
    [[nodiscard]] std::string spelt(const Formula& formula) const {
        std::string text;
        bool in_exponent = false;
        for (const auto& [kind, word] : tokenize(formula)) {
            if (kind == TokenKind::number) {
                const bool is_whole = word.find_first_of(".e") == word.npos && !in_exponent;
                text += concat(word, is_whole ? ".0" : "");
                in_exponent = word.ends_with('e');
            } else if (word == "LOOP") {
                text += real_literal(recipe_.loop);
            } else {
                text += concat(
                    kind == TokenKind::name && !among("abs min max", word) ? "look_" : "", word);
            }
        }
        return text;
    }

    void declare(std::string_view type, std::string_view name, std::string_view value) {
        lines_ += concat("    ", type, " look_", name, " = ", value, ";\n");
    }

    void read(const Control& control) {
        const Type type = control.param.type;
        std::string value = supply_.control(control);
        if (control.param.is_numeric()) value = concat("float(", value, ')');
        if (!control.keyframes.empty()) {
            const std::string keyed = spelt(join(control.keyframes, ", "));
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
        std::vector<std::string> parts;
        for (const Formula& formula : uniform.values) {
            // A float cannot hold every seed.
            const bool is_whole = uniform.type[0] == 'i';
            parts.push_back(!is_whole               ? spelt(formula)
                            : parse_number(formula) ? formula
                                                    : concat("int(", spelt(formula), ')'));
        }
        lines_ +=
            concat("    ", uniform.name, " = ",
                   parts.size() == 1 ? parts[0] : concat(uniform.type, '(', join(parts, ", "), ')'),
                   ";\n");
    }

    const Recipe& recipe_;
    const ShaderPass& shader_;
    const Supply& supply_;
    NameSet needed_;
    std::string lines_;
};

Sampling sampling_of(const Binding& binding, const Supply& supply) {
    if (binding.tables == 0) return supply.frame(binding.target);
    std::string texel = supply.table(binding.first_table + binding.tables - 1);
    for (size_t i = binding.tables - 1; i-- > 0;) {
        texel = concat("int(", supply.palette, ") == ", i, " ? ",
                       supply.table(binding.first_table + i), " :\n           ", texel);
    }
    return {.texel = texel};
}

}  // namespace

std::vector<const Control*> controls_of(const Recipe& recipe, const ShaderPass& shader) {
    const NameSet needed = recipe.variables.names_behind(shader.formulas());
    std::vector<const Control*> controls;
    for (const Control& control : recipe.controls) {
        if (needed.contains(control.name)) controls.push_back(&control);
    }
    return controls;
}

std::string standalone_body(const Recipe& recipe, const ShaderPass& shader, const Supply& supply) {
    std::string text = "ivec2 target_size;\n";
    for (const Uniform& uniform : shader.uniforms)
        text += concat(uniform.type, ' ', uniform.name, ";\n");
    for (const TextureSlot& texture : shader.code.textures) {
        const Binding* binding = shader.binding(texture);
        if (!binding) text += concat("\nconst ivec2 ", texture.name, "_size = ivec2(0, 0);\n");
        text += texture_read(texture,
                             binding ? std::optional(sampling_of(*binding, supply)) : std::nullopt);
    }
    return concat(text, '\n', pieces_of(shader.code),
                  Preparation(recipe, shader, supply).written());
}

}  // namespace afterglow::port
