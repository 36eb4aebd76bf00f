// Rendering one frame. A job can wait for the worker, and can be started afresh at any moment.
#pragma once

#include <optional>
#include <vector>

#include "render/palettes.hpp"

namespace afterglow {

/// All that a frame is a function of.
struct FrameRequest {
    Look look;
    Assets assets;
    double time = 0;
    /// For a moving picture that is not at that same time.
    std::optional<double> source_time;
    Framing framing;
};

/// A finished frame. Its surfaces stay good until the job finishes another.
struct Frame {
    Surface source;
    Surface result;
    /// With each "auto" palette replaced by its colours.
    Look look;
    Plan plan;
    double time = 0;
    FinalPalette palette;
    /// The scene's and the plan's, less those that were still good from the frame before.
    int passes_drawn = 0;
};

/// Keeps its targets from frame to frame, and draws only the passes whose inputs have changed.
class Job {
public:
    /// A frame's last pass can be left pending, for the caller to draw on the screen. That is done
    /// only if the frame is sure to be opaque, and so needs no chequerboard.
    enum class LastPass { drawn, pending };

    explicit Job(Renderer& renderer, LastPass last_pass = LastPass::drawn)
        : renderer_(renderer), last_pass_(last_pass) {}

    /// Cancels any frame in hand; what the worker still sends for it is dropped.
    void start(FrameRequest request);

    /// Goes as far as it can. False means: call again once the worker has replied.
    Result<bool> advance();

    [[nodiscard]] bool running() const { return request_.has_value(); }

    /// The last frame that was finished.
    [[nodiscard]] const Frame& frame() const { return frame_; }

    /// After a failure, the effect of the stack that caused it, if one did.
    [[nodiscard]] std::optional<size_t> culprit() const { return culprit_; }

    /// Makes the next frame draw every pass, for benchmarks.
    void forget_results();

private:
    Result<bool> run();
    Result<bool> prepare();
    [[nodiscard]] double source_time() const { return request_->source_time.value_or(next_.time); }
    Result<bool> run_cpu_pass(size_t index);
    Result<bool> run_gpu_pass(size_t index);
    Result<std::shared_ptr<const CompiledPass>> compile(const Pass& pass);
    FuturePicture picture_for(const TextureSlot& slot, const Step& step);
    void release_inputs(size_t index);
    Surface& surface(int target) {
        return target == source_target ? next_.source : surfaces_[target];
    }

    Renderer& renderer_;
    LastPass last_pass_;
    /// Of the frame in hand, whose look has moved on to `next_`.
    std::optional<FrameRequest> request_;
    Frame next_;
    Frame frame_;
    std::vector<Surface> surfaces_;
    size_t next_pass_ = 0;
    Wait wait_;
    FuturePicture cpu_result_;
    std::optional<size_t> culprit_;
    /// Whether the last pass may be left pending.
    bool may_defer_ = false;
};

/// A whole frame at once, for a job whose worker replies on the spot.
Result<Image> render_image(Job& job, Look look, Assets assets, double time);

}  // namespace afterglow
