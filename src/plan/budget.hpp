// What a look costs, estimated from its plan. Pixels, effects and frames each have a limit; this
// bounds their product, so that a link cannot take the machine. docs/formats.md gives the figures.
#pragma once

#include "plan/plan.hpp"

namespace afterglow {

struct Workload {
    Size source;
    size_t frames = 1;
    /// Of the source, if it is the user's own file: its size and length were their choice.
    size_t own_frames = 0;
};

/// Fails if drawing the look would go over the budget. The message names the cause, but no remedy.
Result<> check_budget(const Look& look, const Workload& workload);

}  // namespace afterglow
