#include "palette/hue_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "palette/color_space.hpp"

namespace afterglow {

HueSearch::HueSearch(std::span<const Color> palette) {
    for (const Color color : palette) {
        const float lightness = points_.emplace_back(point_of(color))[0];
        darkest_ = std::min(darkest_, lightness);
        lightest_ = std::max(lightest_, lightness);
    }
}

HueSearch::Point HueSearch::point_of(Color color) {
    // Chosen by eye, on portraits and landscapes in the PICO-8, NES, C64 and DB32 palettes.
    constexpr float faint = 0.012F;         // a chroma that is only a cast of the light
    constexpr float half_colorful = 0.05F;  // and one, beyond that, that is half way to the most
    constexpr float hue_weight = 0.34F;
    constexpr float colorful_weight = 0.62F;
    constexpr float shadows = 0.55F;  // below this lightness, colour counts for less and less

    const auto [lightness, a, b] = to_oklab(color);
    const float chroma = std::sqrt(a * a + b * b);
    const float strength = std::max(chroma - faint, 0.0F);
    const float colorful =
        std::min(lightness / shadows, 1.0F) * strength / (strength + half_colorful);
    const float scale = hue_weight * colorful / std::max(chroma, faint);
    // Oklab sets black far from every other dark, and so would leave it unused.
    return {lightness * std::sqrt(lightness), scale * a, scale * b, colorful_weight * colorful};
}

int HueSearch::find(Color color) const {
    Point target = point_of(color);
    target[0] = darkest_ + (lightest_ - darkest_) * target[0];
    float least = std::numeric_limits<float>::infinity();
    int nearest = 0;
    for (int entry = 0; entry < std::ssize(points_); ++entry) {
        float distance = 0;
        for (size_t i = 0; i < target.size(); ++i)
            distance += (points_[entry][i] - target[i]) * (points_[entry][i] - target[i]);
        if (distance < least) nearest = entry;
        least = std::min(least, distance);
    }
    return nearest;
}

}  // namespace afterglow
