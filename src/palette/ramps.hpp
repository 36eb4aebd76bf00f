// A palette's ramps: the runs of its colours in which an artist would shade one material.
#pragma once

#include "image/image.hpp"
#include "palette/match/hues.hpp"
#include "palette/palette.hpp"

namespace afterglow {

/// Takes a colour for one of a few materials, such as skin, foliage or sky, and gives the nearest
/// shade of that material's ramp. So a surface keeps to one ramp, however it is lit.
class RampSearch {
public:
    explicit RampSearch(std::span<const Color> palette);

    [[nodiscard]] int find(Color color) const;

private:
    HueSearch shades_;
    /// For each material, its entries from dark to light.
    std::vector<std::vector<int>> ramps_;
    /// A middle tone of what the palette has for grey.
    Opponent grey_;
};

/// A column for each entry: what it shows as the light goes, from itself in the top row to the
/// palette's darkest in the last.
Image ramp_shades(const Palette& colors);

}  // namespace afterglow
