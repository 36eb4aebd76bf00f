// Formulas as text. The arithmetic reads the same in every language of a port; only the names
// differ.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "core/formula.hpp"
#include "plan/controls.hpp"

namespace afterglow::port {

using NameSet = std::set<std::string, std::less<>>;

/// The variables on which they depend.
NameSet variables_in(std::span<const Formula> formulas);

struct Spelling {
    /// `is_operand` is false where the variable is all of its formula.
    std::function<std::string(const std::string& name, bool is_operand)> variable;
    /// For one of Formula's functions, or for `glide`.
    std::function<std::string(std::string_view name)> function;
    /// For a name of the writer's own.
    std::function<std::string(std::string_view name)> local;
    /// The lines that define that.
    std::function<std::string(const std::string& local, const std::string& value)> definition;
    /// Whether a number without a point would be an int.
    bool has_ints = false;
};

/// Writes the formulas of one function.
class FormulaWriter {
public:
    explicit FormulaWriter(Spelling spelling) : spelling_(std::move(spelling)) {}

    std::string operator()(const Formula& formula) { return written(formula, 0); }
    /// With commas between.
    std::string list(std::span<const Formula> formulas);
    /// A control's keyframes in terms of `phase`: a number, or a colour's three levels.
    [[nodiscard]] std::string keyframes(const Control& control) const;

    /// What must come before all that has been written since this was last called.
    std::string take_definitions() { return std::exchange(definitions_, {}); }
    [[nodiscard]] size_t locals() const { return by_text_.size(); }

private:
    std::string written(const Formula& formula, int binding);
    std::string local_for(const Formula& formula);
    [[nodiscard]] std::string number(double value) const;

    Spelling spelling_;
    std::string definitions_;
    /// Each formula is held, so that no other node takes its address.
    std::map<const Formula::Node*, std::pair<Formula, std::string>> by_node_;
    std::map<std::string, std::string> by_text_;
    std::map<std::string, int> uses_;
};

}  // namespace afterglow::port
