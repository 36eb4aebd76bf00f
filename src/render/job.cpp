#include "render/job.hpp"

#include <algorithm>

#include "core/hash.hpp"
#include "image/blend.hpp"
#include "image/resample.hpp"
#include "look/spec.hpp"

/// Passes on a step's failure, or the news that it is waiting.
#define AWAIT(step)                                                       \
    do {                                                                  \
        if (auto arrived = (step); !arrived || !*arrived) return arrived; \
    } while (false)

namespace afterglow {
namespace {

/// Above this, targets are freed as soon as they have been read instead of kept for the next frame.
constexpr int64_t most_kept_pixels = 64'000'000;

/// A palette is extracted from at most this much of a picture.
constexpr Size extraction_bounds = {1024, 1024};

Image extraction_sample(const Image& image) {
    return resample_nearest(image, fit_within(image.size(), extraction_bounds));
}

const Picture& picture_in(const FuturePicture& future) { return ***future; }

bool reads(const Pass& pass, int target) {
    return pass.input == target || std::ranges::any_of(pass.steps, [target](const Step& step) {
               return std::ranges::count(step.buffers, target, &BufferTarget::target) > 0;
           });
}

}  // namespace

void Job::start(Look look, Assets assets, double time) {
    next_ = {.source = std::move(next_.source), .look = std::move(look), .time = time};
    assets_ = std::move(assets);
    running_ = true;
    next_pass_ = 0;
    awaited_.reset();
    culprit_.reset();
}

Result<bool> Job::advance() {
    const Result<bool> done = run();
    if (done && *done) frame_ = next_;
    if (!done || *done) {
        running_ = false;
        assets_ = {};
        renderer_.sweep();
    }
    return done;
}

void Job::release_source() {
    next_.source.picture = frame_.source.picture = {};
    renderer_.sweep();
}

void Job::forget_results() {
    next_.source.signature = 0;
    for (Surface& kept : surfaces_) kept.signature = 0;
}

Result<bool> Job::run() {
    if (awaited_) AWAIT(has_arrived(awaited_));
    Plan& plan = next_.plan;
    if (plan.size == Size{}) {
        AWAIT(resolve_palettes());
        AWAIT(draw_source(next_.time));
        TRY(plan, make_plan(next_.look, next_.source.size(), next_.time, renderer_.options()));
        surfaces_.resize(plan.passes.size());
        const bool matters = last_pass_ == LastPass::pending;
        opaque_ = matters && plan.keeps_opaque() && source_is_opaque();
    }
    AWAIT(find_palette());
    for (; next_pass_ < plan.passes.size(); ++next_pass_) {
        const bool on_cpu = plan.passes[next_pass_].head().kind == StageKind::cpu;
        AWAIT(on_cpu ? run_cpu_pass(next_pass_) : run_gpu_pass(next_pass_));
        awaited_.reset();
        release_inputs(next_pass_);
    }
    next_.result = surface(static_cast<int>(plan.passes.size()) - 1);
    return true;
}

bool Job::source_is_opaque() {
    const Picture& picture = next_.source.picture;
    if (!picture) return true;  // a scene
    if (std::exchange(scanned_.id, picture.id) != picture.id)
        scanned_.opaque = is_opaque(*picture.image);
    return scanned_.opaque;
}

Result<bool> Job::has_arrived(const FuturePicture& future) {
    if (!*future) {
        awaited_ = future;
        return false;
    }
    RETURN_IF_FAILED(**future);
    return true;
}

/// An "auto" palette comes from the source's first frame, so that nothing flickers.
Result<bool> Job::resolve_palettes() {
    for (Layer& effect : next_.look.effects) {
        for (size_t i = 0; i < effect.tracks.size() && !effect.off; ++i) {
            const std::string& count_param = effect.definition->params[i].auto_count;
            Value& value = effect.tracks[i][0].value;
            if (count_param.empty() || value != Value(std::string(auto_palette))) continue;

            if (assets_.first_frame && !next_.look.scene) {
                next_.source = {assets_.first_frame.id, {}, assets_.first_frame};
            } else {
                AWAIT(draw_source(0));
            }
            const Surface& first = next_.source;
            const int count =
                evaluate(effect, phase_of(next_.look, next_.time)).integer(count_param);
            const FuturePicture palette =
                renderer_.tables().palette_of(first.signature, count, [&] {
                    return first.target ? extraction_sample(first.read())
                                        : extraction_sample(*first.picture.image);
                });
            AWAIT(has_arrived(palette));
            value = format_palette(picture_in(palette).image->pixels());
        }
    }
    return true;
}

Result<bool> Job::draw_source(double time) {
    if (next_.look.scene) return draw_scene(time);
    const FuturePicture source = renderer_.tables().source(assets_);
    AWAIT(has_arrived(source));
    next_.source = {picture_in(source).id, {}, picture_in(source)};
    return true;
}

Result<bool> Job::draw_scene(double time) {
    const Look& look = next_.look;
    const Definition& definition = *look.scene->definition;
    if (largest_scale(look.size, renderer_.options().largest_side) < 1) {
        return fail("size ", format_size(look.size), " is over this GPU's limit of ",
                    renderer_.options().largest_side, " pixels a side; choose a smaller one");
    }
    const Settings settings = evaluate(*look.scene, phase_of(look, time));
    Signature signature;
    signature.add(definition.hash).add(format_spec(*look.scene)).add(format_size(look.size));
    signature.add(time).add(look.loop).add(look.seed);

    std::map<std::string_view, Picture> pictures;
    for (const Param& param : definition.params) {
        if (!param.is_asset()) continue;
        const auto future = renderer_.tables().picture(param, settings.text(param.name), assets_);
        AWAIT(has_arrived(future));
        signature.add((pictures[param.name] = picture_in(future)).id);
    }
    if (next_.source.signature == signature.value()) return true;

    TRY(Scene* const scene, renderer_.scene(definition));
    for (const auto& [name, picture] : pictures) renderer_.texture(picture);
    const auto texture_of = [&](std::string_view param) {
        return pictures[param] ? &renderer_.texture(pictures[param]) : nullptr;
    };
    glDisable(GL_DITHER);
    next_.passes_drawn += scene->draw({settings, time, look.loop, look.seed, texture_of},
                                      next_.source.prepare(look.size));
    next_.source.signature = signature.value();
    return true;
}

Result<bool> Job::find_palette() {
    const Look& look = next_.look;
    for (size_t i = look.effects.size(); i-- > 0;) {
        const Definition& effect = *look.effects[i].definition;
        if (look.effects[i].off || !effect.palette) continue;
        const Settings settings = evaluate(look.effects[i], phase_of(look, next_.time));
        if (!settings.meets(effect.palette_when)) continue;

        const FuturePicture row = renderer_.tables().table(*effect.palette, settings);
        AWAIT(has_arrived(row));
        const auto colors = picture_in(row).image->pixels();
        next_.palette.assign(colors.begin(), colors.end());
        next_.palette_effect = i;
        break;
    }
    return true;
}

Result<bool> Job::run_cpu_pass(size_t index) {
    const Pass& pass = next_.plan.passes[index];
    const Surface& input = surface(pass.input);
    std::vector<std::string> words = words_of(pass.head().call, pass.steps[0].settings);
    const uint64_t signature = Signature().add(input.signature).add(join(words, ",")).value();
    if (surfaces_[index].signature == signature) return true;

    if (!awaited_ || picture_in(awaited_).id != signature) {
        awaited_ = request_picture(
            renderer_.worker(), {TaskKind::routine, {std::move(words), input.read()}}, signature);
        AWAIT(has_arrived(awaited_));
    }
    surfaces_[index] = {signature, {}, picture_in(awaited_)};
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
            AWAIT(has_arrived(future));
            culprit_.reset();
            inputs.push_back({picture_in(future).id, {}, picture_in(future)});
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
    if (!last || last_pass_ == LastPass::drawn || !opaque_) output.complete();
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
        return renderer_.tables().picture(param, step.settings.text(param.name), assets_);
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
    job.start(std::move(look), std::move(assets), time);
    TRY(const bool done, job.advance());
    if (!done) return fail("the worker has not replied");
    return job.frame().result.read();
}

}  // namespace afterglow
