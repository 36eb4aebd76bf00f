#include "palette/builtin.hpp"

#include <algorithm>

namespace afterglow {

std::span<const BuiltinPalette> builtin_palettes() {
    static const std::vector<BuiltinPalette> palettes = {
        {"1bit", "1-bit", "Black and white", {rgb(0x000000), rgb(0xffffff)}},
    };
    return palettes;
}

const BuiltinPalette* find_builtin_palette(std::string_view id) {
    const auto palettes = builtin_palettes();
    const auto found = std::ranges::find(palettes, id, &BuiltinPalette::id);
    return found == palettes.end() ? nullptr : &*found;
}

}  // namespace afterglow
