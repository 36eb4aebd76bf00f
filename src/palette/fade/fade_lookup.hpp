// The palette and the 3D lookup table of `palette-fade`.
#pragma once

#include <string_view>

#include "image/image.hpp"
#include "palette/palette.hpp"

namespace afterglow {

/// In hundredths of a level, so that ties are exact.
constexpr int fade_brightness(Color color) { return 21 * color.r + 72 * color.g + 7 * color.b; }

/// One row: `colors`, or if that is empty every (red · i, j, k) / (levels − 1), with i slowest.
Image fade_palette(const Palette& colors, int levels, double red);

/// 16 slices of 16x16: red runs across, green down, blue from slice to slice. Each cell holds the
/// palette colour nearest in "brightness" or in "color"; the earlier one wins a tie.
Image fade_lookup(const Palette& colors, int levels, double red, std::string_view match);

}  // namespace afterglow
