#include "palette/match/hues.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace afterglow {

Painted::Painted(Opponent color) {
    // Chosen by eye, on portraits and landscapes in the PICO-8, NES, C64 and DB32 palettes.
    // A chroma that is only a cast of the light; and one, beyond that, half way to the most.
    constexpr float faint = 0.012F;
    constexpr float half_colorful = 0.05F;
    constexpr float hue_weight = 0.34F;
    constexpr float colorful_weight = 0.62F;
    constexpr float shadows = 0.55F;  // below this lightness, colour counts for less and less

    const float chroma = std::sqrt(color.a * color.a + color.b * color.b);
    const float strength = std::max(chroma - faint, 0.0F);
    const float colorful =
        std::min(color.lightness / shadows, 1.0F) * strength / (strength + half_colorful);
    const float scale = hue_weight * colorful / std::max(chroma, faint);
    // Oklab sets black far from every other dark, and so would leave it unused.
    tone = color.lightness * std::sqrt(color.lightness);
    a = scale * color.a;
    b = scale * color.b;
    colorfulness = colorful_weight * colorful;
}

float Painted::hue_gap(const Painted& other) const {
    return distance_squared({0, a, b}, {0, other.a, other.b});
}

HueSearch::HueSearch(std::span<const Color> palette) {
    for (const Color color : palette) {
        all_.push_back(static_cast<int>(all_.size()));
        const float tone = points_.emplace_back(to_oklab(color)).tone;
        darkest_ = std::min(darkest_, tone);
        lightest_ = std::max(lightest_, tone);
    }
}

int HueSearch::find(Opponent color, std::span<const int> entries) const {
    Painted target(color);
    target.tone = darkest_ + (lightest_ - darkest_) * target.tone;
    float least = std::numeric_limits<float>::infinity();
    int nearest = 0;
    for (const int entry : entries) {
        const Painted& point = points_[entry];
        const float distance =
            distance_squared({point.tone, point.a, point.b}, {target.tone, target.a, target.b}) +
            (point.colorfulness - target.colorfulness) * (point.colorfulness - target.colorfulness);
        if (distance < least) nearest = entry;
        least = std::min(least, distance);
    }
    return nearest;
}

}  // namespace afterglow
