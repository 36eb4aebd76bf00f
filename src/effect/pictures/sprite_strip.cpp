#include "effect/pictures/sprite_strip.hpp"

#include <algorithm>
#include <array>

namespace afterglow {
namespace {

constexpr int side = 4;
constexpr int sprites = 16;

/// The order in which a sprite's cells light up, row by row.
struct Ranking {
    std::string_view name;
    std::array<int, side * side> ranks;
};

constexpr std::array patterns = {
    Ranking{"bayer", {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5}},
    Ranking{"dots", {12, 5, 6, 13, 4, 0, 1, 7, 11, 3, 2, 8, 15, 10, 9, 14}},
    Ranking{"lines", {8, 10, 9, 11, 0, 2, 1, 3, 6, 4, 7, 5, 14, 12, 15, 13}},
    Ranking{"diagonal", {12, 8, 4, 0, 10, 6, 2, 14, 5, 1, 13, 9, 3, 15, 11, 7}},
    Ranking{"squares", {0, 1, 4, 9, 2, 3, 6, 11, 5, 7, 8, 13, 10, 12, 14, 15}},
    Ranking{"weave", {7, 2, 8, 11, 1, 0, 3, 5, 9, 4, 10, 13, 12, 6, 14, 15}},
};

}  // namespace

Image sprite_strip(std::string_view pattern) {
    const auto& ranks =
        patterns.at(std::ranges::find(patterns, pattern, &Ranking::name) - patterns.begin()).ranks;
    Image strip({sprites * side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < strip.width(); ++x) {
            const int lit = (32 * (x / side) + 15) / 30;  // round(16 k / 15)
            strip.at(x, y) = rgb(ranks[y * side + x % side] < lit ? 0xffffff : 0x000000);
        }
    }
    return strip;
}

}  // namespace afterglow
