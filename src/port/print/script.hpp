// A recipe as a script, in an engine's language.
#pragma once

#include "port/compile/recipe.hpp"
#include "port/files/template.hpp"

namespace afterglow::port {

enum class Case { snake, camel, pascal };

/// How a language spells a script. In the patterns, $1 is a name and $2 its value.
struct Language {
    std::string_view comment = "//";
    std::string_view end;             ///< of a statement
    std::string_view nothing;         ///< a body that is empty, if it needs a word
    std::string_view gpu = "gpu.";    ///< before a method of the object that draws
    std::string_view values;          ///< before a control
    std::string_view uniform;         ///< before the string that names one
    std::string_view number;          ///< defines a variable
    std::string_view target;          ///< defines one that holds a texture
    std::string_view constant;        ///< defines a number for the whole file
    std::string_view names;           ///< defines a list of strings for the whole file
    std::string_view integer = "$2";  ///< a whole double, as a control that is an int takes it
    std::string_view color;           ///< three levels, for the control $1
    std::string_view place;           ///< two numbers, as a function's result
    std::string_view real;  ///< the control $1, which is an int, as a double; empty if it is one
    Case functions = Case::camel;
    Case variables = Case::camel;
    /// Whether an ivec2 is set as a vec2, whose name has a '_' before it.
    bool lacks_int_vectors = false;
    /// Whether `palette_control` names the palettes, so that the script needs no list of them.
    bool has_palette_enum = false;
    /// A control as its engine's inspector wants it, or as an entry of a table of values.
    std::string (*declare)(const Control& control) = nullptr;
    /// These two are for an engine that has an inspector.
    std::string (*heading)(std::string_view title) = nullptr;
    std::string (*palette_control)(std::span<const std::string> palettes) = nullptr;
};

/// The gaps of a script's template: {{constants}}, {{controls}}, {{fade}}, {{animate}}, {{passes}}
/// and {{pointer}}.
Gaps script_gaps(const Recipe& recipe, const Language& language);
/// The most variables that one of the script's functions has.
size_t most_locals(const Recipe& recipe, const Language& language);

// For a language's own functions.

inline constexpr std::string_view palette_help =
    "One of the palettes that were exported with the look.";

std::string recased(std::string_view snake, Case wanted);
/// With its range, if it has one.
std::string help_of(const Param& param);
/// A number, true or false, or a colour's three levels in brackets.
std::string initial_value(const Control& control);

std::string quoted_list(const auto& names, std::string_view separator = ", ") {
    return names.empty() ? "" : concat('"', join(names, concat('"', separator, '"')), '"');
}

}  // namespace afterglow::port
