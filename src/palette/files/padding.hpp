// Palette formats with a fixed number of slots fill the unused ones with black or white.
#pragma once

#include <algorithm>

#include "palette/palette.hpp"

namespace afterglow {

/// Drops the filling from a palette that has exactly `slots` entries. One copy stays if the colour
/// is not found earlier, since it may be the palette's own last colour.
inline Palette without_padding(Palette palette, size_t slots) {
    if (palette.size() != slots) return palette;
    const Color filler = palette.back();
    const bool plain = filler == rgb(0x000000) || filler == rgb(0xffffff);
    if (!plain || palette[slots - 2] != filler) return palette;
    while (!palette.empty() && palette.back() == filler) palette.pop_back();
    if (std::ranges::count(palette, filler) == 0) palette.push_back(filler);
    return palette;
}

}  // namespace afterglow
