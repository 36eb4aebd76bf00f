#include "palette/fade/fade_table.hpp"

#include <algorithm>
#include <cstdlib>

#include "palette/fade/fade_lookup.hpp"
#include "palette/ramps.hpp"

namespace afterglow {
namespace {

/// The rule of shaders/effects/palette-fade.glsl, for a brightness of `lit` / `steps`.
Color palette_faded(Color color, const Image& lookup, const PaletteFade& fade, int lit, int steps) {
    if (lit == 0) return rgb(0x000000);
    const int side = lookup.width();
    const auto cell = [&](int value) {
        return std::min(side - 1, side * value * lit / (255 * steps));
    };
    const Color found = lookup.at(cell(color.r), cell(color.g) + side * cell(color.b));
    const double gap = std::abs(fade_brightness(color) - fade_brightness(found)) / 25500.0;
    const double snap = fade.soft ? fade.snap * lit / steps : fade.snap;
    return gap + 1e-6 < snap || lit == steps ? color : found;
}

}  // namespace

FadeTable palette_fade_table(const PaletteFade& fade, int steps) {
    const Image row = fade_palette(fade.colors, fade.levels, fade.red);
    const Image lookup = fade_lookup(fade.colors, fade.levels, fade.red, fade.match);
    const auto colors = row.pixels();
    const Image shades =
        fade.match == "ramps" && !fade.colors.empty() ? ramp_shades(fade.colors) : Image();
    FadeTable table{Image({row.width(), steps + 1})};
    for (int step = 0; step <= steps; ++step) {
        for (int entry = 0; entry < row.width(); ++entry) {
            const Color shown =
                !shades.empty() && step < steps
                    ? shades.at(entry, (step * (shades.height() - 1) + steps / 2) / steps)
                    : palette_faded(colors[entry], lookup, fade, steps - step, steps);
            auto found =
                shown == colors[entry] ? colors.begin() + entry : std::ranges::find(colors, shown);
            if (found == colors.end())
                found = std::ranges::min_element(colors, {}, fade_brightness);
            table.colors.at(entry, step) = shown;
            table.entries.push_back(static_cast<int>(found - colors.begin()));
        }
    }
    return table;
}

}  // namespace afterglow
