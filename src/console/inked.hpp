// A picture's colours, recognised as a machine's.
#pragma once

#include "console/request.hpp"

namespace afterglow {

struct Inked {
    Size size;
    /// The size in tiles that holds it.
    Size tiles;
    /// One for each of its colours, from dark to light.
    std::vector<Ink> inks;
    std::vector<int> pixels;
    /// The ink of clear pixels, where they are the first entry of every sub-palette.
    std::optional<int> clear;
    /// The colours that are not the machine's, and for each pixel whether it has one. In art their
    /// inks are the nearest. In a photograph they have no true numbers.
    std::vector<Color> foreign;
    std::vector<bool> is_foreign;
    /// Those that are near enough to be taken for an ink, each with that ink.
    std::vector<std::pair<Color, Ink>> snapped;

    [[nodiscard]] int at(int x, int y) const { return pixels[size_t(y) * size.width + x]; }
};

Inked read_inks(const Image& image, const ConsoleRequest& request);

}  // namespace afterglow
