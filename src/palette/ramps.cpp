#include "palette/ramps.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "palette/color_space.hpp"

// A ramp is the cheapest way from a colour down to the darkest. A step costs its length squared, so
// many small steps beat one leap, and it costs much more if it turns the hue or gains colour.

namespace afterglow {
namespace {

constexpr int shade_rows = 33;

float step_cost(Opponent from, Opponent to) {
    // Chosen by eye, on the PICO-8, NES, DB32 and Endesga 32 palettes.
    constexpr float turning = 7;
    constexpr float gaining = 5;
    constexpr float greying = 1.5F;
    const float before = std::sqrt(from.a * from.a + from.b * from.b);
    const float after = std::sqrt(to.a * to.a + to.b * to.b);
    const float drop = from.lightness - to.lightness;
    // A shadow is expected to lose colour as it loses light.
    const float lost = std::max(before * to.lightness / from.lightness - after, 0.0F);
    const float gained = std::max(after - before, 0.0F);
    const float turn = 2 * (before * after - from.a * to.a - from.b * to.b);
    return drop * drop + turning * turn + gaining * gained * gained + greying * lost * lost;
}

}  // namespace

std::vector<int> darker_entries(std::span<const Color> palette) {
    std::vector<Opponent> points;
    for (const Color color : palette) points.push_back(to_oklab(color));
    std::vector<int> order(palette.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int entry) { return points[entry].lightness; });

    std::vector<int> darker(palette.size(), order[0]);
    std::vector<float> costs(palette.size());
    for (size_t i = 1; i < order.size(); ++i) {
        const int entry = order[i];
        if (points[entry].lightness == points[order[0]].lightness) continue;
        costs[entry] = std::numeric_limits<float>::infinity();
        for (const int below : std::span(order).first(i)) {
            const float cost = costs[below] + step_cost(points[entry], points[below]);
            if (cost >= costs[entry] || palette[below] == palette[entry]) continue;
            costs[entry] = cost;
            darker[entry] = below;
        }
    }
    return darker;
}

Image ramp_shades(const Palette& colors) {
    const std::vector<int> darker = darker_entries(colors);
    // Oklab sets black so far from every other dark that it would come only at the very end.
    const auto brightness = [&](int entry) {
        const float lightness = to_oklab(colors[entry]).lightness;
        return lightness * std::sqrt(lightness);
    };
    Image shades({static_cast<int>(colors.size()), shade_rows});
    for (int entry = 0; entry < shades.width(); ++entry) {
        int end = entry;
        while (darker[end] != end) end = darker[end];
        for (int row = 0, shown = entry; row < shade_rows; ++row) {
            const float wanted =
                std::lerp(brightness(entry), brightness(end), float(row) / (shade_rows - 1));
            while (shown != end && brightness(shown) + brightness(darker[shown]) > 2 * wanted)
                shown = darker[shown];
            shades.at(entry, row) = colors[shown];
        }
    }
    return shades;
}

}  // namespace afterglow
