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
    /// A direction in Oklab's plane of hues, of length 1.
    struct Hue {
        float a = 1;
        float b = 0;

        [[nodiscard]] float cosine_to(Hue other) const { return a * other.a + b * other.b; }
    };

    struct Material {
        Hue hue;
        /// Its chroma in the middle tones.
        float strength = 0;
        /// A wrong colour is noticed far more in it.
        bool is_skin = false;
    };

    explicit RampSearch(std::span<const Color> palette);

    [[nodiscard]] int find(Color color) const;

private:
    HueSearch shades_;
    /// For each material, its entries from dark to light.
    std::vector<std::vector<int>> ramps_;
    /// What the palette has for grey.
    Material grey_;
};

/// A column for each entry: what it shows as the light goes, from itself in the top row to the
/// palette's darkest in the last.
Image ramp_shades(const Palette& colors);

}  // namespace afterglow
