// Judging colours as a painter would. Oklab's nearest colour to pale skin is a grey, in most small
// palettes. Here a little colour is already far from none, while a strong colour is near a stronger
// one.
#pragma once

#include <span>
#include <vector>

#include "palette/color_space.hpp"

namespace afterglow {

/// A colour of Oklab, in the painter's space.
struct Painted {
    explicit Painted(Opponent color);

    /// The square of their distance in the plane of hues.
    [[nodiscard]] float hue_gap(const Painted& other) const;

    /// From black at 0 to white at 1.
    float tone;
    float a;
    float b;
    float colorfulness;
};

/// Black to white is fitted to the palette's own range.
class HueSearch {
public:
    explicit HueSearch(std::span<const Color> palette);

    [[nodiscard]] int find(Color color) const { return find(to_oklab(color), all_); }
    /// Among only these.
    [[nodiscard]] int find(Opponent color, std::span<const int> entries) const;

private:
    std::vector<Painted> points_;
    std::vector<int> all_;
    float darkest_ = 1;
    float lightest_ = 0;
};

}  // namespace afterglow
