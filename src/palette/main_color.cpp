#include "palette/main_color.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "palette/color_space.hpp"

namespace afterglow {
namespace {

constexpr int hue_steps = 36;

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
    return hue_steps / 6 * sixths / chroma % hue_steps;
}

}  // namespace

Color main_color_of(std::span<const Image> frames) {
    constexpr int least_chroma = 40;
    // A ramp shifts in hue, so a colour counts for the hues beside its own too.
    constexpr int beside = 3;
    const auto centrality = [](int place, int length) {
        return std::min(place + 0.5, length - place - 0.5) / length;
    };
    std::vector<Color> colored;
    std::array<double, hue_steps> votes{};
    for (const Image& frame : frames) {
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                const Color color = frame.at(x, y);
                if (color.a < 128 || chroma_of(color) < least_chroma) continue;
                colored.push_back(color);
                const double nearness =
                    centrality(x, frame.width()) * centrality(y, frame.height());
                const double weight = std::min(chroma_of(color) - least_chroma + 1, least_chroma) *
                                      nearness * nearness;
                const int hue = hue_of(color) + hue_steps;
                for (int step = -beside; step <= beside; ++step)
                    votes.at((hue + step) % hue_steps) += weight * (3 * beside - std::abs(step));
            }
        }
    }
    if (colored.empty()) return rgb(0x808080);

    const auto main = static_cast<int>(std::ranges::max_element(votes) - votes.begin());
    std::erase_if(colored, [&](Color color) {
        return (hue_of(color) - main + hue_steps + beside) % hue_steps > 2 * beside;
    });
    // A pale tint of that hue is a highlight or a face, however much of it there is.
    const int strongest = chroma_of(std::ranges::max(colored, {}, chroma_of));
    std::erase_if(colored, [&](Color color) { return 2 * chroma_of(color) < strongest; });
    const auto middle = colored.begin() + std::ssize(colored) / 2;
    std::ranges::nth_element(colored, middle, {}, [](Color color) {
        return std::tuple(luma(color), color.r, color.g, color.b);
    });
    return {middle->r, middle->g, middle->b};
}

}  // namespace afterglow
