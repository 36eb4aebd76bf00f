#include "render/plan_runner.hpp"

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

void PlanRunner::load(Plan plan) {
    plan_ = std::move(plan);
    is_linked_ = has_ordered_ = false;
    stations_.resize(plan_.passes.size());
    for (size_t i = 0; i < stations_.size(); ++i) {
        stations_[i].is_ready = false;
        if (plan_.passes[i].head().kind != StageKind::chain) stations_[i].chain = {};
    }
}

void PlanRunner::start(Surface source, RecalledFrames recalled, std::optional<double> other_time) {
    source_ = std::move(source);
    recalled_ = std::move(recalled);
    other_time_ = other_time;
    next_pass_ = 0;
    resumed_ = source_target;
    for (const Pass& pass : plan_.passes) {
        const auto effect = pass.steps[0].effect;
        const auto present = effect ? recalled_.find({*effect, present_slot}) : recalled_.end();
        if (present == recalled_.end()) continue;
        source_ = present->second;
        resumed_ = pass.input;
        next_pass_ = resumed_ + 1;
        break;
    }
    passes_drawn_ = 0;
    cpu_result_.reset();
    notes_ = {};
    culprit_.reset();
}

Result<bool> PlanRunner::advance(const Run& run, Wait& wait) {
    if (!is_linked_ && !renderer_.is_linked(plan_)) {
        if (!std::exchange(has_ordered_, true)) renderer_.order_tables(plan_);
        return false;
    }
    is_linked_ = true;
    for (; next_pass_ < plan_.passes.size(); ++next_pass_) {
        const StageKind kind = plan_.passes[next_pass_].head().kind;
        AWAIT(kind == StageKind::cpu     ? run_cpu_pass(next_pass_, wait)
              : kind == StageKind::chain ? run_chain(next_pass_, run, wait)
                                         : run_gpu_pass(next_pass_, run, wait));
        Surface& output = stations_[next_pass_].output;
        output.opaque = run.opaque && kind != StageKind::buffer;
        if (output.picture.notes)
            notes_ = {*plan_.passes[next_pass_].steps[0].effect, output.picture.notes};
        wait = {};
        inputs_.clear();
        release_inputs(next_pass_);
    }
    return true;
}

void PlanRunner::forget_results() {
    for (Station& station : stations_) station.output.signature = 0;
}

Result<bool> PlanRunner::run_cpu_pass(size_t index, Wait& wait) {
    const Pass& pass = plan_.passes[index];
    Station& station = stations_[index];
    const Surface& input = surface(pass.input);
    const Picture& measured = pass.steps[0].settings.measured.screen;
    const auto words = [&] {
        std::vector<std::string> all = words_of(pass.head().call, pass.steps[0].settings);
        all.push_back(format_size(pass.tiles));
        return all;
    };
    if (!std::exchange(station.is_ready, true))
        station.settings = Signature().add(join(words(), ",")).add(measured.id).value();
    const uint64_t signature = Signature().add(input.signature).add(station.settings).value();
    if (station.output.signature == signature) return true;

    if (!cpu_result_) {
        cpu_result_ =
            request_picture(renderer_.worker(),
                            {TaskKind::routine,
                             {words(), input.read(), measured.notes ? *measured.notes : Bytes()}},
                            signature);
    }
    AWAIT(wait.until(cpu_result_));
    station.output = surface_of(picture_in(std::exchange(cpu_result_, {})));
    ++passes_drawn_;
    return true;
}

/// Gets a pass's program and its pictures, of which only the user's may move.
Result<bool> PlanRunner::set_up(size_t index, const Run& run, Wait& wait) {
    const Pass& pass = plan_.passes[index];
    Station& station = stations_[index];
    if (!station.is_ready) {
        TRY(auto program, compile(pass));
        station.runner.start(std::move(program), pass, plan_);
        station.pictures.assign(station.runner.code().textures.size(), {});
    }
    const bool may_move = run.assets.source.motion().moves();
    for (size_t i = 0; i < station.pictures.size(); ++i) {
        const TextureSlot& slot = station.runner.code().textures[i];
        if (station.is_ready ? may_move && slot.kind == TextureSlot::Kind::picture
                             : !slot.holds_frames())
            AWAIT(fetch_picture(slot, pass.steps[slot.step], run, wait, station.pictures[i]));
    }
    station.is_ready = true;
    return true;
}

Result<bool> PlanRunner::run_gpu_pass(size_t index, const Run& run, Wait& wait) {
    AWAIT(set_up(index, run, wait));
    const Pass& pass = plan_.passes[index];
    PassRunner& runner = stations_[index].runner;
    inputs_.clear();
    for (const TextureSlot& slot : runner.code().textures) {
        using Kind = TextureSlot::Kind;
        const Step& step = pass.steps[slot.step];
        inputs_.push_back(slot.kind == Kind::input    ? surface(pass.input)
                          : slot.kind == Kind::buffer ? surface(step.buffers[slot.index].target)
                          : slot.kind == Kind::recalled
                              ? recalled(pass, step, slot.index)
                              : stations_[index].pictures[inputs_.size()]);
    }
    if (other_time_) runner.evaluate(plan_.controls, *other_time_);
    const uint64_t signature = runner.signature(inputs_);
    if (stations_[index].output.signature == signature) return true;
    if (!runner.choose(renderer_, pass, inputs_, run.baking)) return false;

    Surface& output = output_of(index, run);
    if (!output.pass) output.pass = std::make_shared<PassDraw>();
    runner.issue(renderer_, inputs_, *output.pass);
    if (index + 1 < plan_.passes.size() || !run.may_defer) output.complete();
    output.signature = signature;
    ++passes_drawn_;
    return true;
}

Result<bool> PlanRunner::run_chain(size_t index, const Run& run, Wait& wait) {
    const Pass& pass = plan_.passes[index];
    const Step& step = pass.steps[0];
    const Definition& effect = *step.settings.definition;
    culprit_ = step.effect;
    TRY(const auto compiled, renderer_.compile(effect));
    culprit_.reset();

    std::vector<Surface> inputs = {surface(pass.input)};
    for (int age = 0; age < effect.chain->memory(); ++age)
        inputs.push_back(recalled(pass, step, newest_slot + age));
    Signature signature;
    signature.add(effect.hash).add(format_size(pass.size())).add(pass.tiles.width);
    signature.add(step.time).add(plan_.loop);
    for (size_t i = 0; i < effect.own_params().size(); ++i)
        signature.add(format_value(step.settings.values[i]));
    for (const Surface& input : inputs) signature.add(input.signature);
    std::map<int, Surface> channels;
    for (const ChainTexture& read : effect.chain->passes[0].textures) {
        if (read.feed.kind != Feed::Kind::param) continue;
        const TextureSlot slot{.kind = TextureSlot::Kind::picture,
                               .index = size_t(read.feed.index)};
        Surface channel;
        AWAIT(fetch_picture(slot, step, run, wait, channel));
        signature.add(channel.signature);
        if (!channel.empty()) channels[read.feed.index] = std::move(channel);
    }
    if (stations_[index].output.signature == signature.value()) return true;

    std::vector<const gl::Texture*> textures;
    textures.reserve(inputs.size());
    for (const Surface& input : inputs) textures.push_back(&input.texture(renderer_));
    ChainPictures pictures;
    for (const auto& [param, channel] : channels) pictures[param] = &channel.texture(renderer_);
    Surface& output = output_of(index, run);
    stations_[index].chain.draw(*compiled, pass, plan_.loop, textures, pictures, *output.target);
    output.signature = signature.value();
    passes_drawn_ += static_cast<int>(effect.chain->passes.size());
    return true;
}

Surface& PlanRunner::output_of(size_t index, const Run& run) {
    const Pass& pass = plan_.passes[index];
    Surface& output = stations_[index].output;
    // The last frame is still on show, and this one may yet have to wait.
    if (index + 1 < plan_.passes.size() && output.target == run.shown.target) output = {};
    output.prepare(pass.target_size(), pass.head().half ? gl::Format::rgba16f : gl::Format::rgba8);
    return output;
}

const Surface& PlanRunner::recalled(const Pass& pass, const Step& step, size_t slot) const {
    const auto frame = recalled_.find({*step.effect, slot});
    return frame != recalled_.end() ? frame->second : surface(pass.input);
}

/// Compiles a pass; if that fails, tries its steps alone to find the effect at fault.
Result<std::shared_ptr<const PassProgram>> PlanRunner::compile(const Pass& pass) {
    auto compiled = renderer_.compile(pass);
    if (compiled) return compiled;
    for (const Step& step : pass.steps) {
        if (step.effect) culprit_ = step.effect;
        if (!renderer_.compile({{step}})) break;
    }
    return compiled;
}

Result<bool> PlanRunner::fetch_picture(const TextureSlot& slot, const Step& step, const Run& run,
                                       Wait& wait, Surface& into) {
    const Definition& effect = *step.settings.definition;
    const Param* param =
        slot.kind == TextureSlot::Kind::picture ? &effect.params[slot.index] : nullptr;
    TableCache& tables = renderer_.tables();
    const FuturePicture future =
        param ? tables.picture(*param, step.settings.text(param->name), run.assets, run.source_time)
              : tables.table(effect.tables[slot.index], step.settings);
    if (param) culprit_ = step.effect;
    AWAIT(wait.until(future));
    culprit_.reset();
    const bool is_users = param && param->type == Type::picture;
    into = surface_of(is_users ? renderer_.fitted(picture_in(future)) : picture_in(future));
    return true;
}

Picture PlanRunner::unscaled() const {
    const int target = plan_.unscaled_target();
    return target > resumed_ ? stations_[target].output.picture : Picture{};
}

void PlanRunner::release_inputs(size_t index) {
    const auto& passes = plan_.passes;
    int64_t pixels = 0;
    for (const Pass& pass : passes) pixels += pass.target_size().area();
    for (size_t earlier = 0; earlier < index && pixels > most_kept_pixels; ++earlier) {
        const auto still_read = [&](const Pass& pass) {
            return reads(pass, static_cast<int>(earlier));
        };
        if (std::ranges::none_of(std::span(passes).subspan(index + 1), still_read)) {
            stations_[earlier].output = {};
        }
    }
}

}  // namespace afterglow
