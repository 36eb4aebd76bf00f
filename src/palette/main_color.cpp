#include "palette/main_color.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "palette/color_space.hpp"

namespace afterglow {
namespace {

constexpr int hues = 36;

int chroma_of(Color color) {
    return std::max({color.r, color.g, color.b}) - std::min({color.r, color.g, color.b});
}

/// As a paint program's colour picker gives it, in steps of ten degrees. The colour is no grey.
int hue_of(Color color) {
    const auto [r, g, b, a] = color;
    const int chroma = chroma_of(color);
    const int sixths = r >= std::max(g, b) ? 6 * chroma + g - b
                       : g >= b            ? 2 * chroma + b - r
                                           : 4 * chroma + r - g;
    return hues / 6 * sixths / chroma % hues;
}

}  // namespace

Color main_color_of(const Image& image) {
    constexpr int least_chroma = 24;
    std::vector<Color> colored;
    std::ranges::copy_if(image.pixels(), std::back_inserter(colored), [](Color color) {
        return color.a >= 128 && chroma_of(color) >= least_chroma;
    });
    if (colored.empty()) return rgb(0x808080);

    // A ramp shifts in hue, so a colour counts for the hues beside its own too.
    constexpr int reach = 2;
    std::array<int64_t, hues> votes{};
    for (const Color color : colored) {
        const int hue = hue_of(color) + hues;
        for (int step = -reach; step <= reach; ++step)
            votes.at((hue + step) % hues) +=
                int64_t{chroma_of(color)} * (2 * reach - std::abs(step));
    }
    const auto main = static_cast<int>(std::ranges::max_element(votes) - votes.begin());
    std::erase_if(colored, [&](Color color) {
        return (hue_of(color) - main + hues + reach) % hues > 2 * reach;
    });
    const auto middle = colored.begin() + std::ssize(colored) / 2;
    std::ranges::nth_element(colored, middle, {}, [](Color color) {
        return std::tuple(luma(color), color.r, color.g, color.b);
    });
    return {middle->r, middle->g, middle->b};
}

}  // namespace afterglow
