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
    /// The colours that are not the machine's. Their inks have no true numbers.
    std::vector<Color> foreign;

    [[nodiscard]] int at(int x, int y) const { return pixels[size_t(y) * size.width + x]; }
};

/// A Game Boy has no colours of its own, so any four are its shades, in order.
Inked read_inks(const Image& image, const ConsoleRequest& request);

}  // namespace afterglow
