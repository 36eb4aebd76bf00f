#include "palette/fade/fade_lookup.hpp"

#include <algorithm>
#include <cstdlib>

#include "palette/files/palette_file.hpp"

namespace afterglow {
namespace {

constexpr int lookup_side = 16;

int brightness_distance(Color a, Color b) {
    return std::abs(fade_brightness(a) - fade_brightness(b));
}

/// Squared, with the channels weighted roughly as the eye does.
int color_distance(Color a, Color b) {
    const auto square = [](int n) { return n * n; };
    return 3 * square(a.r - b.r) + 4 * square(a.g - b.g) + 2 * square(a.b - b.b);
}

}  // namespace

Image fade_palette(const Palette& colors, int levels, double red) {
    Palette palette = colors;
    const double top = levels - 1;
    for (int n = 0; colors.empty() && n < levels * levels * levels; ++n) {
        const int i = n / (levels * levels);
        const int j = n / levels % levels;
        const int k = n % levels;
        // The nudge keeps a decimal half, such as 0.3 · 255, from rounding down in binary.
        palette.push_back({to_byte(red * i / top + 1e-12), to_byte(j / top), to_byte(k / top)});
    }
    return palette_strip(palette);
}

Image fade_lookup(const Palette& colors, int levels, double red, std::string_view match) {
    const Image palette = fade_palette(colors, levels, red);
    const auto distance = match == "color" ? color_distance : brightness_distance;
    const auto level = [](int cell) {
        return static_cast<uint8_t>(cell * 255 / (lookup_side - 1));
    };
    Image table({lookup_side, lookup_side * lookup_side});
    for (int y = 0; y < table.height(); ++y) {
        for (int x = 0; x < lookup_side; ++x) {
            const Color wanted{level(x), level(y % lookup_side), level(y / lookup_side)};
            table.at(x, y) = *std::ranges::min_element(
                palette.pixels(), {}, [&](Color color) { return distance(color, wanted); });
        }
    }
    return table;
}

}  // namespace afterglow
