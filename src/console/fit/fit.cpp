#include "console/fit/fit.hpp"

#include "console/check.hpp"
#include "console/fit/cell_palettes.hpp"
#include "console/fit/legal.hpp"
#include "console/fit/merge.hpp"
#include "console/fit/shared_palettes.hpp"
#include "palette/color_space.hpp"

namespace afterglow {
namespace {

Coloring choose_palettes(const Goal& goal, const FitOptions& options) {
    const Rules& rules = goal.request.rules();
    Choice locked;
    for (const Color color : options.locked) {
        const auto own = std::ranges::find(goal.inks, color, &Ink::color);
        const int ink = own != goal.inks.end() ? static_cast<int>(own - goal.inks.begin())
                                               : goal.nearest_ink(goal.point_of(color));
        if (std::ranges::count(locked, ink) == 0) locked.push_back(ink);
    }
    if (rules.palettes == 0)
        return fit_cell_palettes(goal, locked, goal.mixes ? options.dither.strength : 0);
    if (goal.request.machine->id == ConsoleId::gameboy && !goal.request.frame) {
        Choice shades(rules.colors);
        for (int shade = 0; shade < rules.colors; ++shade)
            shades[shade] = std::min<int>(shade, std::ssize(goal.inks) - 1);
        return {{shades}, std::vector<int>(tiles_for(goal.size).area())};
    }
    return fit_shared_palettes(goal, locked, options.quick);
}

/// From dark to light, so that a tile looks alike in every sub-palette.
void sort_entries(Coloring& coloring, const Goal& goal) {
    if (goal.request.machine->id == ConsoleId::gameboy && !goal.request.frame) return;
    const int fixed = goal.request.rules().first == FirstEntry::backdrop ? 1 : 0;
    for (Choice& choice : coloring.palettes) {
        std::ranges::sort(std::span(choice).subspan(fixed), {},
                          [&](int ink) { return std::pair(luma(goal.inks[ink].color), ink); });
    }
}

/// Far from every colour, so that a sprite keeps its outline.
constexpr Opponent clear_point{-1};

Drawing cut_into_tiles(const Goal& goal, const Coloring& coloring, std::span<const int> inks,
                       bool dithered) {
    const ConsoleRequest& request = goal.request;
    Drawing drawing{{request.machine, request.frame, tiles_for(goal.size)}};
    Tiled& picture = drawing.picture;
    const int first = request.frame ? 1 : 0;
    for (const Choice& choice : coloring.palettes) {
        picture.palettes.emplace_back(first, clear_ink);
        drawing.points.emplace_back(first, clear_point);
        for (const int ink : choice) {
            picture.palettes.back().push_back(goal.inks[ink]);
            drawing.points.back().push_back(goal.ink_points[ink]);
        }
    }
    const CellGrid grid(picture.size, request.rules());
    for (int place = 0; place < picture.size.area(); ++place) {
        const int palette = coloring.of_cell[grid.cell_of_tile(place)];
        const Choice& choice = coloring.palettes[palette];
        picture.map.push_back({place, palette});
        Tile& tile = picture.tiles.emplace_back();
        for (int pixel = 0; pixel < tile_pixels; ++pixel) {
            const int x = place % picture.size.width * tile_side + pixel % tile_side;
            const int y = place / picture.size.width * tile_side + pixel / tile_side;
            const int ink = inks[size_t(y) * goal.size.width + x];
            tile[pixel] =
                ink < 0
                    ? 0
                    : static_cast<uint8_t>(first + std::ranges::find(choice, ink) - choice.begin());
            // A dither's pattern is worth keeping, though each of its pixels is wrong.
            drawing.aims.push_back(ink < 0    ? clear_point
                                   : dithered ? goal.ink_points[ink]
                                              : goal.at(x, y));
        }
    }
    share_tiles(picture);
    return drawing;
}

}  // namespace

Tiled fit_picture(const Image& image, const ConsoleRequest& request, const FitOptions& options) {
    if (auto legal = read_legal(image, request, options.locked)) return std::move(*legal);
    const CellDither::Kind kind = options.dither.kind;
    const Goal goal(image, request,
                    kind == CellDither::Kind::pattern || kind == CellDither::Kind::diffusion);
    Coloring coloring = choose_palettes(goal, options);
    sort_entries(coloring, goal);
    Drawing drawing = cut_into_tiles(goal, coloring, deal_inks(goal, coloring, options.dither),
                                     kind != CellDither::Kind::none);

    // Merging takes the square of the tiles. Only a sheet can have so many, and is left over
    // budget.
    constexpr int most_merged = 4096;
    const auto places = std::ssize(drawing.picture.map);
    if (places <= request.budget() || places > most_merged) return std::move(drawing.picture);
    merge_tiles(drawing, request.budget());
    // A saved picture no longer says which entry is which. It must be within the budget even so, as
    // check_picture() reads it.
    constexpr int most_tries = 8;
    for (int tries = 0;
         tries < most_tries && !options.quick && !tiles_bring_palettes(request.rules()); ++tries) {
        const auto over =
            std::ssize(check_picture(draw_tiled(drawing.picture), request).picture.tiles) -
            request.budget();
        if (over <= 0) break;
        merge_tiles(drawing, std::max<int>(std::ssize(drawing.picture.tiles) - over, 1));
    }
    return std::move(drawing.picture);
}

}  // namespace afterglow
