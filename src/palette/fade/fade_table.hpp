// Fades as data: what each colour becomes at each step. People who write for real consoles can
// export them.
#pragma once

#include <string_view>
#include <vector>

#include "image/image.hpp"
#include "palette/palette.hpp"

namespace afterglow {

struct FadeTable {
    /// A column for each colour and a row for each step. Row 0 is the picture at full brightness.
    Image colors;
    /// The same in reading order, as the numbers that the machine knows those colours by.
    std::vector<int> entries;
};

/// The parameters of `palette-fade`.
struct PaletteFade {
    Palette colors;
    int levels = 3;
    double red = 0.5;
    std::string_view match = "brightness";
    double snap = 0.15;
    bool soft = false;
};

/// The fade's own palette, with brightness falling evenly from 1 to 0 over `steps` steps. The last
/// row is black; if the palette has none, its entries name the darkest colour.
FadeTable palette_fade_table(const PaletteFade& fade, int steps);

}  // namespace afterglow
