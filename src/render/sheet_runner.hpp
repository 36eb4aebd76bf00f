// Running a look on every frame of a sheet.
#pragma once

#include <deque>

#include "plan/sheet_plan.hpp"
#include "render/history.hpp"

namespace afterglow {

class SheetRunner {
public:
    explicit SheetRunner(Renderer& renderer) : renderer_(renderer) {}

    void start(SheetPlan plan, SharedSheet sheet, Picture picture, const History& history);
    Result<bool> advance(const PlanRunner::Run& run, Wait& wait);

    [[nodiscard]] const Surface& result() const { return result_; }
    /// Each batch's result, before they were put into the sheet's layout.
    [[nodiscard]] std::vector<Surface> batches() const;
    /// As SheetComposer's, unless the sheet is only tiles.
    [[nodiscard]] const std::vector<PixelRect>& shown() const { return shown_; }
    /// None if the frames are of several sizes, which are drawn apart.
    [[nodiscard]] StageNotes notes() const {
        return runners_.size() == 1 ? runners_[0].notes() : StageNotes{};
    }
    [[nodiscard]] std::vector<Picture> unscaled() const;
    [[nodiscard]] int passes_drawn() const;
    [[nodiscard]] std::optional<size_t> culprit() const;

private:
    void compose();

    Renderer& renderer_;
    SheetPlan plan_;
    SharedSheet sheet_;
    Picture picture_;
    /// For each batch.
    std::vector<Surface> tiles_;
    std::deque<PlanRunner> runners_;
    Surface result_;
    std::vector<PixelRect> shown_;
};

}  // namespace afterglow
