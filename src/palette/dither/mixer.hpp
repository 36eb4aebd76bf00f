// Finding the mix of palette colours that best stands for a colour.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "palette/color_space.hpp"

namespace afterglow {

/// Shares of up to four palette entries, which add up to 1. There is room for a fifth, which is
/// used only during the search.
struct Mix {
    int count = 1;
    std::array<uint8_t, 5> entries{};
    std::array<double, 5> shares{1};
};

/// The best mix has the mean nearest to the colour and, among equals, the least contrast. Inside
/// the palette's gamut it is the Delaunay tetrahedron around the colour; outside, it is the nearest
/// point of the gamut. This is the aim of Yliluoma's search, solved exactly.
///
/// A ramp of shades, such as the Game Boy's, has no hues to offer. It is mixed by brightness alone,
/// or its two ends would be thrown together for the sake of a slightly truer grey.
class Mixer {
public:
    Mixer(std::span<const Color> palette, Light light);

    /// `start` is any mix, and only saves time when it is close.
    [[nodiscard]] Mix mix(Color color, const Mix& start) const { return mix(color, start, all_); }

    /// The same, adding no entries but `candidates` to the starting ones.
    [[nodiscard]] Mix mix(Color color, Mix mix, std::span<const uint8_t> candidates) const;

private:
    Light light_;
    bool ramp_ = false;
    std::vector<Opponent> points_;
    std::vector<uint8_t> all_;
};

}  // namespace afterglow
