#include "effect/unscale_routine.hpp"

#include "image/unscale/art_grid.hpp"

namespace afterglow {

void unscale_grids(std::span<Image> grids, double size, double size_y, double offset_x,
                   double offset_y) {
    for (Image& grid : grids) grid = unscale(grid, {{size, offset_x}, {size_y, offset_y}});
}

}  // namespace afterglow
