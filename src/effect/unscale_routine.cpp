#include "effect/unscale_routine.hpp"

#include "image/unscale/art_grid.hpp"

namespace afterglow {

void unscale_grids(std::span<Image> grids, double size, double size_y, double offset_x,
                   double offset_y) {
    const ArtGrid art{{std::max(size, 1.0), offset_x}, {std::max(size_y, 1.0), offset_y}};
    for (Image& grid : grids) grid = unscale(grid, art);
}

}  // namespace afterglow
