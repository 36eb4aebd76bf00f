#include "render/pass_runner.hpp"

#include "core/hash.hpp"

namespace afterglow {
namespace {

std::string_view bytes_in(const Numbers& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), sizeof numbers};
}

Numbers numbers_of(Size size) { return {double(size.width), double(size.height)}; }

Size size_in_shader(const Surface& input, const TextureSlot& slot, const Pass& pass) {
    if (input.empty()) return {};
    const Size size = input.size();
    if (slot.cube) return {size.width, size.width};
    if (!slot.holds_frames()) return size;
    return {size.width / pass.tiles.width, size.height / pass.tiles.height};
}

}  // namespace

bool is_worth_baking(Size size, int64_t frames) {
    constexpr int64_t least_frames = 30;
    constexpr int64_t least_pixels = 2'000'000;
    return frames >= least_frames && size.area() * frames >= least_pixels;
}

void PassRunner::start(std::shared_ptr<const PassProgram> live, const Pass& pass,
                       const Plan& plan) {
    live_ = std::move(live);
    uniforms_.clear();
    numbers_.clear();
    Signature fixed;
    fixed.add(code_signature(pass)).add(format_size(pass.size())).add(format_size(pass.tiles));
    for (const UniformSlot& slot : code().uniforms) {
        const Uniform& uniform = uniforms_.emplace_back(uniform_of(slot, pass, plan));
        std::ranges::transform(uniform.values, numbers_.emplace_back().begin(), &Formula::value);
        fixed.add(uniform.is_constant() ? bytes_in(numbers_.back()) : "live");
    }
    numbers_.resize(uniforms_.size() + code().textures.size());
    numbers_.push_back(numbers_of(pass.size()));
    fixed_ = fixed.value();
}

void PassRunner::evaluate(const Controls& controls, double time) {
    for (size_t i = 0; i < uniforms_.size(); ++i) {
        if (uniforms_[i].is_constant()) continue;
        std::ranges::transform(uniforms_[i].values, numbers_[i].begin(),
                               [&](const Formula& part) { return controls.evaluate(part, time); });
    }
}

uint64_t PassRunner::signature(std::span<const Surface> inputs) const {
    Signature signature;
    signature.add(fixed_);
    for (size_t i = 0; i < uniforms_.size(); ++i) {
        if (!uniforms_[i].is_constant()) signature.add(bytes_in(numbers_[i]));
    }
    for (const Surface& input : inputs) signature.add(input.signature);
    return signature.value();
}

bool PassRunner::choose(Renderer& renderer, const Pass& pass, std::span<const Surface> inputs,
                        Baking baking) {
    Signature assumed;
    assumed.add(fixed_);
    for (size_t i = 0; i < inputs.size(); ++i) {
        Numbers& size = numbers_[uniforms_.size() + i];
        size = numbers_of(size_in_shader(inputs[i], code().textures[i], pass));
        assumed.add(bytes_in(size)).add(inputs[i].opaque);
    }
    if (std::exchange(assumed_, assumed.value()) != assumed.value()) {
        draws_ = 0;
        baked_.reset();
        baked_works_.reset();
    }
    const bool is_due = baking == Baking::at_once || (baking == Baking::when_repeated &&
                                                      is_worth_baking(pass.target_size(), draws_));
    if (!baked_ && is_due) baked_ = renderer.start_baked(pass, constants(pass, inputs), assumed_);
    if (baked_ && !baked_works_) {
        const gl::Program& program = baked_->program();
        if (baking == Baking::at_once && renderer.is_worth_leaving(program)) return false;
        // A compiler may refuse as a constant what it took as a uniform, such as a divisor of 0.
        if (baking == Baking::at_once || !program.is_linking())
            baked_works_ = program.check().has_value();
    }
    ++draws_;
    return true;
}

Baked PassRunner::constants(const Pass& pass, std::span<const Surface> inputs) const {
    Baked baked;
    std::ranges::copy_if(uniforms_, std::back_inserter(baked.constants), &Uniform::is_constant);
    const auto add_size = [&](std::string name, Size size) {
        baked.constants.push_back({std::move(name), "ivec2", {size.width, size.height}});
    };
    add_size(std::string(tile_size_uniform), pass.size());
    for (size_t i = 0; i < inputs.size(); ++i) {
        const TextureSlot& slot = code().textures[i];
        add_size(slot.name + "_size", size_in_shader(inputs[i], slot, pass));
        if (inputs[i].opaque) baked.opaque.push_back(slot.name);
    }
    return baked;
}

void PassRunner::issue(Renderer& renderer, std::span<const Surface> inputs, PassDraw& draw) const {
    draw.program = baked_works_.value_or(false) ? baked_ : live_;
    draw.numbers = numbers_;
    draw.textures.clear();
    for (size_t i = 0; i < inputs.size(); ++i)
        draw.textures.push_back(&inputs[i].texture(renderer, code().textures[i].cube));
    draw.inputs.assign(inputs.begin(), inputs.end());
    draw.shown = false;
}

}  // namespace afterglow
