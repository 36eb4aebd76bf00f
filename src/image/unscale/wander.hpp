// Grids whose lines wander, as those of "pixel art" from an image generator do.
#pragma once

#include <vector>

#include "image/unscale/art_grid.hpp"

namespace afterglow {

/// How much each column differs from the one before, and each row.
struct PictureSteps {
    std::vector<float> across;
    std::vector<float> down;
};

PictureSteps steps_of(const Image& image);

/// The even grid with as many cells, if a wandering one explains the picture far better than `even`
/// does.
std::optional<ArtGrid> find_wandering_grid(const PictureSteps& steps,
                                           const std::optional<ArtGrid>& even);

/// The picture with its cells moved onto the grid, if they wander about it.
std::optional<Image> straightened(const Image& image, const ArtGrid& grid,
                                  const PictureSteps& steps);

}  // namespace afterglow
