// The frames of a sheet that have no room for an outline or a shadow.
#pragma once

#include "look/look.hpp"
#include "work/footage.hpp"

namespace afterglow {

struct Overflow {
    /// Counted from 0.
    std::vector<int> frames;
    /// The look's `frame_padding` with which there would be none; or 0.
    int padding = 0;

    /// "the look is cut off at the edges of frames 1, 2 and 5".
    [[nodiscard]] std::string describe() const;
};

/// Where each frame's sprite lies in it. One with no clear pixel is a tile, and has none.
std::vector<PixelRect> sprite_bounds(const Sheet& sheet, const Image& picture);

/// Among the frames of a sheet that are in use. `sprites` is called only if some effect has a
/// @reach.
Overflow find_overflow(const Look& look, const Footage& source,
                       const std::function<std::span<const PixelRect>()>& sprites);

}  // namespace afterglow
