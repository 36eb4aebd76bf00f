// The live values of a look: those that may change after it has been compiled. All others are
// constants.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/formula.hpp"
#include "look/look.hpp"

namespace afterglow {

/// A number, a colour, or an effect's switch, which is a flag.
struct Control {
    std::string name;
    std::string group;  ///< its effect's title
    Param param;
    Value value;
    /// Empty if it holds still.
    Track keyframes;
    /// Its effect's place in the stack, and whether it belongs to that effect's mixing.
    size_t effect = 0;
    bool is_borrowed = false;
};

class Controls {
public:
    /// Whether a value without keyframes is to be live as well.
    using Wanted = std::function<bool(const Control&)>;

    Controls() = default;
    Controls(const Look& look, double time, const Wanted& wanted = {});

    /// One formula for a number, and three for a colour, each from 0 to 1. `settings` are those of
    /// the effect at that place, or else of its mixing.
    [[nodiscard]] std::vector<Formula> param(const Settings& settings, size_t index,
                                             std::optional<size_t> effect, bool mixing) const;
    /// The constant 1, for an effect that always runs.
    [[nodiscard]] Formula switch_of(std::optional<size_t> effect) const;
    /// The variable `time`.
    [[nodiscard]] const Formula& time() const { return time_; }

    /// A formula of these variables, at another moment.
    [[nodiscard]] double evaluate(const Formula& formula, double time) const;

    /// In the stack's order, each effect's switch first.
    [[nodiscard]] std::span<const Control> all() const { return controls_; }

private:
    std::vector<Control> controls_;
    Formula time_;
    double loop_ = 1;
};

/// "grain" for a look's first of that effect, then "grain2". Those that are bypassed come last.
std::string stem_of(const Look& look, size_t effect);

/// Whether a parameter chooses an effect's stages or goes into a table, and so cannot be live.
bool is_built_in(const Settings& settings, size_t param);

/// Whether one plan does for all of a look's frames, with only its uniforms changing.
bool keeps_its_plan(const Look& look);

}  // namespace afterglow
