#include "port/script.hpp"

#include <algorithm>
#include <cctype>

namespace afterglow::port {
namespace {

enum class Case { snake, camel, pascal };

/// In the patterns, $1 is a name and $2 its value.
struct Syntax {
    std::string_view comment;
    std::string_view end;       ///< of a statement
    std::string_view gpu;       ///< before a method of the object that draws
    std::string_view values;    ///< before a control
    std::string_view number;    ///< defines a variable
    std::string_view target;    ///< defines one that holds a texture
    std::string_view constant;  ///< defines a number for the whole file
    std::string_view names;     ///< defines a list of strings for the whole file
    Case functions;
    Case variables;
};

// In the order of Language.
constexpr std::array syntaxes = {
    Syntax{"//", ";", "gpu.", "values.", "const $1 = $2", "const $1 = $2", "const $1 = $2",
           "const $1 = [$2]", Case::camel, Case::camel},
    Syntax{"--", "", "gpu:", "values.", "local $1 = $2", "local $1 = $2", "local $1 = $2",
           "local $1 = { $2 }", Case::camel, Case::camel},
    Syntax{"#", "", "_", "", "var $1: float = $2", "var $1 := $2", "const $1 := $2",
           "const $1 := [$2]", Case::snake, Case::snake},
    Syntax{"//", ";", "", "", "double $1 = $2", "var $1 = $2", "const double $1 = $2",
           "static readonly string[] $1 = { $2 }", Case::pascal, Case::camel},
};

std::string recased(std::string_view snake, Case wanted) {
    if (wanted == Case::snake) return std::string(snake);
    std::string name;
    bool raise = wanted == Case::pascal;
    for (const char c : snake) {
        if (c != '_') name += raise ? static_cast<char>(std::toupper(c)) : c;
        raise = c == '_';
    }
    return name;
}

class ScriptWriter {
public:
    ScriptWriter(const Recipe& recipe, Language language)
        : recipe_(recipe), language_(language), syntax_(syntaxes.at(size_t(language))) {}

    [[nodiscard]] std::string constants() const {
        const auto list = [](const auto& items) {
            std::vector<std::string> names;
            names.reserve(items.size());
            for (const auto& item : items) names.push_back(concat('"', item.name, '"'));
            return join(names, ", ");
        };
        return concat(definition(syntax_.constant, "LOOP", real_literal(recipe_.loop)), "  ",
                      syntax_.comment, " seconds\n",
                      definition(syntax_.names, "PASSES", list(recipe_.passes)), '\n',
                      definition(syntax_.names, "TABLES", list(recipe_.tables)));
    }

    [[nodiscard]] std::string controls() const {
        std::vector<std::string> lines;
        lines.reserve(recipe_.controls.size());
        for (const Control& control : recipe_.controls) lines.push_back(declaration(control));
        return join(lines, "\n");
    }

    [[nodiscard]] std::string animate() const {
        std::vector<std::string> lines;
        for (const Control& control : recipe_.controls) {
            if (control.keyframes.empty()) continue;
            lines.push_back(concat(syntax_.values, control.name, " = ",
                                   expression(control.keyframes), syntax_.end));
        }
        if (!lines.empty()) return join(lines, "\n");
        return concat(language_ == Language::gdscript ? "pass  " : "", syntax_.comment,
                      " This look has no keyframes.");
    }

    [[nodiscard]] std::string passes() const {
        std::string text;
        for (const Statement& statement : recipe_.script) text += line_of(statement) + '\n';
        return concat(trim(text), "\nreturn ", recipe_.script.back().name, syntax_.end);
    }

private:
    [[nodiscard]] std::string line_of(const Statement& statement) const {
        const auto& [kind, name, arguments] = statement;
        if (kind == Statement::Kind::comment) return concat('\n', syntax_.comment, ' ', name, '.');
        if (kind == Statement::Kind::define) {
            return definition(syntax_.number, expression(name), expression(arguments[0]));
        }
        if (kind == Statement::Kind::finish) {
            return definition(syntax_.target, name, method("finish") + "()");
        }
        std::vector<std::string> written;
        written.reserve(arguments.size());
        for (const Formula& argument : arguments) written.push_back(expression(argument));
        return concat(method(name), '(', join(written, ", "), ')', syntax_.end);
    }

    [[nodiscard]] std::string method(std::string_view name) const {
        return concat(syntax_.gpu, recased(name, syntax_.functions));
    }

    [[nodiscard]] std::string definition(std::string_view pattern, std::string_view name,
                                         std::string_view value) const {
        return concat(replace_all(replace_all(pattern, "$1", name), "$2", value), syntax_.end);
    }

    [[nodiscard]] std::string expression(const Formula& formula) const {
        if (formula.starts_with('"')) return formula;
        std::string text = rename_in(formula, [this](std::string_view name, bool called) {
            // A control keeps the name of its uniform.
            if (std::ranges::count(recipe_.controls, name, &Control::name) > 0) {
                return concat(syntax_.values, name);
            }
            return recased(name, called ? syntax_.functions : syntax_.variables);
        });
        if (language_ == Language::csharp) text = replace_all(text, "[[", "new double[,] [[");
        if (language_ == Language::csharp || language_ == Language::lua) {
            text = replace_all(replace_all(replace_all(text, "[", "{"), "]", "}"), "{,}", "[,]");
        }
        return text;
    }

    /// A control as its engine's inspector wants it, or as an entry of a table of values.
    [[nodiscard]] std::string declaration(const Control& control) const {
        const Param& param = *control.param;
        const std::string& name = control.name;
        const auto* color = std::get_if<Color>(&control.value);
        const std::string value = color ? concat('(', color->r, ", ", color->g, ", ", color->b, ')')
                                        : concat(std::get<double>(control.value));
        const bool real = param.type == Type::number;
        if (language_ == Language::gdscript) {
            const std::string help = concat("## ", param.help, '\n');
            if (color)
                return concat(help, "@export_color_no_alpha var ", name, " := Color8", value);
            return concat(help, "@export_range(", param.min, ", ", param.max, ") var ", name,
                          real ? ": float = " : ": int = ", value);
        }
        if (language_ == Language::csharp) {
            const std::string help = concat("[Tooltip(@\"", replace_all(param.help, "\"", "\"\""));
            if (color) return concat(help, "\")]\npublic Color ", name, " = Rgb", value, ';');
            return concat(help, "\"), Range(", param.min, "f, ", param.max, "f)]\npublic ",
                          real ? "double " : "int ", name, " = ", value, ';');
        }
        return concat(syntax_.comment, ' ', param.help,
                      color ? "" : concat(" (", describe_range(param), ')'), '\n', name,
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
            {"animate", writer.animate()},
            {"passes", writer.passes()}};
}

std::string real_literal(double value) {
    const std::string text = format_number(value);
    return text.find_first_of(".e") == text.npos ? text + ".0" : text;
}

}  // namespace afterglow::port
