#include "render/job.hpp"

#include <algorithm>

#include "core/hash.hpp"

namespace afterglow {
void Job::start(FrameRequest request) {
    next_ = {
        .source = std::move(next_.source), .look = std::move(request.look), .time = request.time};
    request_ = std::move(request);
    wait_ = {};
    culprit_.reset();
}

Result<bool> Job::advance() {
    const Result<bool> done = run();
    if (done && *done) frame_ = next_;
    if (!done && next_.plan.size != Size{})
        culprit_ = next_.layout ? sheet_runner_.culprit() : runner_.culprit();
    if (!done || *done) {
        request_.reset();
        wait_ = {};
        renderer_.sweep();
    }
    return done;
}

void Job::forget_results() {
    next_.source.signature = 0;
    runner_.forget_results();
}

Result<bool> Job::run() {
    AWAIT(wait_.resume());
    if (next_.plan.size == Size{}) AWAIT(prepare());
    const PlanRunner::Run run{request_->assets, source_time(), frame_.result, may_defer_};
    const auto finish = [&](auto& runner) -> Result<bool> {
        AWAIT(runner.advance(run, wait_));
        next_.result = runner.result();
        next_.notes = runner.notes();
        next_.passes_drawn += runner.passes_drawn();
        return true;
    };
    AWAIT(next_.layout ? finish(sheet_runner_) : finish(runner_));
    if (next_.layout) next_.shown = sheet_runner_.shown();
    next_.unscaled = next_.layout ? sheet_runner_.unscaled() : std::vector{runner_.unscaled()};
    return true;
}

/// Gets the palettes, the recalled frames and the source's frame, and then the plan.
Result<bool> Job::prepare() {
    const auto source = make_frame_source(renderer_, next_.look, request_->assets);
    TableCache& tables = renderer_.tables();
    AWAIT(resolve_palettes(next_.look, next_.time, tables, wait_));
    AWAIT(find_final_palette(next_.look, next_.time, tables, wait_, next_.palette));
    AWAIT(history_.gather(next_.look, request_->assets, {next_.time, source_time()}));
    PlanOptions options = renderer_.options();
    options.framing = request_->framing;
    const Result<bool> drawn = source->frame_at(source_time(), next_.source, wait_);
    if (drawn == false && next_.look.scene) {
        // The stack's programs may as well link while the scene's do.
        renderer_.is_linked(
            make_plan(next_.look, next_.look.size, next_.time, options).value_or(Plan{}));
    }
    AWAIT(drawn);
    next_.passes_drawn = source->passes_drawn() + history_.take_passes_drawn();

    may_defer_ = false;
    if (const Footage& footage = request_->assets.source;
        !next_.look.scene && footage.is_whole_sheet()) {
        TRY(SheetPlan whole, plan_sheet(next_.look, *footage.sheet(), next_.time, options));
        next_.plan = whole.batches[0].plan;
        next_.layout = whole.layout;
        sheet_runner_.start(std::move(whole), footage.sheet(), footage.first(), history_);
        return true;
    }
    TRY(next_.plan, make_plan(next_.look, next_.source.size(), next_.time, options));
    runner_.start(next_.plan, next_.source, history_.frames(0));
    const Picture& picture = next_.source.picture;  // a scene has none, and is opaque
    may_defer_ = last_pass_ == LastPass::pending && next_.plan.keeps_opaque() &&
                 (!picture || renderer_.is_opaque(picture));
    return true;
}

Result<Image> render_image(Job& job, Look look, Assets assets, double time) {
    job.start({std::move(look), std::move(assets), time});
    TRY(const bool done, job.advance());
    if (!done) return fail("the worker has not replied");
    return job.frame().result.read();
}

}  // namespace afterglow
