// A job that shows a first result at once, for a look with an effect that is slow at its best.
#pragma once

#include "render/job.hpp"

namespace afterglow {

/// The draft comes first. If it was there already, so is the final frame, and nothing flashes.
class DraftingJob {
public:
    explicit DraftingJob(Renderer& renderer)
        : draft_(renderer, Job::LastPass::pending), final_(renderer, Job::LastPass::pending) {}

    void load(const Look& look, const Assets& assets);
    /// When `hurried`, as in a drag, a draft that had to be waited for is all that is drawn.
    void seek(double time, bool hurried, Baking baking);
    /// As Job's. The frame may change to the draft while it waits.
    Result<bool> advance();

    [[nodiscard]] bool running() const { return stage_ != Stage::idle; }
    [[nodiscard]] const Frame& frame() const {
        return shows_draft_ ? draft_.frame() : final_.frame();
    }
    [[nodiscard]] std::optional<size_t> culprit() const { return culprit_; }
    void forget_results() { final_.forget_results(); }

private:
    enum class Stage { idle, draft, final };

    Result<bool> advance(Job& job);

    Job draft_;
    Job final_;
    bool has_draft_ = false;
    Stage stage_ = Stage::idle;
    bool hurried_ = false;
    bool waited_ = false;
    bool shows_draft_ = false;
    std::optional<size_t> culprit_;
};

}  // namespace afterglow
