#include "console/inked.hpp"

#include <bit>

#include "console/recognize.hpp"
#include "palette/color_space.hpp"

namespace afterglow {
namespace {

/// Rises with brightness, and differs for every colour.
uint64_t rank_of(Color color) {
    return uint64_t{luma(color)} << 32 | std::bit_cast<uint32_t>(color);
}

/// The picture's own, if it has one, so that clear pixels add no colour; or else the machine's.
Color black_of(const Image& image, const ConsoleRequest& request) {
    constexpr int lightest_black = 42;
    Color darkest = rgb(0xffffff);
    for (const Color color : image.pixels()) {
        if (is_solid(color) && rank_of(color) < rank_of(darkest))
            darkest = {color.r, color.g, color.b};
    }
    if (luma(darkest) <= lightest_black) return darkest;
    if (request.machine->bits > 0) return rgb(0);
    return std::ranges::min(master_inks(*request.machine, request.custom), {},
                            [](const Ink& ink) { return rank_of(ink.color); })
        .color;
}

}  // namespace

Inked read_inks(const Image& image, const ConsoleRequest& request) {
    const FirstEntry first = request.rules().first;
    const Color nothing = first == FirstEntry::own ? black_of(image, request) : clear_ink.color;
    const auto seen = [&](Color color) {
        return is_solid(color) ? Color{color.r, color.g, color.b} : nothing;
    };
    std::vector<Color> colors;
    for (const Color color : image.pixels()) {
        if (colors.empty() || seen(color) != colors.back()) colors.push_back(seen(color));
    }
    if (first == FirstEntry::clear) colors.push_back(clear_ink.color);
    std::ranges::sort(colors, {}, rank_of);
    colors.erase(std::unique(colors.begin(), colors.end()), colors.end());

    std::vector<UsedColor> used;
    used.reserve(colors.size());
    for (const Color color : colors) used.push_back({color, 0});
    Inked inked{image.size(), tiles_for(image.size())};
    inked.pixels.reserve(image.pixels().size());
    for (const Color color : image.pixels()) {
        const auto place =
            std::ranges::lower_bound(colors, rank_of(seen(color)), {}, rank_of) - colors.begin();
        inked.pixels.push_back(static_cast<int>(place));
        ++used[place].pixels;
    }

    // Clear is the darkest of all.
    if (colors[0].a == 0) inked.clear = 0;
    const auto solid = std::span(used).subspan(inked.clear ? 1 : 0);
    std::vector<Recognized> found;
    if (solid.size() <= most_colors_of_art) {
        found = recognize(solid, request);
    } else {
        for (const UsedColor& own : solid) found.push_back({{0, own.color}, true});
    }
    for (size_t i = 0; i < solid.size(); ++i) {
        const auto& [ink, is_foreign] = found[i];
        if (is_foreign) inked.foreign.push_back(solid[i].color);
        if (!is_foreign && ink.color != solid[i].color)
            inked.snapped.emplace_back(solid[i].color, ink);
        inked.inks.push_back(ink);
    }

    // Two colours may have become one.
    const auto rank = [](const Ink& ink) { return rank_of(ink.color); };
    std::ranges::sort(inked.inks, {}, rank);
    inked.inks.erase(std::unique(inked.inks.begin(), inked.inks.end()), inked.inks.end());
    const int skipped = inked.clear ? 1 : 0;
    std::vector<int> places(skipped);
    for (const Recognized& own : found)
        places.push_back(skipped + static_cast<int>(std::ranges::lower_bound(
                                                        inked.inks, rank(own.ink), {}, rank) -
                                                    inked.inks.begin()));
    for (int& pixel : inked.pixels) {
        inked.is_foreign.push_back(pixel >= skipped && found[pixel - skipped].is_foreign);
        pixel = places[pixel];
    }
    if (inked.clear) {
        inked.inks.insert(inked.inks.begin(),
                          first == FirstEntry::clear
                              ? clear_ink
                              : master_inks(*request.machine, request.custom)[0]);
    }
    return inked;
}

}  // namespace afterglow
