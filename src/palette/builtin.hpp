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
    Palette colors;
    /// Other names that a search finds it by, beyond those in its credit.
    std::string_view also;
};

std::span<const BuiltinPalette> builtin_palettes();

/// Null if there is no palette with this lower-case id.
const BuiltinPalette* find_builtin_palette(std::string_view id);

}  // namespace afterglow
