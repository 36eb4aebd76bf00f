// Rendering one frame. A job can wait for the worker, and can be started afresh at any moment.
#pragma once

#include <optional>
#include <vector>

#include "palette/palette.hpp"
#include "render/surface.hpp"

namespace afterglow {

/// A finished frame. Its surfaces stay good until the job finishes another.
struct Frame {
    Surface source;
    Surface result;
    /// With each "auto" palette replaced by its colours.
    Look look;
    Plan plan;
    double time = 0;
    /// The colours of the last effect that limits them, in order, and that effect; or empty.
    Palette palette;
    size_t palette_effect = 0;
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
    void start(Look look, Assets assets, double time);

    /// Goes as far as it can. False means: call again once the worker has replied.
    Result<bool> advance();

    [[nodiscard]] bool running() const { return running_; }

    /// The last frame that was finished.
    [[nodiscard]] const Frame& frame() const { return frame_; }

    /// After a failure, the effect of the stack that caused it, if one did.
    [[nodiscard]] std::optional<size_t> culprit() const { return culprit_; }

    /// Lets go of the finished frame's source picture, which is freed if nobody else holds it.
    void release_source();

    /// Makes the next frame draw every pass, for benchmarks.
    void forget_results();

private:
    Result<bool> run();
    Result<bool> resolve_palettes();
    Result<bool> draw_source(double time);
    Result<bool> draw_scene(double time);
    Result<bool> run_cpu_pass(size_t index);
    Result<bool> run_gpu_pass(size_t index);
    Result<std::shared_ptr<const CompiledPass>> compile(const Pass& pass);
    FuturePicture picture_for(const TextureSlot& slot, const Step& step);
    Result<bool> find_palette();
    bool source_is_opaque();
    Result<bool> has_arrived(const FuturePicture& future);
    void release_inputs(size_t index);
    Surface& surface(int target) {
        return target == source_target ? next_.source : surfaces_[target];
    }

    Renderer& renderer_;
    LastPass last_pass_;
    Assets assets_;
    bool running_ = false;
    Frame next_;
    Frame frame_;
    std::vector<Surface> surfaces_;
    size_t next_pass_ = 0;
    FuturePicture awaited_;
    std::optional<size_t> culprit_;
    /// Whether the frame in hand is known to be opaque at every stage.
    bool opaque_ = false;
    /// The last source that was searched for clear pixels.
    struct {
        uint64_t id = 0;
        bool opaque = false;
    } scanned_;
};

/// A whole frame at once, for a job whose worker replies on the spot.
Result<Image> render_image(Job& job, Look look, Assets assets, double time);

}  // namespace afterglow
