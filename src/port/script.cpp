#include "port/script.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

namespace afterglow::port {
namespace {

enum class Case { snake, camel, pascal };

/// In the patterns, $1 is a name and $2 its value.
struct Syntax {
    std::string_view comment;
    std::string_view end;       ///< of a statement
    std::string_view gpu;       ///< before a method of the object that draws
    std::string_view values;    ///< before a control
    std::string_view uniform;   ///< before the string that names one
    std::string_view number;    ///< defines a variable
    std::string_view target;    ///< defines one that holds a texture
    std::string_view constant;  ///< defines a number for the whole file
    std::string_view names;     ///< defines a list of strings for the whole file
    std::string_view integer;   ///< a whole double, as a control that is an int takes it
    std::string_view color;     ///< three levels, for the control $1
    std::string_view place;     ///< two numbers, as a function's result
    Case functions;
    Case variables;
};

// In the order of Language.
constexpr std::array syntaxes = {
    Syntax{"//", ";", "gpu.", "values.", "", "const $1 = $2", "const $1 = $2",
           "export const $1 = $2", "export const $1 = [$2]", "$2", "rgb($2, $1)", "[$2]",
           Case::camel, Case::camel},
    Syntax{"--", "", "gpu:", "values.", "", "local $1 = $2", "local $1 = $2", "local $1 = $2",
           "local $1 = { $2 }", "$2", "rgb($2, $1)", "$2", Case::camel, Case::camel},
    Syntax{"#", "", "gpu.", "", "&", "var $1: float = $2", "var $1 := $2", "const $1 := $2",
           "const $1 := [$2]", "int($2)", "rgb($2)", "Vector2($2)", Case::snake, Case::snake},
    Syntax{"//", ";", "gpu.", "", "", "double $1 = $2", "var $1 = $2", "const double $1 = $2",
           "static readonly string[] $1 = { $2 }", "(int)$2", "Rgb($2)", "Place($2)", Case::pascal,
           Case::camel},
};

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

std::string spelt(std::string_view pattern, std::string_view name, std::string_view value) {
    return replace_all(replace_all(pattern, "$1", name), "$2", value);
}

std::string strings(const auto& names, std::string_view separator = ", ") {
    std::vector<std::string> quoted;
    quoted.reserve(std::ranges::size(names));
    for (const std::string& name : names) quoted.push_back(concat('"', name, '"'));
    return join(quoted, separator);
}

std::string target_name(int target) {
    return target == source_target ? "source" : concat("target", target + 1);
}

std::string help_of(const Param& param) {
    return concat(param.help, param.is_numeric() ? concat(" (", describe_range(param), ')') : "");
}

class ScriptWriter {
public:
    ScriptWriter(const Recipe& recipe, Language language)
        : recipe_(recipe), language_(language), syntax_(syntaxes.at(size_t(language))) {}

    [[nodiscard]] std::string constants() const {
        using std::views::transform;
        const auto list = [this](std::string_view name, const auto& names) {
            return concat('\n', spelt(syntax_.names, name, strings(names)), syntax_.end);
        };
        return concat(spelt(syntax_.constant, "LOOP", real_literal(recipe_.loop)), syntax_.end,
                      "  ", syntax_.comment, " seconds",
                      list("PASSES", recipe_.passes | transform(&ShaderPass::name)),
                      list("TABLES", recipe_.tables | transform(&TablePicture::name)),
                      language_ == Language::csharp ? "" : list("PALETTES", recipe_.palettes));
    }

    [[nodiscard]] std::string controls() const {
        std::string text = palette_control();
        std::string_view group;
        for (const Control& control : recipe_.controls) {
            if (std::exchange(group, control.group) != control.group ||
                control.param.type == Type::flag)
                text += heading(control.group);
            text += concat('\n', declaration(control));
        }
        return std::string(trim(text));
    }

    [[nodiscard]] std::string animate() const {
        std::vector<std::string> lines;
        for (const Control& control : recipe_.controls) {
            if (control.keyframes.empty()) continue;
            const std::string name = concat(syntax_.values, control.name);
            const Type type = control.param.type;
            const std::string_view pattern = type == Type::color     ? syntax_.color
                                             : type == Type::integer ? syntax_.integer
                                                                     : "$2";
            lines.push_back(
                concat(name, " = ", spelt(pattern, name, listed(control.keyframes)), syntax_.end));
        }
        if (!lines.empty()) return join(lines, "\n");
        return concat(language_ == Language::gdscript ? "pass  " : "", syntax_.comment,
                      " This look has no keyframes.");
    }

    [[nodiscard]] std::string passes() const {
        std::string text;
        NameSet defined;
        for (int index = 0; const ShaderPass& shader : recipe_.passes) {
            text += concat('\n', syntax_.comment, ' ', shader.title, ".\n");
            text += definitions(shader.formulas(), defined);
            text += call("begin", "",
                         {concat(index + 1), shader.size[0], shader.size[1],
                          shader.pass.head().half ? "RGBA16F" : "RGBA8"});
            for (const auto& [name, target, first, tables] : shader.bindings) {
                text += tables == 0 ? call("bind", name + "_texture", {target_name(target)})
                                    : call("bind_table", name + "_texture",
                                           {concat(first, tables > 1 ? " + palette" : "")});
            }
            for (const auto& [name, type, values] : shader.uniforms) {
                const bool is_control = type == "vec3" && values.size() == 1;
                // As uniform_line() declares it. Joining the name here spares each frame a string.
                const bool as_floats = type == "ivec2" && language_ == Language::csharp;
                text += as_floats ? call("set_vec2", '_' + name, values)
                                  : call(concat("set_", is_control ? "color" : type), name, values);
            }
            text += concat(spelt(syntax_.target, target_name(index++), method("finish") + "()"),
                           syntax_.end, '\n');
        }
        return concat(trim(text), "\nreturn ", target_name(int(recipe_.passes.size()) - 1),
                      syntax_.end);
    }

    [[nodiscard]] std::string pointer() const {
        NameSet defined;
        return concat(definitions(recipe_.pointer, defined), "return ",
                      spelt(syntax_.place, "", listed(recipe_.pointer)), syntax_.end);
    }

private:
    /// Of the variables that the formulas need and that are not `defined` yet.
    std::string definitions(std::span<const Formula> formulas, NameSet& defined) const {
        const NameSet needed = recipe_.variables.names_behind(formulas);
        std::string text;
        for (const auto& [name, formula] : recipe_.variables.all()) {
            if (needed.contains(name) && defined.insert(name).second)
                text += concat(spelt(syntax_.number, expression(name), expression(formula)),
                               syntax_.end, '\n');
        }
        return text;
    }

    [[nodiscard]] std::string call(std::string_view name, std::string_view uniform,
                                   const std::vector<Formula>& arguments) const {
        return concat(method(name), '(',
                      uniform.empty() ? "" : concat(syntax_.uniform, '"', uniform, "\", "),
                      listed(arguments), ')', syntax_.end, '\n');
    }

    [[nodiscard]] std::string method(std::string_view name) const {
        return concat(syntax_.gpu, recased(name, syntax_.functions));
    }

    [[nodiscard]] std::string listed(std::span<const Formula> formulas) const {
        return expression(join(formulas, ", "));
    }

    [[nodiscard]] std::string expression(const Formula& formula) const {
        return rename_in(formula, [this](std::string_view name, bool called) {
            // A control keeps the name of its uniform.
            if (std::ranges::count(recipe_.controls, name, &Control::name) > 0) {
                return concat(syntax_.values, name);
            }
            // The name itself is taken by what the game sets.
            if (name == "palette") name = "palette_index";
            return recased(name, called ? syntax_.functions : syntax_.variables);
        });
    }

    /// For the engines that have an inspector.
    [[nodiscard]] std::string palette_control() const {
        constexpr std::string_view help = "One of the palettes that were exported with the look.";
        if (language_ == Language::gdscript) {
            return concat("## ", help, "\n@export_enum(", strings(recipe_.palettes),
                          ") var palette := \"", recipe_.palettes[0], '"');
        }
        if (language_ != Language::csharp) return {};
        std::vector<std::string> names;
        for (const std::string& name : recipe_.palettes) {
            // With a capital, it is no keyword.
            const std::string word = recased(glsl_name(name), Case::pascal);
            names.push_back((word[0] >= '0' && word[0] <= '9') ||
                                    std::ranges::count(names, word) > 0
                                ? '_' + glsl_name(name)
                                : word);
        }
        return concat("public enum Palette { ", join(names, ", "), " }\n[Tooltip(\"", help,
                      "\")]\npublic Palette palette;");
    }

    [[nodiscard]] std::string heading(std::string_view title) const {
        if (language_ == Language::gdscript)
            return concat("\n\n@export_group(\"",
                          replace_all(replace_all(title, "\\", "\\\\"), "\"", "\\\""), "\")");
        if (language_ == Language::csharp) return concat("\n\n[Header(", verbatim(title), ")]");
        return "\n";
    }

    static std::string verbatim(std::string_view text) {
        return concat("@\"", replace_all(text, "\"", "\"\""), '"');
    }

    /// A control as its engine's inspector wants it, or as an entry of a table of values.
    [[nodiscard]] std::string declaration(const Control& control) const {
        const Param& param = control.param;
        const std::string& name = control.name;
        const auto* color = std::get_if<Color>(&control.value);
        const bool flag = param.type == Type::flag;
        const bool real = param.type == Type::number;
        const std::string value = color ? concat('(', color->r, ", ", color->g, ", ", color->b, ')')
                                  : flag ? (control.value == Value(1.0) ? "true" : "false")
                                         : concat(std::get<double>(control.value));
        if (language_ == Language::gdscript) {
            const std::string help = concat("## ", param.help, "\n@export");
            if (flag) return concat(help, " var ", name, " := ", value);
            if (color) return concat(help, "_color_no_alpha var ", name, " := Color8", value);
            return concat(help, "_range(", param.min, ", ", param.max, ") var ", name,
                          real ? ": float = " : ": int = ", value);
        }
        if (language_ == Language::csharp) {
            const std::string help = concat("[Tooltip(", verbatim(param.help), ')');
            if (flag) return concat(help, "]\npublic bool ", name, " = ", value, ';');
            if (color) return concat(help, "]\npublic Color ", name, " = Rgb", value, ';');
            return concat(help, ", Range(", param.min, "f, ", param.max, "f)]\npublic ",
                          real ? "double " : "int ", name, " = ", value, ';');
        }
        return concat(syntax_.comment, ' ', help_of(param), '\n', name,
                      language_ == Language::lua ? " = " : ": ", color ? "rgb" : "", value, ',');
    }

    const Recipe& recipe_;
    Language language_;
    const Syntax& syntax_;
};

}  // namespace

Gaps script_gaps(const Recipe& recipe, Language language) {
    const ScriptWriter writer(recipe, language);
    return {{"constants", writer.constants()},
            {"controls", writer.controls()},
            {"fade", recipe.fade},
            {"animate", writer.animate()},
            {"passes", writer.passes()},
            {"pointer", writer.pointer()}};
}

Gaps type_gaps(const Recipe& recipe) {
    std::vector<std::string> lines;
    for (const auto& [name, group, param, value, keyframes] : recipe.controls) {
        const char* type = param.type == Type::flag    ? "boolean"
                           : param.type == Type::color ? "Color"
                                                       : "number";
        lines.push_back(concat("/** ", replace_all(help_of(param), "*/", "* /"), " */\n", name,
                               ": ", type, ';'));
    }
    return {{"values", join(lines, "\n")}, {"palettes", strings(recipe.palettes, " | ")}};
}

size_t most_locals(const Recipe& recipe) {
    std::vector<Formula> drawn;
    for (const ShaderPass& shader : recipe.passes)
        std::ranges::copy(shader.formulas(), std::back_inserter(drawn));
    const auto count = [&](std::span<const Formula> formulas) -> size_t {
        const NameSet needed = recipe.variables.names_behind(formulas);
        return std::ranges::count_if(recipe.variables.all(), [&](const Variable& variable) {
            return needed.contains(variable.name);
        });
    };
    return std::max(count(drawn) + recipe.passes.size(), count(recipe.pointer));
}

}  // namespace afterglow::port
