// A machine's master colours: all that it can make, and the numbers that it knows them by.
#pragma once

#include <vector>

#include "console/machine.hpp"
#include "palette/palette.hpp"

namespace afterglow {

struct Ink {
    /// With bits for each channel, red has the lowest.
    int number = 0;
    Color color;

    bool operator==(const Ink&) const = default;
};

/// What each level of a channel looks like.
using Ramp = std::vector<uint8_t>;

/// For a machine with bits for each channel. Ours is first; other programs draw with the rest.
std::vector<Ramp> ramps_of(const Console& machine);

/// Each colour once, by the number that is safest on the machine. For one with a list of colours,
/// `custom` may replace them, as an emulator's palette does.
std::vector<Ink> master_inks(const Console& machine, const Palette& custom = {});

/// As many as `own` has replace them in order; from any other number, each takes the nearest.
Palette recolored(Palette own, std::span<const Color> custom);

/// Whether the machine lets two inks share a cell.
bool go_together(const Console& machine, const Ink& one, const Ink& other);

}  // namespace afterglow
