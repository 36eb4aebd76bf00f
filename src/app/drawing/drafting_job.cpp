#include "app/drawing/drafting_job.hpp"

namespace afterglow {

void DraftingJob::load(const Look& look, const Assets& assets) {
    std::optional<Look> draft = draft_of(look);
    has_draft_ = draft.has_value();
    draft_.load(draft ? FrameRequest{std::move(*draft), assets} : FrameRequest{});
    final_.load({look, assets});
    stage_ = Stage::idle;
}

void DraftingJob::seek(double time, bool hurried, Baking baking) {
    stage_ = has_draft_ ? Stage::draft : Stage::final;
    hurried_ = hurried;
    waited_ = false;
    if (has_draft_) draft_.seek({time, time}, Baking::never);
    final_.seek({time, time}, baking);
}

Result<bool> DraftingJob::advance() {
    if (stage_ == Stage::draft) {
        AWAIT(advance(draft_));
        shows_draft_ = shows_draft_ || waited_;
        if (hurried_ && waited_) return true;
        stage_ = Stage::final;
    }
    AWAIT(advance(final_));
    shows_draft_ = false;
    return true;
}

Result<bool> DraftingJob::advance(Job& job) {
    Result<bool> done = job.advance();
    culprit_ = job.culprit();
    if (done && !*done) {
        waited_ = true;
    } else {
        stage_ = Stage::idle;
    }
    return done;
}

}  // namespace afterglow
