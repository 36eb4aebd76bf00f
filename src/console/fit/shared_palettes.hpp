// Choosing a few sub-palettes for many cells.
#pragma once

#include "console/fit/goal.hpp"

namespace afterglow {

/// The first of the `locked` inks is the backdrop, where there is one, and the rest are dealt out
/// to the sub-palettes. A `quick` search takes a tenth of the time.
Coloring fit_shared_palettes(const Goal& goal, const Choice& locked, bool quick);

}  // namespace afterglow
