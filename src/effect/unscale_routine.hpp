// The cpu stage of `unscale`.
#pragma once

#include <span>

#include "image/image.hpp"

namespace afterglow {

/// The numbers are as settle_art_grid() leaves them.
void unscale_grids(std::span<Image> grids, double size, double size_y, double offset_x,
                   double offset_y);

}  // namespace afterglow
