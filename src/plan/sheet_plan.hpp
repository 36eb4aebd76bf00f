// A look on a whole sheet. Frames of one size are drawn together, as the tiles of one picture.
#pragma once

#include <vector>

#include "plan/plan.hpp"
#include "sheet/sheet.hpp"

namespace afterglow {

struct SheetBatch {
    /// The sheet's frames, in the order in which they lie in `tiles`.
    std::vector<int> frames;
    FrameGrid tiles;
    Plan plan;
};

struct SheetPlan {
    std::vector<SheetBatch> batches;
    /// Where the results go.
    SharedSheet layout;
};

Result<SheetPlan> plan_sheet(const Look& look, const Sheet& sheet, double time,
                             const PlanOptions& options = {});

}  // namespace afterglow
