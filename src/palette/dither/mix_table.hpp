// The table behind the ordered dithers: for every colour, which palette colours to mix.
#pragma once

#include <span>

#include "image/image.hpp"
#include "palette/color_space.hpp"
#include "palette/match/match.hpp"

namespace afterglow {

/// Two sheets of cells.hpp, one above the other. The upper holds four palette indices, from light
/// to dark, and the lower holds their shares, which add up to 255.
Image mix_table(std::span<const Color> palette, Light light, Match match);

}  // namespace afterglow
