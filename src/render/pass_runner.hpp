// Running one pass of our own code, frame after frame. It has two programs that give the same
// pixels: in the live one every number is a uniform, and in the baked one all that is not live is a
// constant.
#pragma once

#include "render/surface.hpp"

namespace afterglow {

/// When to link a baked program.
enum class Baking {
    never,
    /// Once the pass has been drawn often enough to be worth it. Meanwhile the live one draws.
    when_repeated,
    at_once,
};

/// Whether a link pays for itself over so many frames.
bool is_worth_baking(Size size, int64_t frames);

class PassRunner {
public:
    /// Takes a pass of a new plan. Its baked program stays for as long as its constants do.
    void start(std::shared_ptr<const PassProgram> live, const Pass& pass, const Plan& plan);

    [[nodiscard]] const PassCode& code() const { return live_->code(); }

    /// Works out the live uniforms, for a time other than the plan's.
    void evaluate(const Controls& controls, double time);

    /// Of what it would draw from these, which are one for each of its code's textures.
    [[nodiscard]] uint64_t signature(std::span<const Surface> inputs) const;

    /// Chooses the program for a draw. False while it waits for a link.
    bool choose(Renderer& renderer, const Pass& pass, std::span<const Surface> inputs,
                Baking baking);

    /// Leaves that draw pending.
    void issue(Renderer& renderer, std::span<const Surface> inputs, PassDraw& draw) const;

private:
    [[nodiscard]] Baked constants(const Pass& pass, std::span<const Surface> inputs) const;

    std::shared_ptr<const PassProgram> live_;
    std::vector<Uniform> uniforms_;
    /// As PassProgram::draw() takes them.
    std::vector<Numbers> numbers_;
    /// Of the code, the size and every uniform that is not live.
    uint64_t fixed_ = 0;

    /// Of that, and of the inputs' sizes and opacity; and how many draws it has held for.
    uint64_t assumed_ = 0;
    int64_t draws_ = 0;
    std::shared_ptr<const PassProgram> baked_;
    /// Once that has linked, or failed to.
    std::optional<bool> baked_works_;
};

}  // namespace afterglow
