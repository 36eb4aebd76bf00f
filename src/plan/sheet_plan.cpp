#include "plan/sheet_plan.hpp"

#include <map>

namespace afterglow {
namespace {

Result<> check_target(Size size, const PlanOptions& options) {
    if (largest_scale(size, options.largest_side) >= 1) return {};
    return fail("the sheet would be ", format_size(size), " pixels, ",
                over_the_limit(options.largest_side), "; choose a smaller scale");
}

}  // namespace

Result<SheetPlan> plan_sheet(const Look& look, const Sheet& sheet, double time,
                             const PlanOptions& options) {
    std::map<std::pair<int, int>, std::vector<int>> by_size;
    for (int i = 0; i < std::ssize(sheet.frames); ++i)
        by_size[{sheet.frames[i].size.width, sheet.frames[i].size.height}].push_back(i);

    SheetPlan whole;
    std::vector<Size> sizes(sheet.frames.size());
    for (auto& [sides, frames] : by_size) {
        const Size size{sides.first, sides.second};
        SheetBatch& batch = whole.batches.emplace_back(std::move(frames));
        const int columns = sheet.cells ? sheet.cells->count.width : 0;
        TRY(batch.tiles, pack(size, static_cast<int>(batch.frames.size()), {.columns = columns}));
        RETURN_IF_FAILED(check_target(batch.tiles.size(), options));
        TRY(batch.plan, make_plan(look, size, time, options));
        for (Pass& pass : batch.plan.passes) {
            pass.tiles = batch.tiles.count;
            RETURN_IF_FAILED(check_target(pass.target_size(), options));
        }
        for (const int frame : batch.frames) sizes[frame] = batch.plan.size;
    }
    TRY(Sheet layout, lay_out(sheet, sizes));
    TRY(layout, grow_frames(std::move(layout), look.shown_bounds));
    layout.padding = look.frame_padding;
    RETURN_IF_FAILED(check_target(layout.size, options));
    whole.layout = std::make_shared<Sheet>(std::move(layout));
    return whole;
}

}  // namespace afterglow
