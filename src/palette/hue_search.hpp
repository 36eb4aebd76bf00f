// Finding a palette's colour for another as Match::hue does.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/color.hpp"

namespace afterglow {

/// Oklab's nearest colour to pale skin is a grey, in most small palettes. Here a little colour is
/// already far from none, while a strong colour is near a stronger one. Black to white is fitted
/// to the palette's own range.
class HueSearch {
public:
    explicit HueSearch(std::span<const Color> palette);

    [[nodiscard]] int find(Color color) const;

private:
    /// Lightness, two axes of hue, and how colourful it is.
    using Point = std::array<float, 4>;

    static Point point_of(Color color);

    std::vector<Point> points_;
    float darkest_ = 1;
    float lightest_ = 0;
};

}  // namespace afterglow
