#include "app/drafting_job.hpp"

namespace afterglow {

void DraftingJob::start(FrameRequest request, bool hurried) {
    std::optional<Look> draft = draft_of(request.look);
    stage_ = draft ? Stage::draft : Stage::final;
    hurried_ = hurried;
    waited_ = false;
    if (!draft) return final_.start(std::move(request));
    request_ = request;
    request.look = std::move(*draft);
    draft_.start(std::move(request));
}

Result<bool> DraftingJob::advance() {
    if (stage_ == Stage::draft) {
        AWAIT(advance(draft_));
        FrameRequest request = std::exchange(request_, {});
        shows_draft_ = shows_draft_ || waited_;
        if (hurried_ && waited_) return true;
        stage_ = Stage::final;
        final_.start(std::move(request));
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
