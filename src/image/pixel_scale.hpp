// Recognising pixel art that has been enlarged by a whole factor.
#pragma once

#include <optional>

#include "image/image.hpp"

namespace afterglow {

struct PixelScale {
    /// At least 2.
    int factor = 0;
    /// Where the first whole block starts, from 0 to factor − 1; not 0 if the art was cropped.
    int offset_x = 0;
    int offset_y = 0;

    bool operator==(const PixelScale&) const = default;
};

/// The largest grid of square blocks on which every block is one colour. Nothing, if there is
/// none or the picture has too few edges to tell.
std::optional<PixelScale> find_pixel_scale(const Image& image);

/// In few colours, and no photograph.
bool looks_drawn(const Image& image);

/// That, small, and at one pixel a cell.
bool is_pixel_art(const Image& image);

}  // namespace afterglow
