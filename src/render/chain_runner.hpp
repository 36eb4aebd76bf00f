// Drawing a chain of foreign shaders. Nothing that it keeps reaches the next frame: feedback is
// replayed from clear targets, so a frame stays a pure function of its time.
#pragma once

#include <map>
#include <optional>

#include "plan/plan.hpp"
#include "render/compiled_chain.hpp"

namespace afterglow {

/// By their parameters' places. The input stands in for any other.
using ChainPictures = std::map<int, const gl::Texture*>;

class ChainRunner {
public:
    /// `pass` is one chain stage. `inputs` are its input, and then that of each earlier tick that
    /// the chain remembers. `loop` is in seconds.
    void draw(const CompiledChain& compiled, const Pass& pass, double loop,
              std::span<const gl::Texture* const> inputs, const ChainPictures& pictures,
              const gl::Target& output);

private:
    class Drawing;

    /// What a pass has drawn, and for feedback what it drew a tick before.
    struct Targets {
        std::optional<gl::Target> now;
        std::optional<gl::Target> before;
    };

    /// The definition that the targets were made for.
    uint64_t hash_ = 0;
    std::vector<std::optional<gl::Target>> inputs_;
    std::map<int, std::optional<gl::Target>> pictures_;
    std::vector<Targets> targets_;
};

}  // namespace afterglow
