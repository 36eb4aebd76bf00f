// Hiding the seams between cells that have different sub-palettes, and between tiles that were
// merged.
#pragma once

#include "console/fit/merge.hpp"

namespace afterglow {

/// Gives cells their neighbours' sub-palettes, and sub-palettes each other's colours, where that
/// costs less than the seam that it hides. `weight` is from 0 to 1. The `locked` inks stay.
void join_cells(Coloring& coloring, const Goal& goal, const Choice& locked, float weight);

/// Gives places other tiles, and tiles other pixels, so that what reaches the rim of one goes on in
/// the next.
void stitch_tiles(Drawing& drawing);

}  // namespace afterglow
