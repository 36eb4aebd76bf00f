// The cpu stage of `unscale`.
#pragma once

#include <span>

#include "image/image.hpp"

namespace afterglow {

void unscale_grids(std::span<Image> grids, double size, double size_y, double offset_x,
                   double offset_y);

}  // namespace afterglow
