// Arithmetic that reads the same in every language of a port, and the names given to its parts.
#pragma once

#include <array>
#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace afterglow::port {

/// On doubles: + - * /, and calls of floor, ceil, abs, min, max, sqrt, pow, sin, cos and the
/// templates' own pick and glide. Only pick's first argument is a switch, or has < or >.
using Formula = std::string;

/// Across, then down.
using Pair = std::array<Formula, 2>;

using NameSet = std::set<std::string, std::less<>>;

Formula pick(const Formula& condition, const Formula& then, const Formula& otherwise);

/// To the nearest whole number, halves up.
Formula rounded(const Formula& value);

/// With a point or an exponent, as a float in a shader or in GDScript must be.
std::string real_literal(double value);

struct Variable {
    std::string name;
    Formula formula;
};

/// Each is defined in terms of those before it.
class Variables {
public:
    /// A plain name or number needs no variable. Otherwise it is "span", then "span2".
    Formula define(std::string_view stem, const Formula& formula);
    Pair define(std::string_view across, std::string_view down,
                const std::function<Formula(size_t axis)>& formula);

    [[nodiscard]] std::span<const Variable> all() const { return all_; }

    /// Every name on which the formulas depend, directly or not.
    [[nodiscard]] NameSet names_behind(std::span<const Formula> formulas) const;

private:
    std::vector<Variable> all_;
};

}  // namespace afterglow::port
