#include "render/sheet_runner.hpp"

#include "sheet/tiles.hpp"

namespace afterglow {

void SheetRunner::start(SheetPlan plan, SharedSheet sheet, Picture picture,
                        const History& history) {
    if (sheet != sheet_ || picture.id != picture_.id) {
        tiles_.clear();
        runners_.clear();
        for (const SheetBatch& batch : plan.batches) {
            tiles_.push_back(surface_of(
                sheet->is_tiled() ? picture
                                  : make_picture(gather_tiles(*picture.image, *sheet, batch.frames,
                                                              batch.tiles))));
            runners_.emplace_back(renderer_);
        }
    }
    plan_ = std::move(plan);
    sheet_ = std::move(sheet);
    picture_ = std::move(picture);
    for (size_t i = 0; i < runners_.size(); ++i) {
        runners_[i].load(plan_.batches[i].plan);
        runners_[i].start(tiles_[i], history.frames(i));
    }
}

Result<bool> SheetRunner::advance(const PlanRunner::Run& run, Wait& wait) {
    for (PlanRunner& runner : runners_) AWAIT(runner.advance(run, wait));
    shown_.clear();
    if (sheet_->is_tiled()) {
        result_ = runners_[0].result();
    } else {
        compose();
    }
    return true;
}

void SheetRunner::compose() {
    SheetComposer composer(*picture_.image, *sheet_, *plan_.layout,
                           !plan_.batches[0].plan.keeps_opaque());
    for (size_t i = 0; i < runners_.size(); ++i) {
        const SheetBatch& batch = plan_.batches[i];
        composer.add(runners_[i].result().read(), batch.tiles.count, batch.frames);
    }
    shown_ = composer.shown();
    result_ = surface_of(make_picture(std::move(composer).finish()));
}

std::vector<Surface> SheetRunner::batches() const {
    std::vector<Surface> results;
    results.reserve(runners_.size());
    for (const PlanRunner& runner : runners_) results.push_back(runner.result());
    return results;
}

std::vector<Picture> SheetRunner::unscaled() const {
    std::vector<Picture> pictures(runners_.size());
    std::ranges::transform(runners_, pictures.begin(), &PlanRunner::unscaled);
    return pictures;
}

int SheetRunner::passes_drawn() const {
    int passes = 0;
    for (const PlanRunner& runner : runners_) passes += runner.passes_drawn();
    return passes;
}

std::optional<size_t> SheetRunner::culprit() const {
    for (const PlanRunner& runner : runners_) {
        if (runner.culprit()) return runner.culprit();
    }
    return {};
}

}  // namespace afterglow
