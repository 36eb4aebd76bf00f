// The grid of enlarged art as text, in which form it comes from the worker.
#pragma once

#include <string>

#include "image/unscale/art_grid.hpp"

namespace afterglow {

/// "WIDTH,HEIGHT,RIGHT,DOWN", in no more decimals than matter; or "" for none.
std::string format_art_grid(const std::optional<ArtGrid>& grid);
std::optional<ArtGrid> parse_art_grid(std::string_view text);

}  // namespace afterglow
