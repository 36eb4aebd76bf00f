// A palette's ramps: the runs of its colours in which an artist would shade one material.
#pragma once

#include <span>
#include <vector>

#include "image/image.hpp"
#include "palette/palette.hpp"

namespace afterglow {

/// For each entry, the next one down its ramp. All ramps end in the darkest, which leads to itself.
std::vector<int> darker_entries(std::span<const Color> palette);

/// A column for each entry: what it shows as the light goes, from itself in the top row to the
/// palette's darkest in the last.
Image ramp_shades(const Palette& colors);

}  // namespace afterglow
