// The planner's sizes, as formulas. It follows a plan step by step, and the tests hold it to the
// planner's own numbers at sizes other than the plan's.
#pragma once

#include "plan/plan.hpp"
#include "port/formula.hpp"

namespace afterglow::port {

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

/// The source is `width` by `height`. The enlargement goes to `room_width` by `room_height`, or if
/// those are 0, to the look's own size.
class Layout {
public:
    /// Gives the formula for a parameter of the step's effect, by its name.
    using ParamFormula = std::function<Formula(std::string_view)>;

    /// Unless it `stretches`, the picture keeps its shape in the room.
    Layout(Variables& variables, std::optional<int> scale, bool stretches)
        : variables_(variables), scale_(scale), stretches_(stretches) {}

    /// Takes the plan's steps in order. `on` is the effect's switch, if it has one.
    Result<StepLayout> follow(const Step& step, const ParamFormula& param, const Formula& on);

private:
    struct GridChange {
        Pair before;
        MappingFormulas mapping;
    };

    Result<MappingFormulas> change_grid(const Settings& settings, const ParamFormula& param);
    MappingFormulas blocks(const ParamFormula& param);
    MappingFormulas crop(const Settings& settings, const ParamFormula& param);
    MappingFormulas resize(const Settings& settings, const ParamFormula& param);
    MappingFormulas switched(const MappingFormulas& mapping, const Formula& on);
    MappingFormulas enlargement();
    MappingFormulas zoomed(const MappingFormulas& own);
    MappingFormulas undo_coarsening();
    void settle_pitch(int fallback);

    Variables& variables_;
    std::optional<int> scale_;
    bool stretches_;
    Pair grid_ = {"width", "height"};
    std::optional<size_t> mapped_effect_;  ///< the last one whose grid rule has been applied
    GridChange last_change_;
    std::vector<GridChange> coarsenings_;
    std::vector<MappingFormulas> enlargements_;
    bool enlarged_ = false;
    bool past_screen_ = false;
    Pair pitch_ = {"1", "1"};
    Pair pitch_shift_ = {"0", "0"};
};

}  // namespace afterglow::port
