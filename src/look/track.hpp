// A parameter's value over one loop: keyframes, and their text form VALUE[@FRACTION][_EASE]~…
#pragma once

#include <array>
#include <vector>

#include "effect/param.hpp"

namespace afterglow {

enum class Ease { linear, smooth, step };
inline constexpr std::array<std::string_view, 3> ease_names = {"linear", "smooth", "step"};

struct Key {
    Value value;
    double at = 0;             ///< as a fraction of the loop
    Ease ease = Ease::linear;  ///< on the way to the next key

    bool operator==(const Key&) const = default;
};

/// At least one key, in order of time. A plain value is one key at 0.
using Track = std::vector<Key>;

/// The value at `phase`, from 0 to 1. Before the first key and after the last it holds still.
Value evaluate(const Param& param, const Track& track, double phase);

Result<Track> parse_track(const Param& param, std::string_view text);
std::string format_track(const Track& track);

}  // namespace afterglow
