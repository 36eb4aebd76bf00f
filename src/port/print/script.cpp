#include "port/print/script.hpp"

#include <algorithm>
#include <ranges>

#include "effect/param_glsl.hpp"

namespace afterglow::port {
namespace {

std::string spelt(std::string_view pattern, std::string_view name, std::string_view value) {
    return replace_all(replace_all(pattern, "$1", name), "$2", value);
}

std::string target_name(int target) {
    return target == source_target ? "source" : concat("target", target + 1);
}

class ScriptWriter {
public:
    ScriptWriter(const Recipe& recipe, const Language& language)
        : recipe_(recipe), language_(language) {}

    [[nodiscard]] std::string constants() const {
        using std::views::transform;
        const auto list = [this](std::string_view name, const auto& names) {
            return concat('\n', spelt(language_.names, name, quoted_list(names)), language_.end);
        };
        return concat(spelt(language_.constant, "LOOP", real_literal(recipe_.loop)), language_.end,
                      "  ", language_.comment, " seconds",
                      list("PASSES", recipe_.passes | transform(&ShaderPass::name)),
                      list("TABLES", recipe_.tables | transform(&TablePicture::name)),
                      language_.has_palette_enum ? "" : list("PALETTES", recipe_.palettes));
    }

    [[nodiscard]] std::string controls() const {
        std::string text =
            language_.palette_control ? language_.palette_control(recipe_.palettes) : "";
        std::string_view group;
        for (const Control& control : recipe_.controls) {
            if (std::exchange(group, control.group) != control.group ||
                control.param.type == Type::flag)
                text += language_.heading ? "\n\n" + language_.heading(control.group) : "\n";
            text += concat('\n', language_.declare(control));
        }
        return std::string(trim(text));
    }

    [[nodiscard]] std::string animate() const {
        std::vector<std::string> lines;
        for (const Control& control : recipe_.controls) {
            if (control.keyframes.empty()) continue;
            const std::string name = concat(language_.values, control.name);
            const Type type = control.param.type;
            const std::string_view pattern = type == Type::color     ? language_.color
                                             : type == Type::integer ? language_.integer
                                                                     : "$2";
            lines.push_back(concat(name, " = ", spelt(pattern, name, writer().keyframes(control)),
                                   language_.end));
        }
        if (!lines.empty()) return join(lines, "\n");
        return concat(language_.nothing, language_.comment, " This look has no keyframes.");
    }

    [[nodiscard]] std::string passes(FormulaWriter& write) const {
        std::string text;
        for (int index = 0; const ShaderPass& shader : recipe_.passes) {
            std::string calls = call(
                "begin", "",
                concat(index + 1, ", ", write.list(std::array{shader.size().x, shader.size().y}),
                       shader.pass.head().half ? ", RGBA16F" : ", RGBA8"));
            for (const auto& [name, target, first, tables] : shader.bindings) {
                calls +=
                    tables == 0
                        ? call("bind", name + "_texture", target_name(target))
                        : call("bind_table", name + "_texture",
                               concat(first, tables > 1 ? " + " + variable("palette", false) : ""));
            }
            for (const Uniform& uniform : shader.uniforms) {
                const auto& [name, type, values] = uniform;
                if (uniform.is_constant()) continue;
                // As uniform_line() declares it. Joining the name here spares each frame a string.
                const bool as_floats = type == "ivec2" && language_.lacks_int_vectors;
                calls += as_floats        ? call("set_vec2", '_' + name, write.list(values))
                         : type == "vec3" ? call("set_color", name, write(values[0]))
                                          : call(concat("set_", type), name, write.list(values));
            }
            text += concat('\n', language_.comment, ' ', shader.title, ".\n",
                           write.take_definitions(), calls,
                           spelt(language_.target, target_name(index++), method("finish") + "()"),
                           language_.end, '\n');
        }
        return concat(trim(text), "\nreturn ", target_name(int(recipe_.passes.size()) - 1),
                      language_.end);
    }

    [[nodiscard]] std::string pointer(FormulaWriter& write) const {
        const std::string place = write.list(std::array{recipe_.pointer.x, recipe_.pointer.y});
        return concat(write.take_definitions(), "return ", spelt(language_.place, "", place),
                      language_.end);
    }

    [[nodiscard]] FormulaWriter writer() const {
        return FormulaWriter(
            {.variable = [this](const std::string& name,
                                bool is_operand) { return variable(name, is_operand); },
             .function =
                 [this](std::string_view name) { return recased(name, language_.functions); },
             .local = [this](std::string_view name) { return recased(name, language_.variables); },
             .definition =
                 [this](const std::string& name, const std::string& value) {
                     return concat(spelt(language_.number, name, value), language_.end, '\n');
                 },
             .has_ints = !language_.real.empty()});
    }

private:
    [[nodiscard]] std::string call(std::string_view name, std::string_view uniform,
                                   std::string_view arguments) const {
        return concat(method(name), '(',
                      uniform.empty() ? "" : concat(language_.uniform, '"', uniform, "\", "),
                      arguments, ')', language_.end, '\n');
    }

    [[nodiscard]] std::string method(std::string_view name) const {
        return concat(language_.gpu, recased(name, language_.functions));
    }

    [[nodiscard]] std::string variable(const std::string& name, bool is_operand) const {
        const auto control = std::ranges::find(recipe_.controls, name, &Control::name);
        // The name itself is taken by what the game sets.
        if (control == recipe_.controls.end())
            return recased(name == "palette" ? "palette_index" : name, language_.variables);
        // A control keeps the name of its uniform.
        const bool is_int = control->param.type == Type::integer && !language_.real.empty();
        return spelt(is_int && is_operand ? language_.real : "$1", concat(language_.values, name),
                     "");
    }

    const Recipe& recipe_;
    const Language& language_;
};

}  // namespace

std::string recased(std::string_view snake, Case wanted) {
    if (wanted == Case::snake) return std::string(snake);
    std::string name;
    bool raise = wanted == Case::pascal;
    for (const char c : snake) {
        if (c != '_') name += raise ? uppercase({&c, 1})[0] : c;
        raise = c == '_';
    }
    return name;
}

std::string help_of(const Param& param) {
    return concat(param.help, param.is_numeric() ? concat(" (", describe_range(param), ')') : "");
}

std::string initial_value(const Control& control) {
    if (const auto* color = std::get_if<Color>(&control.value))
        return concat('(', color->r, ", ", color->g, ", ", color->b, ')');
    if (control.param.type == Type::flag) return control.value == Value(1.0) ? "true" : "false";
    return concat(std::get<double>(control.value));
}

Gaps script_gaps(const Recipe& recipe, const Language& language) {
    const ScriptWriter writer(recipe, language);
    FormulaWriter drawing = writer.writer();
    FormulaWriter pointing = writer.writer();
    return {{"constants", writer.constants()},
            {"controls", writer.controls()},
            {"fade", recipe.fade},
            {"animate", writer.animate()},
            {"passes", writer.passes(drawing)},
            {"pointer", writer.pointer(pointing)}};
}

size_t most_locals(const Recipe& recipe, const Language& language) {
    const ScriptWriter script(recipe, language);
    FormulaWriter drawing = script.writer();
    FormulaWriter pointing = script.writer();
    std::ignore = script.passes(drawing) + script.pointer(pointing);
    return std::max(drawing.locals() + recipe.passes.size(), pointing.locals());
}

}  // namespace afterglow::port
