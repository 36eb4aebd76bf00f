// Choosing each cell's own few colours, on a machine with a bitmap.
#pragma once

#include "console/fit/goal.hpp"

namespace afterglow {

/// `width` is as for mix_of(). The first of the `locked` inks is the backdrop, where there is one.
Coloring fit_cell_palettes(const Goal& goal, const Choice& locked, float width);

}  // namespace afterglow
