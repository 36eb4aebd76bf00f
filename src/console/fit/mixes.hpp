// How well two inks, dithered, stand for a colour.
#pragma once

#include "console/fit/goal.hpp"

namespace afterglow {

struct TwoInks {
    float error = 0;
    /// Of the second.
    float share = 0;
};

/// `width` is the part of the way between them that is mixed at all, from 0 to 1. The error is that
/// of the mean, and a part of the grain, so that near inks are preferred.
inline TwoInks mix_of(Opponent point, Opponent first, Opponent second, float width) {
    constexpr float grain_cost = 0.16F;
    constexpr float tiny = 1e-6F;
    const Opponent span = second - first;
    const float length = dot(span, span);
    const float along = dot(point - first, span) / (length + tiny);
    const float share = std::min(std::max((along - 0.5F) / (width + tiny) + 0.5F, 0.0F), 1.0F);
    return {
        distance_squared(point, first + span * share) + grain_cost * share * (1 - share) * length,
        share};
}

}  // namespace afterglow
