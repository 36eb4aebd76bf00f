#include "render/history.hpp"

#include <algorithm>

#include "plan/exact_size.hpp"
#include "render/job.hpp"

namespace afterglow {
namespace {

bool reads_earlier_frames(const Layer& effect) {
    return !effect.off && std::ranges::any_of(effect.definition->stages, [](const Stage& stage) {
        return stage.recalls.earlier;
    });
}

/// Whether to take the input of the effect at `place` from its memory, as one more frame. Then only
/// that memory's job needs the frames of the trails above, which would otherwise be drawn twice
/// for each. An enlargement may differ there, and a console's notes would stay behind.
bool is_worth_resuming(const Look& look, size_t place) {
    const auto is_plain = [&](const Layer& effect) {
        const Definition& definition = *effect.definition;
        const bool enlarges = definition.screen_pitch > 0 ||
                              (look.keep_pixels &&
                               definition.keep_pixels_rule.kind == KeepPixelsRule::Kind::enlarges);
        return effect.off || (!enlarges && !effect.plays(Role::console));
    };
    const std::span<const Layer> effects = look.effects;
    return std::ranges::any_of(effects.first(place), reads_earlier_frames) &&
           std::ranges::all_of(effects.first(place + 1), is_plain) &&
           !effects[place].definition->grid;
}

}  // namespace

/// Of one effect.
struct History::Memory {
    explicit Memory(Renderer& renderer) : job(renderer) {}

    Look above;
    Assets assets;
    RecalledInstants wanted;
    /// Each with a surface for every batch.
    std::map<Instant, std::vector<Surface>> frames;
    Job job;
    std::optional<Instant> in_hand;
};

History::History(Renderer& renderer) : renderer_(renderer) {}
History::History(History&& other) noexcept = default;
History::~History() = default;

Result<bool> History::gather(const Look& look, const Assets& assets, Instant now, Baking baking) {
    const auto recalls = [&](size_t place) {
        if (place >= look.effects.size()) return false;
        const Layer& effect = look.effects[place];
        return !effect.off && !is_skipped(look, effect) &&
               std::ranges::any_of(effect.definition->stages, &Recalls::any, &Stage::recalls);
    };
    std::erase_if(memories_, [&](const auto& entry) { return !recalls(entry.first); });
    moves_ = false;

    for (size_t place = look.effects.size(); place-- > 0;) {
        if (!recalls(place)) continue;
        Look above = stack_above(look, place);
        auto& memory = memories_[place];
        moves_ = moves_ || assets.source.motion().moves() || afterglow::moves(above);
        if (!memory || memory->above != above || memory->assets != assets) {
            if (!memory) memory = std::make_unique<Memory>(renderer_);
            memory->job.load({.look = above, .assets = assets, .framing = {.unenlarged = true}});
            memory->above = std::move(above);
            memory->assets = assets;
            memory->frames.clear();
            memory->in_hand.reset();
        }
        const Settings settings = evaluate(look.effects[place], phase_of(look, now.time));
        memory->wanted = recalled_instants(settings, memory->above, assets.source.motion(), now);
        const bool resumes = memory->wanted[newest_slot] && is_worth_resuming(look, place);
        if (resumes) memory->wanted[present_slot] = now;
        AWAIT(fill(*memory, baking));
        if (!resumes) continue;
        memories_.erase(memories_.begin(), memories_.find(place));
        break;
    }
    return true;
}

Result<bool> History::fill(Memory& memory, Baking baking) {
    std::erase_if(memory.frames, [&](const auto& entry) {
        return std::ranges::count(memory.wanted, entry.first) == 0;
    });
    RecalledInstants order = memory.wanted;
    std::reverse(order.begin() + newest_slot, order.begin() + recall_slots);
    for (const std::optional<Instant>& instant : order) {
        if (!instant || memory.frames.contains(*instant)) continue;
        if (std::exchange(memory.in_hand, instant) != instant || !memory.job.running())
            memory.job.seek(*instant, baking);
        AWAIT(memory.job.advance());
        passes_drawn_ += memory.job.frame().passes_drawn;
        std::vector<Surface>& kept = memory.frames[*instant];
        for (const Surface& batch : memory.job.batches()) kept.push_back(batch.kept());
    }
    return true;
}

bool History::is_opaque() const {
    for (const auto& [place, memory] : memories_) {
        for (const auto& [instant, batches] : memory->frames) {
            if (!std::ranges::all_of(batches, &Surface::opaque)) return false;
        }
    }
    return true;
}

RecalledFrames History::frames(size_t batch) const {
    RecalledFrames frames;
    for (const auto& [place, memory] : memories_) {
        for (size_t slot = 0; slot <= present_slot; ++slot) {
            if (const auto& instant = memory->wanted[slot])
                frames[{place, slot}] = memory->frames.at(*instant)[batch];
        }
    }
    return frames;
}

}  // namespace afterglow
