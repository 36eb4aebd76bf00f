// Bringing colours within reach of a palette. Without this, the error that no mix of its colours
// can ever repay piles up during diffusion, and smears across the picture.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "palette/color_space.hpp"

namespace afterglow {

/// Red, green and blue in the mixing space, 0…1, in one vector register. The fourth lane is idle.
using Amounts = float __attribute__((vector_size(16)));

Amounts amounts_of(Color color, Light light);

class Gamut {
public:
    Gamut(std::span<const Color> palette, Light light);

    /// The mean of the best mix for the colour: the colour itself, if it can be mixed.
    [[nodiscard]] Amounts clip(Color color) const {
        // Tetrahedral interpolation: from the cube's first corner to its last, one axis at a time,
        // in falling order of fraction. It is written without branches, which photos would foil.
        const Place r = places_[color.r];
        const Place g = places_[color.g];
        const Place b = places_[color.b];
        const float most = std::max(std::max(r.fraction, g.fraction), b.fraction);
        const float least = std::min(std::min(r.fraction, g.fraction), b.fraction);
        const float middle = r.fraction + g.fraction + b.fraction - most - least;
        const Route route = routes[(r.fraction >= g.fraction) + 2 * (g.fraction >= b.fraction) +
                                   4 * (r.fraction >= b.fraction)];
        const Amounts* first = &nodes_[r.node * red + g.node * green + b.node * blue];
        return first[0] * (1 - most) + first[route.second] * (most - middle) +
               first[route.third] * (middle - least) + first[red + green + blue] * least;
    }

private:
    static constexpr int side = 18;  // a node at every fifteenth value
    static constexpr int red = 1;
    static constexpr int green = side;
    static constexpr int blue = side * side;

    struct Place {
        int node;
        float fraction;
    };
    struct Route {
        int second;
        int third;
    };
    /// By the bits r ≥ g, g ≥ b and r ≥ b. Two of their eight patterns cannot occur.
    static constexpr std::array<Route, 8> routes = {{{blue, blue + green},
                                                     {blue, blue + red},
                                                     {green, green + blue},
                                                     {},
                                                     {},
                                                     {red, red + blue},
                                                     {green, green + red},
                                                     {red, red + green}}};

    std::array<Place, 256> places_{};
    std::vector<Amounts> nodes_;
};

}  // namespace afterglow
