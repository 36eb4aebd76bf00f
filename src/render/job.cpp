#include "render/job.hpp"

#include <algorithm>

#include "core/hash.hpp"

namespace afterglow {
namespace {

/// Above this, targets are freed as soon as they have been read instead of kept for the next frame.
constexpr int64_t most_kept_pixels = 64'000'000;

bool reads(const Pass& pass, int target) {
    return pass.input == target || std::ranges::any_of(pass.steps, [target](const Step& step) {
               return std::ranges::count(step.buffers, target, &BufferTarget::target) > 0;
           });
}

}  // namespace

void Job::start(FrameRequest request) {
    next_ = {
        .source = std::move(next_.source), .look = std::move(request.look), .time = request.time};
    request_ = std::move(request);
    next_pass_ = 0;
    wait_ = {};
    cpu_result_.reset();
    culprit_.reset();
}

Result<bool> Job::advance() {
    const Result<bool> done = run();
    if (done && *done) frame_ = next_;
    if (!done || *done) {
        request_.reset();
        wait_ = {};
        renderer_.sweep();
    }
    return done;
}

void Job::forget_results() {
    next_.source.signature = 0;
    for (Surface& kept : surfaces_) kept.signature = 0;
}

Result<bool> Job::run() {
    AWAIT(wait_.resume());
    const Plan& plan = next_.plan;
    if (plan.size == Size{}) AWAIT(prepare());
    for (; next_pass_ < plan.passes.size(); ++next_pass_) {
        const bool on_cpu = plan.passes[next_pass_].head().kind == StageKind::cpu;
        AWAIT(on_cpu ? run_cpu_pass(next_pass_) : run_gpu_pass(next_pass_));
        wait_ = {};
        release_inputs(next_pass_);
    }
    next_.result = surface(static_cast<int>(plan.passes.size()) - 1);
    return true;
}

/// Gets the palettes and the source's frame, and then the plan.
Result<bool> Job::prepare() {
    const auto source = make_frame_source(renderer_, next_.look, request_->assets);
    TableCache& tables = renderer_.tables();
    AWAIT(resolve_palettes(next_.look, next_.time, *source, next_.source, tables, wait_));
    AWAIT(find_final_palette(next_.look, next_.time, tables, wait_, next_.palette));
    AWAIT(source->frame_at(source_time(), next_.source, wait_));
    next_.passes_drawn = source->passes_drawn();

    PlanOptions options = renderer_.options();
    options.framing = request_->framing;
    TRY(next_.plan, make_plan(next_.look, next_.source.size(), next_.time, options));
    surfaces_.resize(next_.plan.passes.size());
    const Picture& picture = next_.source.picture;  // a scene has none, and is opaque
    may_defer_ = last_pass_ == LastPass::pending && next_.plan.keeps_opaque() &&
                 (!picture || renderer_.is_opaque(picture));
    return true;
}

Result<bool> Job::run_cpu_pass(size_t index) {
    const Pass& pass = next_.plan.passes[index];
    const Surface& input = surface(pass.input);
    std::vector<std::string> words = words_of(pass.head().call, pass.steps[0].settings);
    const uint64_t signature = Signature().add(input.signature).add(join(words, ",")).value();
    if (surfaces_[index].signature == signature) return true;

    if (!cpu_result_) {
        cpu_result_ = request_picture(
            renderer_.worker(), {TaskKind::routine, {std::move(words), input.read()}}, signature);
    }
    AWAIT(wait_.until(cpu_result_));
    surfaces_[index] = surface_of(picture_in(std::exchange(cpu_result_, {})));
    ++next_.passes_drawn;
    return true;
}

Result<bool> Job::run_gpu_pass(size_t index) {
    const Plan& plan = next_.plan;
    const Pass& pass = plan.passes[index];
    TRY(const auto compiled, compile(pass));

    Signature signature;
    signature.add(code_signature(pass)).add(pass.size().width).add(pass.size().height);
    for (const UniformSlot& uniform : compiled->code.uniforms) {
        for (const double number : uniform_value(uniform, pass, plan)) signature.add(number);
    }
    std::vector<Surface> inputs;
    for (const TextureSlot& slot : compiled->code.textures) {
        const Step& step = pass.steps[slot.step];
        if (slot.kind == TextureSlot::Kind::input) {
            inputs.push_back(surface(pass.input));
        } else if (slot.kind == TextureSlot::Kind::buffer) {
            inputs.push_back(surface(step.buffers[slot.index].target));
        } else {
            const FuturePicture future = picture_for(slot, step);
            if (slot.kind == TextureSlot::Kind::picture) culprit_ = step.effect;
            AWAIT(wait_.until(future));
            culprit_.reset();
            const bool is_users =
                slot.kind == TextureSlot::Kind::picture &&
                step.settings.definition->params[slot.index].type == Type::picture;
            inputs.push_back(
                surface_of(is_users ? renderer_.fitted(picture_in(future)) : picture_in(future)));
        }
        signature.add(inputs.back().signature);
    }
    Surface& output = surfaces_[index];
    if (output.signature == signature.value()) return true;

    std::vector<BoundTexture> textures;
    for (const Surface& input : inputs) {
        const gl::Texture& texture =
            input.texture(renderer_, compiled->code.textures[textures.size()].cube);
        textures.push_back({&texture, input.empty() ? Size{} : texture.size()});
    }
    // The last frame is still on show, and this one may yet have to wait.
    const bool last = index + 1 == plan.passes.size();
    if (!last && output.target == frame_.result.target) output = {};
    output.prepare(pass.size(), pass.head().half ? gl::Format::rgba16f : gl::Format::rgba8);
    // `inputs` keeps the textures alive.
    const auto draw = [compiled, pass, inputs, textures,
                       numbers = Plan{.seed = plan.seed, .loop = plan.loop}](const Window& window) {
        draw_pass(*compiled, pass, numbers, textures, window);
    };
    output.pending = std::make_shared<PendingPass>(PendingPass{draw});
    if (!last || !may_defer_) output.complete();
    output.signature = signature.value();
    ++next_.passes_drawn;
    return true;
}

/// Compiles a pass; if that fails, tries its steps alone to find the effect at fault.
Result<std::shared_ptr<const CompiledPass>> Job::compile(const Pass& pass) {
    auto compiled = renderer_.compile(pass);
    if (compiled) return compiled;
    for (const Step& step : pass.steps) {
        if (step.effect) culprit_ = step.effect;
        if (!renderer_.compile({{step}})) break;
    }
    return compiled;
}

FuturePicture Job::picture_for(const TextureSlot& slot, const Step& step) {
    const Definition& effect = *step.settings.definition;
    if (slot.kind == TextureSlot::Kind::picture) {
        const Param& param = effect.params[slot.index];
        return renderer_.tables().picture(param, step.settings.text(param.name), request_->assets,
                                          source_time());
    }
    return renderer_.tables().table(effect.tables[slot.index], step.settings);
}

void Job::release_inputs(size_t index) {
    const auto& passes = next_.plan.passes;
    int64_t pixels = 0;
    for (const Pass& pass : passes) pixels += pass.size().area();
    for (size_t earlier = 0; earlier < index && pixels > most_kept_pixels; ++earlier) {
        const auto still_read = [&](const Pass& pass) {
            return reads(pass, static_cast<int>(earlier));
        };
        if (std::ranges::none_of(std::span(passes).subspan(index + 1), still_read)) {
            surfaces_[earlier] = {};
        }
    }
}

Result<Image> render_image(Job& job, Look look, Assets assets, double time) {
    job.start({std::move(look), std::move(assets), time});
    TRY(const bool done, job.advance());
    if (!done) return fail("the worker has not replied");
    return job.frame().result.read();
}

}  // namespace afterglow
