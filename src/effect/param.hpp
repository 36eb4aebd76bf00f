// A parameter of an effect or a scene, and its values.
#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/color.hpp"
#include "core/result.hpp"

namespace afterglow {

enum class Type { number, integer, flag, choice, color, palette, text, picture, lut, preset };

/// Numbers, integers and flags are doubles. Any other value is its link text.
using Value = std::variant<double, Color, std::string>;

/// Built-in names that stand for no picture, for the user's last opened one, and for no palette.
inline constexpr std::string_view no_picture = "none";
inline constexpr std::string_view opened_picture = "opened";
inline constexpr std::string_view no_palette = "none";
/// For a Shadertoy shader's channel: the effect's own input.
inline constexpr std::string_view input_picture = "input";
/// The choice that turns a dither off.
inline constexpr std::string_view no_dither = "none";
/// A palette that is to be extracted from its effect's input.
inline constexpr std::string_view auto_palette = "auto";

/// Holds while a parameter has one of `values`, or, if negated, none of them. A text need only
/// contain one.
struct Condition {
    size_t param = 0;
    std::vector<Value> values;
    bool negated = false;
};

/// Holds when all of its conditions do.
using When = std::vector<Condition>;

struct Param {
    std::string name;
    Type type = Type::number;
    Value initial;
    double min = 0;
    double max = 1;
    double step = 1;
    bool logarithmic = false;
    /// Whether its range is only its slider's, and any value is allowed.
    bool unbounded = false;
    /// For a picture: whether the user's file stays out of links until they agree to send it.
    bool is_private = false;
    /// A choice's options, the built-in names of a picture or a LUT, or `no_palette`.
    std::vector<std::string> choices;
    /// For a palette that may be "auto": the parameter that says how many colours to extract.
    std::string auto_count;
    /// When the parameter has any effect, and so is shown.
    When when;
    std::string help;
    /// A preset names its own controls, and may put a heading above one.
    std::string label;
    std::string heading;
    /// In its header.
    int line = 0;

    [[nodiscard]] bool is_numeric() const { return type == Type::number || type == Type::integer; }
    [[nodiscard]] bool is_asset() const { return type >= Type::picture; }
    [[nodiscard]] bool can_move() const { return is_numeric() || type == Type::color; }
};

/// The word for a type in headers and in JSON.
std::string_view name_of(Type type);

/// "offset-x" as "Offset x", and "gameboy" as "Game Boy".
std::string label_of(std::string_view name);
std::string label_of(const Param& param);

/// Reads one value as people type it, into its one canonical form.
Result<Value> parse_value(const Param& param, std::string_view text);
/// The same for a number or an integer that belongs to no parameter.
Result<double> parse_within(std::string_view text, Type type, double min, double max);
std::string format_value(const Value& value);

/// What `param` accepts, as in "0 to 1" or "center, average".
std::string describe_range(const Param& param);

}  // namespace afterglow
