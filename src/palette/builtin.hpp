// The palettes that come with the product.
#pragma once

#include <span>
#include <string_view>

#include "palette/palette.hpp"

namespace afterglow {

struct BuiltinPalette {
    std::string_view id;
    std::string_view title;
    std::string_view credit;
    /// Links depend on this order, which settles ties and is what `cycle` counts in.
    Palette colors;
    /// Other names that a search finds it by, beyond those in its credit.
    std::string_view also;
    /// The same colours by the machine's numbers, where those differ. A colour may then repeat.
    Palette numbered;
};

std::span<const BuiltinPalette> builtin_palettes();

/// Null if there is no palette with this lower-case id.
const BuiltinPalette* find_builtin_palette(std::string_view id);

}  // namespace afterglow
