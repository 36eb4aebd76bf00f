// Rendering frames. A job compiles its look once, can wait for the worker, and can be started
// afresh at any moment.
#pragma once

#include <optional>
#include <vector>

#include "fit/palettes.hpp"
#include "render/frame_source.hpp"
#include "render/history.hpp"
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
    /// For a whole sheet, that of its first frames. Its live values may be those of another time.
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

    /// For one frame. Each of these cancels any frame in hand; what the worker still sends for it
    /// is dropped.
    void start(FrameRequest request);
    /// For many: the job holds the request, and so its decoder, until it is given another.
    void load(FrameRequest request);
    /// Starts a frame of what was loaded.
    void seek(Instant now, Baking baking);

    /// Goes as far as it can. False means: call again once the worker has replied.
    Result<bool> advance();

    [[nodiscard]] bool running() const { return stage_ != Stage::idle; }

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
    enum class Stage { idle, preparing, drawing };

    Result<bool> run();
    Result<bool> prepare();
    Result<> compile(const PlanOptions& options);
    void publish();

    Renderer& renderer_;
    LastPass last_pass_;
    FrameRequest request_;
    bool keeps_request_ = false;
    /// Whether one plan does for all its frames; the size of source for which that has been made;
    /// and whether `frame_` has it yet.
    bool keeps_plan_ = false;
    std::optional<Size> compiled_for_;
    bool is_published_ = false;
    /// Of that plan, and whether that goes for each effect in it, going by our own effects'
    /// headers.
    bool keeps_opaque_ = false;
    bool is_own_code_ = false;

    Stage stage_ = Stage::idle;
    Instant now_;
    Baking baking_ = Baking::never;
    Frame next_;
    Frame frame_;
    History history_{renderer_};
    PlanRunner runner_{renderer_};
    SheetRunner sheet_runner_{renderer_};
    Wait wait_;

    std::optional<size_t> culprit_;
};

/// A whole frame at once, for a job whose worker replies on the spot.
Result<Image> render_image(Job& job, Look look, Assets assets, double time);

}  // namespace afterglow
