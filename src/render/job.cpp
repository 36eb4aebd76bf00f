#include "render/job.hpp"

#include <algorithm>

#include "effect/catalogue.hpp"

namespace afterglow {
namespace {

/// Anyone else's effect may clear pixels without saying so.
bool is_built_in_effect(const Layer& layer) {
    const SharedDefinition own = builtin_catalogue().find_effect(layer.definition->id);
    return layer.off || (own && own->hash == layer.definition->hash);
}

}  // namespace

void Job::start(FrameRequest request) {
    load(std::move(request));
    keeps_request_ = false;
    seek({request_.time, request_.source_time.value_or(request_.time)}, Baking::never);
}

void Job::load(FrameRequest request) {
    request_ = std::move(request);
    keeps_request_ = true;
    const Look& look = request_.look;
    keeps_plan_ = keeps_its_plan(look) && (look.scene || !request_.assets.source.is_whole_sheet());
    is_own_code_ = std::ranges::all_of(look.effects, is_built_in_effect);
    compiled_for_.reset();
    stage_ = Stage::idle;
}

void Job::seek(Instant now, Baking baking) {
    if (!keeps_plan_) compiled_for_.reset();
    if (!compiled_for_) next_ = {.source = std::move(next_.source), .look = request_.look};
    next_.time = now.time;
    next_.passes_drawn = 0;
    now_ = now;
    // Each new plan may have other constants.
    baking_ = baking == Baking::at_once && !keeps_plan_ ? Baking::never : baking;
    stage_ = Stage::preparing;
    wait_ = {};
    culprit_.reset();
}

Result<bool> Job::advance() {
    const Result<bool> done = run();
    if (done && !*done) return done;
    if (done) publish();
    if (!done && stage_ == Stage::drawing)
        culprit_ = next_.layout ? sheet_runner_.culprit() : runner_.culprit();
    if (!keeps_request_) request_ = {};
    stage_ = Stage::idle;
    wait_ = {};
    renderer_.sweep();
    return done;
}

void Job::publish() {
    if (!std::exchange(is_published_, true)) {
        frame_ = next_;
        return;
    }
    frame_.source = next_.source;
    frame_.result = next_.result;
    frame_.time = next_.time;
    frame_.notes = next_.notes;
    frame_.unscaled = next_.unscaled;
    frame_.passes_drawn = next_.passes_drawn;
}

void Job::forget_results() {
    if (next_.source.target) next_.source.signature = 0;
    runner_.forget_results();
}

Result<bool> Job::run() {
    AWAIT(wait_.resume());
    if (stage_ == Stage::preparing) AWAIT(prepare());
    stage_ = Stage::drawing;
    const bool opaque = keeps_opaque_ && next_.source.opaque && history_.is_opaque();
    // While a cpu stage works on the next frame, the targets above it hold that frame's pixels.
    const bool may_defer = opaque && last_pass_ == LastPass::pending && !next_.plan.needs_cpu();
    const PlanRunner::Run run{request_.assets, now_.source_time,       frame_.result,
                              may_defer,       opaque && is_own_code_, baking_};
    const auto finish = [&](auto& runner) -> Result<bool> {
        AWAIT(runner.advance(run, wait_));
        next_.result = runner.result();
        next_.notes = runner.notes();
        next_.passes_drawn += runner.passes_drawn();
        return true;
    };
    AWAIT(next_.layout ? finish(sheet_runner_) : finish(runner_));
    if (next_.layout) {
        next_.shown = sheet_runner_.shown();
        next_.unscaled = sheet_runner_.unscaled();
    } else {
        next_.unscaled.assign(1, runner_.unscaled());
    }
    return true;
}

/// Gets the palettes, the recalled frames and the source's frame, and then the plan. Once it has
/// that, it gets only what moves.
Result<bool> Job::prepare() {
    const Look& look = next_.look;
    const Assets& assets = request_.assets;
    PlanOptions options = renderer_.options();
    options.framing = request_.framing;
    if (!compiled_for_) {
        AWAIT(resolve_palettes(next_.look, now_.time, renderer_.tables(), wait_));
        AWAIT(find_final_palette(look, now_.time, renderer_.tables(), wait_, next_.palette));
    }
    if (!compiled_for_ || history_.moves()) AWAIT(history_.gather(look, assets, now_, baking_));
    if (!compiled_for_ || look.scene || assets.source.motion().moves()) {
        const Result<bool> drawn = source_frame(renderer_, look, assets, now_.source_time,
                                                next_.source, wait_, next_.passes_drawn);
        if (drawn == false && look.scene) {
            // The stack's programs may as well link while the scene's do.
            renderer_.is_linked(make_plan(look, look.size, now_.time, options).value_or(Plan{}));
        }
        AWAIT(drawn);
    }
    next_.passes_drawn += history_.take_passes_drawn();

    const bool is_compiled = compiled_for_ == next_.source.size();
    if (!is_compiled) RETURN_IF_FAILED(compile(options));
    if (next_.layout) return true;
    // A scene has no picture, and is opaque.
    const Picture& picture = next_.source.picture;
    const bool matters = baking_ != Baking::never || last_pass_ == LastPass::pending;
    next_.source.opaque = matters && (!picture || renderer_.is_opaque(picture));
    runner_.start(next_.source, history_.frames(0),
                  is_compiled ? std::optional(now_.time) : std::nullopt);
    return true;
}

Result<> Job::compile(const PlanOptions& options) {
    const Footage& footage = request_.assets.source;
    if (!next_.look.scene && footage.is_whole_sheet()) {
        TRY(SheetPlan whole, plan_sheet(next_.look, *footage.sheet(), now_.time, options));
        next_.plan = whole.batches[0].plan;
        next_.layout = whole.layout;
        sheet_runner_.start(std::move(whole), footage.sheet(), footage.first(), history_);
    } else {
        TRY(next_.plan, make_plan(next_.look, next_.source.size(), now_.time, options));
        runner_.load(next_.plan);
    }
    keeps_opaque_ = !next_.layout && next_.plan.keeps_opaque();
    compiled_for_ = next_.source.size();
    is_published_ = false;
    return {};
}

Result<Image> render_image(Job& job, Look look, Assets assets, double time) {
    job.start({std::move(look), std::move(assets), time});
    TRY(const bool done, job.advance());
    if (!done) return fail("the worker has not replied");
    return job.frame().result.read();
}

}  // namespace afterglow
