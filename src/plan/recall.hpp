// The other frames of its input that an effect may read. Each is the stack above the effect at
// another instant, so a frame stays a pure function of its time.
#pragma once

#include <array>
#include <compare>
#include <optional>

#include "core/formula.hpp"
#include "core/motion.hpp"
#include "look/look.hpp"

namespace afterglow {

/// A time of the look, and that of the source's frame which lies under it.
struct Instant {
    double time = 0;
    double source_time = 0;

    auto operator<=>(const Instant&) const = default;
};

/// How many frames `fetch_earlier` tells apart.
inline constexpr size_t earlier_frames = 12;

/// The recalled frames are numbered: the source's first, the one at its last whole second, and then
/// the earlier ones from the newest.
enum RecallSlot : size_t { first_slot, held_slot, newest_slot };
inline constexpr size_t recall_slots = newest_slot + earlier_frames;
/// The effect's input at the frame's own instant.
inline constexpr size_t present_slot = recall_slots;

/// Those that a stage reads.
std::vector<size_t> slots_of(const Recalls& recalls);

/// In ticks. Earlier frames lie at multiples of their spacing, so each is drawn once and then kept.
/// This is the age of the newest, and then that spacing.
Pair earlier_ages(const Settings& effect, const Formula& time);

/// Time in sixtieths of a second.
inline Formula tick_at(const Formula& time) { return rounded(60 * time); }

using RecalledInstants = std::array<std::optional<Instant>, recall_slots + 1>;

/// For an effect below the stack `above`. Where there is none, the present frame stands in: it is
/// the same, or the effect does not look there.
RecalledInstants recalled_instants(const Settings& effect, const Look& above, const Motion& source,
                                   Instant now);

}  // namespace afterglow
