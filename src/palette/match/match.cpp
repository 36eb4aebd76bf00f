#include "palette/match/match.hpp"

#include <algorithm>
#include <tuple>

namespace afterglow {

void sort_by_brightness(Palette& palette) {
    std::ranges::sort(palette, {}, [](Color c) { return std::tuple(luma(c), c.g, c.r, c.b); });
    palette.erase(std::unique(palette.begin(), palette.end()), palette.end());
}

Palette stand_ins(std::span<const Color> palette, Match match) {
    Palette colors(palette.begin(), palette.end());
    if (match != Match::brightness) return colors;

    Palette ramp = colors;
    sort_by_brightness(ramp);
    const double top = std::max<double>(1, static_cast<double>(ramp.size()) - 1);
    for (Color& color : colors) {
        const auto rung = static_cast<double>(std::ranges::find(ramp, color) - ramp.begin());
        const uint8_t grey = to_byte(rung / top);
        color = {grey, grey, grey};
    }
    return colors;
}

}  // namespace afterglow
