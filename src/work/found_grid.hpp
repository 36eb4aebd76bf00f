// The grid of a source's enlarged art. The planner cannot see pixels, so whoever opens the source
// has the grid found, by TaskKind::find_grid, and puts it into the look that is drawn.
#pragma once

#include "look/look.hpp"
#include "work/footage.hpp"

namespace afterglow {

/// "WIDTH,HEIGHT,RIGHT,DOWN", in no more decimals than matter; or "" for none.
std::string format_art_grid(const std::optional<ArtGrid>& grid);
std::optional<ArtGrid> parse_art_grid(std::string_view text);

/// A grid that was found on the source's first picture, on its frames as a GPU with this texture
/// limit takes them.
std::optional<ArtGrid> grid_on_frames(std::optional<ArtGrid> found, const Footage& source,
                                      int largest_side);

/// What to tell the user if the look seeks a grid and has none; or empty.
std::string describe_missing_grid(const Look& look);

}  // namespace afterglow
