// Running a plan's passes on one source.
#pragma once

#include <optional>
#include <vector>

#include "plan/plan.hpp"
#include "render/chain_runner.hpp"
#include "render/pass_runner.hpp"
#include "work/assets.hpp"
#include "work/wait.hpp"

namespace afterglow {

/// By an effect's place in the stack, and a RecallSlot. The effect's input stands in for any other.
using RecalledFrames = std::map<std::pair<size_t, size_t>, Surface>;

/// What a cpu stage has given beside its pixels.
struct StageNotes {
    size_t effect = 0;
    std::shared_ptr<const Bytes> bytes;
};

/// Keeps its targets from plan to plan, and draws only the passes whose inputs have changed. After
/// a plan's first frame, a pass of our own code allocates nothing.
class PlanRunner {
public:
    struct Run {
        const Assets& assets;
        double source_time;
        /// The frame on show, which must stay good while this one waits.
        const Surface& shown;
        /// Whether the last pass may be left pending.
        bool may_defer = false;
        /// Whether the result of every effect is sure to have no clear pixel.
        bool opaque = false;
        Baking baking = Baking::never;
    };

    explicit PlanRunner(Renderer& renderer) : renderer_(renderer) {}

    void load(Plan plan);
    /// Starts a frame: at the plan's own time, or at another for a look that keeps its plan.
    void start(Surface source, RecalledFrames recalled, std::optional<double> other_time = {});
    Result<bool> advance(const Run& run, Wait& wait);

    [[nodiscard]] const Surface& result() const {
        return surface(static_cast<int>(stations_.size()) - 1);
    }
    /// Those of the last stage that has any.
    [[nodiscard]] const StageNotes& notes() const { return notes_; }
    /// What `unscale` has made of the source, if it has run.
    [[nodiscard]] Picture unscaled() const;
    [[nodiscard]] int passes_drawn() const { return passes_drawn_; }
    /// After a failure, the effect of the stack that caused it, if one did.
    [[nodiscard]] std::optional<size_t> culprit() const { return culprit_; }

    void forget_results();

private:
    /// What is kept for a pass.
    struct Station {
        Surface output;
        PassRunner runner;
        ChainRunner chain;
        /// Whether the rest has been set up for this plan.
        bool is_ready = false;
        /// By texture: its table or its picture.
        std::vector<Surface> pictures;
        /// Of a cpu stage's settings.
        uint64_t settings = 0;
    };

    Result<bool> set_up(size_t index, const Run& run, Wait& wait);
    Result<bool> run_cpu_pass(size_t index, Wait& wait);
    Result<bool> run_gpu_pass(size_t index, const Run& run, Wait& wait);
    Result<bool> run_chain(size_t index, const Run& run, Wait& wait);
    /// Makes it the target of a pass that is about to be drawn.
    Surface& output_of(size_t index, const Run& run);
    [[nodiscard]] const Surface& recalled(const Pass& pass, const Step& step, size_t slot) const;
    Result<std::shared_ptr<const PassProgram>> compile(const Pass& pass);
    /// A table, or a parameter's picture.
    Result<bool> fetch_picture(const TextureSlot& slot, const Step& step, const Run& run,
                               Wait& wait, Surface& into);
    void release_inputs(size_t index);
    [[nodiscard]] const Surface& surface(int target) const {
        return target == resumed_ ? source_ : stations_[target].output;
    }

    Renderer& renderer_;
    Plan plan_;
    /// The target from which drawing starts, and what it holds: the source, unless history has
    /// drawn a head of the stack already.
    int resumed_ = source_target;
    Surface source_;
    RecalledFrames recalled_;
    std::optional<double> other_time_;
    bool is_linked_ = false;
    bool has_ordered_ = false;
    std::vector<Station> stations_;
    /// Those of the pass in hand.
    std::vector<Surface> inputs_;
    size_t next_pass_ = 0;
    int passes_drawn_ = 0;
    FuturePicture cpu_result_;
    StageNotes notes_;
    std::optional<size_t> culprit_;
};

}  // namespace afterglow
