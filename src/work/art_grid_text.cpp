#include "work/art_grid_text.hpp"

#include <cmath>

#include "core/text.hpp"

namespace afterglow {

std::string format_art_grid(const std::optional<ArtGrid>& grid) {
    if (!grid) return "";
    // An error in the size adds up from cell to cell.
    const auto size = [](const ArtAxis& axis) { return std::round(axis.size * 1e4) / 1e4; };
    const auto offset = [&](const ArtAxis& axis) {
        const double first = axis.offset - axis.size * std::floor(axis.offset / axis.size);
        const double rounded = std::round(first * 100) / 100;
        return rounded < size(axis) ? rounded : 0;
    };
    return concat(size(grid->x), ',', size(grid->y), ',', offset(grid->x), ',', offset(grid->y));
}

std::optional<ArtGrid> parse_art_grid(std::string_view text) {
    const auto words = split(text, ',');
    if (words.size() != 4) return {};
    const auto number = [&](size_t i) { return parse_number(words[i]).value_or(0); };
    return ArtGrid{{number(0), number(2)}, {number(1), number(3)}};
}

}  // namespace afterglow
