// The grid of pixel art that has been enlarged, by any factor, and perhaps cropped or compressed.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "image/image.hpp"

namespace afterglow {

/// The cells along one axis, in the picture's pixels.
struct ArtAxis {
    double size = 1;
    /// The place of any one edge between cells.
    double offset = 0;

    bool operator==(const ArtAxis&) const = default;

    /// A cell at the picture's edge counts if this much of it is there.
    static constexpr double least_share = 0.25;

    /// Where the first cell begins, which may be before the picture does.
    [[nodiscard]] double start() const {
        const double edge = std::fmod(offset, size);
        return edge + size * std::ceil(least_share - 1 - edge / size);
    }
    [[nodiscard]] int count(int length) const {
        return std::max(static_cast<int>(std::floor((length - start()) / size + 1 - least_share)),
                        1);
    }
};

struct ArtGrid {
    ArtAxis x;
    ArtAxis y;

    bool operator==(const ArtGrid&) const = default;
    [[nodiscard]] Size cells_on(Size picture) const {
        return {x.count(picture.width), y.count(picture.height)};
    }
};

/// Nothing for a photograph, or for art that is at its own size.
std::optional<ArtGrid> find_art_grid(const Image& image);

/// One pixel for each cell, in as few colours as explain the picture. Cells are at least 1 wide.
Image unscale(const Image& image, const ArtGrid& grid);

}  // namespace afterglow
