// Giving each pixel an entry of its cell's sub-palette.
#pragma once

#include "console/fit/goal.hpp"
#include "palette/dither/thresholds.hpp"

namespace afterglow {

struct CellDither {
    enum class Kind { none, pattern, gradients, diffusion };

    Kind kind = Kind::none;
    Pattern pattern = Pattern::bayer2;
    float strength = 1;
};

/// Each pixel's ink, as a place in Goal::inks, or -1 where it is clear. A dither keeps each
/// colour's mean whichever sub-palette draws it, and runs on from cell to cell, which hides the
/// seams.
std::vector<int> deal_inks(const Goal& goal, const Coloring& coloring, const CellDither& dither);

}  // namespace afterglow
