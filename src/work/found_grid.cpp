#include "work/found_grid.hpp"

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

std::optional<ArtGrid> grid_on_frames(std::optional<ArtGrid> found, const Footage& source,
                                      int largest_side) {
    if (!found) return {};
    if (const SharedSheet& sheet = source.sheet()) {
        const SheetFrame& first = sheet->frames[0];
        found->x.offset += first.x - first.stored.x;
        found->y.offset += first.y - first.stored.y;
    }
    const Size whole = source.size();
    const Size taken = fit_within(whole, {largest_side, largest_side});
    const auto reduced = [&](ArtAxis axis, int Size::* side) {
        const double factor = double(taken.*side) / whole.*side;
        return ArtAxis{axis.size * factor, axis.offset * factor};
    };
    return ArtGrid{reduced(found->x, &Size::width), reduced(found->y, &Size::height)};
}

std::string describe_missing_grid(const Look& look) {
    const Layer* seeker = look.found_grid ? nullptr : grid_seeker(look);
    if (!seeker) return "";
    return concat(seeker->definition->title,
                  " changes nothing, since the picture has no grid of enlarged pixels; if it has "
                  "one, give its size");
}

}  // namespace afterglow
