#include "plan/recall.hpp"

#include <algorithm>
#include <cmath>

#include "effect/chain.hpp"

namespace afterglow {
namespace {

constexpr double ticks_a_second = 60;

int ticks_in(double seconds) { return tick_at(seconds).whole(); }

double history_in_ticks(const Settings& effect) {
    static_assert(Chain::longest_memory <= earlier_frames, "a chain reads every tick");
    if (const auto& chain = effect.definition->chain) return chain->memory();
    return ticks_a_second * std::get<double>(effect.values[*effect.definition->history]);
}

/// Before the start lies the end.
double time_of_tick(int tick, double period) {
    const double time = tick / ticks_a_second;
    return time >= 0 ? time : std::max(time - period * std::floor(time / period), 0.0);
}

}  // namespace

std::vector<size_t> slots_of(const Recalls& recalls) {
    std::vector<size_t> slots;
    if (recalls.first) slots.push_back(first_slot);
    if (recalls.held) slots.push_back(held_slot);
    for (size_t i = 0; recalls.earlier && i < earlier_frames; ++i) slots.push_back(newest_slot + i);
    return slots;
}

Pair earlier_ages(const Settings& effect, const Formula& time) {
    const int spacing =
        std::max(static_cast<int>(std::ceil(history_in_ticks(effect) / earlier_frames - 1e-6)), 1);
    const Formula tick = tick_at(time);
    return {spacing == 1 ? 1 : tick - spacing * floor((tick - 1) / spacing), spacing};
}

RecalledInstants recalled_instants(const Settings& effect, const Look& above, const Motion& source,
                                   Instant now) {
    const bool source_moves = above.scene || source.moves();
    const double length = above.scene ? 0 : source.length_ms() / 1000.0;
    const double second =
        std::floor(length > 0 ? std::fmod(now.source_time, length) : now.source_time);

    const auto instant_of = [&](size_t slot) -> std::optional<Instant> {
        if (slot < newest_slot) {
            if (!source_moves) return {};
            return slot == first_slot ? Instant{} : Instant{second, second};
        }
        const auto [newest, spacing] = earlier_ages(effect, now.time).now();
        const int age = newest + spacing * static_cast<int>(slot - newest_slot);
        if (age > history_in_ticks(effect) || (!source_moves && !moves(above))) return {};
        const int tick = ticks_in(now.time) - age;
        return Instant{time_of_tick(tick, above.loop_length()),
                       time_of_tick(tick + ticks_in(now.source_time - now.time),
                                    length > 0 ? length : above.loop_length())};
    };
    RecalledInstants instants;
    for (const Stage* stage : effect.stages()) {
        for (const size_t slot : slots_of(stage->recalls)) instants[slot] = instant_of(slot);
    }
    std::ranges::replace(instants, std::optional(now), std::nullopt);
    return instants;
}

}  // namespace afterglow
