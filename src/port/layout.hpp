// The planner's sizes, as formulas. It follows a plan step by step, and the tests hold it to the
// planner's own numbers at sizes other than the plan's.
#pragma once

#include <array>
#include <functional>

#include "port/recipe.hpp"

namespace afterglow::port {

/// Across, then down.
using Pair = std::array<Formula, 2>;

struct MappingFormulas {
    Pair size;
    Pair span = {"1", "1"};
    Pair parts = {"1", "1"};
    Pair shift = {"0", "0"};
};

/// As in Step.
struct StepLayout {
    Pair input;
    MappingFormulas mapping;
    Pair pitch;
    Pair pitch_shift;
};

class Layout {
public:
    /// Gives the formula for a parameter of the step's effect, by its name.
    using ParamFormula = std::function<Formula(std::string_view)>;

    /// The variables that it needs are defined at the end of `script`.
    Layout(std::vector<Statement>& script, std::optional<int> scale)
        : script_(script), scale_(scale) {}

    /// Takes the plan's steps in order.
    Result<StepLayout> follow(const Step& step, const ParamFormula& param);

private:
    struct GridChange {
        Pair before;
        MappingFormulas mapping;
    };

    Formula define(std::string_view stem, const Formula& formula);
    Pair define(std::string_view across, std::string_view down,
                const std::function<Formula(size_t axis)>& formula);
    Result<MappingFormulas> change_grid(const Settings& settings, const ParamFormula& param);
    MappingFormulas blocks(const ParamFormula& param);
    MappingFormulas crop(const Settings& settings, const ParamFormula& param);
    MappingFormulas resize(const Settings& settings, const ParamFormula& param);
    MappingFormulas enlargement();
    MappingFormulas undo_coarsening();
    void settle_pitch(int fallback);

    std::vector<Statement>& script_;
    std::optional<int> scale_;
    Pair grid_ = {"width", "height"};
    std::optional<size_t> mapped_effect_;  ///< the last one whose grid rule has been applied
    GridChange last_change_;
    std::vector<GridChange> coarsenings_;
    std::vector<MappingFormulas> enlargements_;
    bool past_screen_ = false;
    Pair pitch_ = {"1", "1"};
    Pair pitch_shift_ = {"0", "0"};
};

}  // namespace afterglow::port
