// Bringing a picture within a budget of tiles.
#pragma once

#include "console/fit/goal.hpp"

namespace afterglow {

/// A tiled picture, and the points that it is judged by.
struct Drawing {
    Tiled picture;
    /// The colours to come near, for each place of the map in turn.
    std::vector<Opponent> aims;
    /// Those of the sub-palettes.
    std::vector<std::vector<Opponent>> points;
    /// As in FitOptions. Only for a whole picture, whose places have neighbours.
    float seams = 0;
};

/// Whether a cell that takes another's tile takes its sub-palette too, as it can if that is its own
/// affair. The same tile is then the same colours, which can be told from a saved picture.
inline bool tiles_bring_palettes(const Rules& rules) { return rules.cell.area() == tile_pixels; }

/// The tiles whose places another tile serves nearly as well go first. Those that stay are redrawn
/// to suit all of their places.
void merge_tiles(Drawing& drawing, int budget);

}  // namespace afterglow
