// Putting each cell's colours into one of a few sub-palettes. It is NP-hard, so this is a search.
#pragma once

#include <vector>

namespace afterglow {

/// Numbers of colours, in rising order.
using ColorSet = std::vector<int>;

/// Sub-palettes of up to `room` colours, such that each set lies within one. It seeks to need no
/// more than `wanted`; where it gives more, fewer may have been possible.
std::vector<ColorSet> pack_colors(std::vector<ColorSet> sets, int room, int wanted);

}  // namespace afterglow
