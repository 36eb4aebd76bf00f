#include "port/script.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>

#include "effect/param_glsl.hpp"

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
    std::string_view real;  ///< the control $1, which is an int, as a double; empty if it is one
    Case functions;
    Case variables;
};

// In the order of Language.
constexpr std::array syntaxes = {
    Syntax{"//", ";", "gpu.", "values.", "", "const $1 = $2", "const $1 = $2",
           "export const $1 = $2", "export const $1 = [$2]", "$2", "rgb($2, $1)", "[$2]", "",
           Case::camel, Case::camel},
    Syntax{"--", "", "gpu:", "values.", "", "local $1 = $2", "local $1 = $2", "local $1 = $2",
           "local $1 = { $2 }", "$2", "rgb($2, $1)", "$2", "", Case::camel, Case::camel},
    Syntax{"#", "", "gpu.", "", "&", "var $1: float = $2", "var $1 := $2", "const $1 := $2",
           "const $1 := [$2]", "int($2)", "rgb($2)", "Vector2($2)", "float($1)", Case::snake,
           Case::snake},
    Syntax{"//", ";", "gpu.", "", "", "double $1 = $2", "var $1 = $2", "const double $1 = $2",
           "static readonly string[] $1 = { $2 }", "(int)$2", "Rgb($2)", "Place($2)", "(double)$1",
           Case::pascal, Case::camel},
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
            lines.push_back(concat(name, " = ", spelt(pattern, name, writer().keyframes(control)),
                                   syntax_.end));
        }
        if (!lines.empty()) return join(lines, "\n");
        return concat(language_ == Language::gdscript ? "pass  " : "", syntax_.comment,
                      " This look has no keyframes.");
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
                const bool as_floats = type == "ivec2" && language_ == Language::csharp;
                calls += as_floats        ? call("set_vec2", '_' + name, write.list(values))
                         : type == "vec3" ? call("set_color", name, write(values[0]))
                                          : call(concat("set_", type), name, write.list(values));
            }
            text +=
                concat('\n', syntax_.comment, ' ', shader.title, ".\n", write.take_definitions(),
                       calls, spelt(syntax_.target, target_name(index++), method("finish") + "()"),
                       syntax_.end, '\n');
        }
        return concat(trim(text), "\nreturn ", target_name(int(recipe_.passes.size()) - 1),
                      syntax_.end);
    }

    [[nodiscard]] std::string pointer(FormulaWriter& write) const {
        const std::string place = write.list(std::array{recipe_.pointer.x, recipe_.pointer.y});
        return concat(write.take_definitions(), "return ", spelt(syntax_.place, "", place),
                      syntax_.end);
    }

    [[nodiscard]] FormulaWriter writer() const {
        return FormulaWriter(
            {.variable = [this](const std::string& name,
                                bool is_operand) { return variable(name, is_operand); },
             .function = [this](std::string_view name) { return recased(name, syntax_.functions); },
             .local = [this](std::string_view name) { return recased(name, syntax_.variables); },
             .definition =
                 [this](const std::string& name, const std::string& value) {
                     return concat(spelt(syntax_.number, name, value), syntax_.end, '\n');
                 },
             .has_ints = !syntax_.real.empty()});
    }

private:
    [[nodiscard]] std::string call(std::string_view name, std::string_view uniform,
                                   std::string_view arguments) const {
        return concat(method(name), '(',
                      uniform.empty() ? "" : concat(syntax_.uniform, '"', uniform, "\", "),
                      arguments, ')', syntax_.end, '\n');
    }

    [[nodiscard]] std::string method(std::string_view name) const {
        return concat(syntax_.gpu, recased(name, syntax_.functions));
    }

    [[nodiscard]] std::string variable(const std::string& name, bool is_operand) const {
        const auto control = std::ranges::find(recipe_.controls, name, &Control::name);
        // The name itself is taken by what the game sets.
        if (control == recipe_.controls.end())
            return recased(name == "palette" ? "palette_index" : name, syntax_.variables);
        // A control keeps the name of its uniform.
        const bool is_int = control->param.type == Type::integer && !syntax_.real.empty();
        return spelt(is_int && is_operand ? syntax_.real : "$1", concat(syntax_.values, name), "");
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
    FormulaWriter drawing = writer.writer();
    FormulaWriter pointing = writer.writer();
    return {{"constants", writer.constants()},
            {"controls", writer.controls()},
            {"fade", recipe.fade},
            {"animate", writer.animate()},
            {"passes", writer.passes(drawing)},
            {"pointer", writer.pointer(pointing)}};
}

Gaps type_gaps(const Recipe& recipe) {
    std::vector<std::string> lines;
    for (const auto& [name, group, param, value, keyframes, effect, is_borrowed] :
         recipe.controls) {
        const char* type = param.type == Type::flag    ? "boolean"
                           : param.type == Type::color ? "Color"
                                                       : "number";
        lines.push_back(concat("/** ", replace_all(help_of(param), "*/", "* /"), " */\n", name,
                               ": ", type, ';'));
    }
    return {{"values", join(lines, "\n")}, {"palettes", strings(recipe.palettes, " | ")}};
}

size_t most_locals(const Recipe& recipe) {
    const ScriptWriter script(recipe, Language::lua);
    FormulaWriter drawing = script.writer();
    FormulaWriter pointing = script.writer();
    std::ignore = script.passes(drawing) + script.pointer(pointing);
    return std::max(drawing.locals() + recipe.passes.size(), pointing.locals());
}

}  // namespace afterglow::port
