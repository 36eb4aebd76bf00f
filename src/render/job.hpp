// Rendering one frame. A job can wait for the worker, and can be started afresh at any moment.
#pragma once

#include <optional>
#include <vector>

#include "render/frame_source.hpp"
#include "render/history.hpp"
#include "render/palettes.hpp"
#include "render/plan_runner.hpp"
#include "render/sheet_runner.hpp"

namespace afterglow {

/// All that a frame is a function of.
struct FrameRequest {
    /// As fit/fit.hpp has left it.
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
    /// For a whole sheet, that of its first frames.
    Plan plan;
    /// For a whole sheet: where its frames lie in the result, and what shows of each.
    SharedSheet layout;
    std::vector<PixelRect> shown;
    double time = 0;
    FinalPalette palette;
    StageNotes notes;
    /// What `unscale` has made of the source, if it has run: for a whole sheet, each batch's tiles.
    std::vector<Picture> unscaled;
    /// The scene's, the plan's and those of recalled frames, less those that were still good from
    /// the frame before.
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

    /// Its result: for a whole sheet, as the tiles of each batch.
    [[nodiscard]] std::vector<Surface> batches() const {
        return frame_.layout ? sheet_runner_.batches() : std::vector{frame_.result};
    }

    /// After a failure, the effect of the stack that caused it, if one did.
    [[nodiscard]] std::optional<size_t> culprit() const { return culprit_; }

    /// Makes the next frame draw every pass, for benchmarks.
    void forget_results();

private:
    Result<bool> run();
    Result<bool> prepare();
    [[nodiscard]] double source_time() const { return request_->source_time.value_or(next_.time); }

    Renderer& renderer_;
    LastPass last_pass_;
    /// Of the frame in hand, whose look has moved on to `next_`.
    std::optional<FrameRequest> request_;
    Frame next_;
    Frame frame_;
    History history_{renderer_};
    PlanRunner runner_{renderer_};
    SheetRunner sheet_runner_{renderer_};
    Wait wait_;

    std::optional<size_t> culprit_;
    /// Whether the last pass may be left pending.
    bool may_defer_ = false;
};

/// A whole frame at once, for a job whose worker replies on the spot.
Result<Image> render_image(Job& job, Look look, Assets assets, double time);

}  // namespace afterglow
