// What a fit aims at: a picture's pixels and a machine's inks, as points in one space.
#pragma once

#include "console/request.hpp"
#include "palette/match/nearest.hpp"

namespace afterglow {

constexpr Opponent operator+(Opponent p, Opponent q) {
    return {p.lightness + q.lightness, p.a + q.a, p.b + q.b};
}
constexpr Opponent operator-(Opponent p, Opponent q) {
    return {p.lightness - q.lightness, p.a - q.a, p.b - q.b};
}
constexpr Opponent operator*(Opponent p, float k) { return {p.lightness * k, p.a * k, p.b * k}; }
constexpr float dot(Opponent p, Opponent q) {
    return p.lightness * q.lightness + p.a * q.a + p.b * q.b;
}

/// A sub-palette, as places in Goal::inks.
using Choice = std::vector<int>;

class Goal {
public:
    /// The picture is whole tiles. Where inks are to be mixed, the space is one in which a mix lies
    /// at their mean; otherwise it is Oklab. On a Game Boy it is brightness alone.
    Goal(const Image& image, const ConsoleRequest& asked, bool to_mix);

    [[nodiscard]] Opponent point_of(Color color) const;
    [[nodiscard]] int nearest_ink(Opponent point) const { return search_.find(point); }
    /// The place in a sub-palette of its nearest ink.
    [[nodiscard]] int nearest_entry(Opponent point, const Choice& choice) const {
        const auto distance = [&](int ink) { return distance_squared(point, ink_points[ink]); };
        return static_cast<int>(std::ranges::min_element(choice, {}, distance) - choice.begin());
    }

    [[nodiscard]] Opponent at(int x, int y) const { return pixels_[size_t(y) * size.width + x]; }
    /// Only a sprite has pixels that are not.
    [[nodiscard]] bool solid(int x, int y) const { return solid_[size_t(y) * size.width + x]; }

    /// The solid pixels of each cell.
    [[nodiscard]] std::vector<std::vector<Opponent>> cells() const;

    const ConsoleRequest& request;
    bool mixes;
    Size size;
    std::vector<Ink> inks;
    std::vector<Opponent> ink_points;

private:
    [[nodiscard]] std::vector<Opponent> points_of_inks() const;

    NearestSearch search_;
    std::vector<Opponent> pixels_;
    std::vector<bool> solid_;
};

/// The sub-palettes, without any clear entry, and which one each cell has.
struct Coloring {
    std::vector<Choice> palettes;
    std::vector<int> of_cell;
};

}  // namespace afterglow
