// The frames that a look's effects recall. Each is drawn by a job of its own for the stack above
// the effect, and is kept for as long as it is wanted, so playback draws only what is new.
#pragma once

#include <map>
#include <memory>

#include "render/plan_runner.hpp"

namespace afterglow {

class History {
public:
    explicit History(Renderer& renderer);
    History(History&& other) noexcept;
    ~History();

    /// Draws those that are lacking, from the oldest, which is the order that suits a decoder.
    Result<bool> gather(const Look& look, const Assets& assets, Instant now, Baking baking);

    /// Whether another instant would need other frames.
    [[nodiscard]] bool moves() const { return moves_; }

    /// What was last gathered, for one batch of a whole sheet. Anything else is batch 0.
    [[nodiscard]] RecalledFrames frames(size_t batch) const;

    /// Whether all of that is known to have no clear pixel.
    [[nodiscard]] bool is_opaque() const;

    /// How many passes it has drawn since this was last asked.
    int take_passes_drawn() { return std::exchange(passes_drawn_, 0); }

private:
    struct Memory;

    Result<bool> fill(Memory& memory, Baking baking);

    Renderer& renderer_;
    /// By the effect's place in the stack.
    std::map<size_t, std::unique_ptr<Memory>> memories_;
    int passes_drawn_ = 0;
    bool moves_ = false;
};

}  // namespace afterglow
