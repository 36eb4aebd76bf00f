#include "console/fit/fit.hpp"

#include <numeric>

#include "console/check.hpp"
#include "console/fit/cell_palettes.hpp"
#include "console/fit/legal.hpp"
#include "console/fit/shared_palettes.hpp"
#include "palette/color_space.hpp"

namespace afterglow {
namespace {

Coloring search_palettes(const Goal& goal, const FitOptions& options) {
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
    if (goal.request.machine->has_shades && !goal.request.frame) {
        Choice shades(rules.colors);
        for (int shade = 0; shade < rules.colors; ++shade)
            shades[shade] = std::min<int>(shade, std::ssize(goal.inks) - 1);
        return {{shades}, std::vector<int>(tiles_for(goal.size).area())};
    }
    return fit_shared_palettes(goal, locked, options.quick);
}

/// From dark to light, so that a tile looks alike in every sub-palette.
void sort_entries(Coloring& coloring, const Goal& goal) {
    if (goal.request.machine->has_shades && !goal.request.frame) return;
    const int fixed = goal.request.rules().first == FirstEntry::backdrop ? 1 : 0;
    for (Choice& choice : coloring.palettes) {
        std::ranges::sort(std::span(choice).subspan(fixed), {},
                          [&](int ink) { return std::pair(luma(goal.inks[ink].color), ink); });
    }
}

/// Far from every colour, so that a sprite keeps its outline.
constexpr Opponent clear_point{-1};

/// The drawing of only some places of the map.
Drawing part_of(const Drawing& drawing, std::span<const int> places) {
    Drawing part{drawing.picture, {}, drawing.points};
    part.picture.map.clear();
    for (const int place : places) {
        part.picture.map.push_back(drawing.picture.map[place]);
        const auto aims = std::span(drawing.aims).subspan(size_t(place) * tile_pixels, tile_pixels);
        part.aims.insert(part.aims.end(), aims.begin(), aims.end());
    }
    share_tiles(part.picture);
    return part;
}

}  // namespace

Goal goal_for(const Image& image, const ConsoleRequest& request, const FitOptions& options) {
    const CellDither::Kind kind = options.dither.kind;
    return {image, request,
            kind == CellDither::Kind::pattern || kind == CellDither::Kind::diffusion};
}

Coloring choose_palettes(const Goal& goal, const FitOptions& options) {
    Coloring coloring = search_palettes(goal, options);
    sort_entries(coloring, goal);
    return coloring;
}

Drawing cut_into_tiles(const Goal& goal, const Coloring& coloring, const CellDither& dither) {
    const std::vector<int> inks = deal_inks(goal, coloring, dither);
    const bool dithered = dither.kind != CellDither::Kind::none;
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

void merge_places(Drawing& drawing, std::span<const int> places, int budget,
                  const std::function<int(const Tiled&)>& excess) {
    // Merging takes the square of the tiles. Only a sheet can have so many, and is left over
    // budget.
    constexpr int most_merged = 4096;
    if (std::ssize(places) <= budget || places.size() > most_merged) return;
    Drawing part = part_of(drawing, places);
    Tiled& picture = drawing.picture;
    constexpr int most_tries = 8;
    for (int tries = 0;; ++tries) {
        merge_tiles(part, std::max(budget, 1));
        const auto first = static_cast<int>(picture.tiles.size());
        picture.tiles.insert(picture.tiles.end(), part.picture.tiles.begin(),
                             part.picture.tiles.end());
        for (size_t i = 0; i < places.size(); ++i) {
            picture.map[places[i]] = part.picture.map[i];
            picture.map[places[i]].tile += first;
        }
        share_tiles(picture);
        const int over = excess && tries < most_tries ? excess(picture) : 0;
        if (over <= 0) return;
        budget = static_cast<int>(part.picture.tiles.size()) - over;
    }
}

void keep_budget(Drawing& drawing, std::span<const int> places, int taken,
                 const ConsoleRequest& request, bool quick) {
    // A saved picture no longer says which entry is which. It must be within the budget even so, as
    // check_picture() reads it.
    const auto excess = [&](const Tiled& picture) {
        if (quick || tiles_bring_palettes(request.rules())) return 0;
        return static_cast<int>(check_picture(draw_tiled(picture), request).picture.tiles.size()) -
               request.budget();
    };
    merge_places(drawing, places, request.budget() - taken, excess);
}

Tiled fit_picture(const Image& image, const ConsoleRequest& request, const FitOptions& options) {
    if (auto legal = read_legal(image, request, options.locked)) return std::move(*legal);
    const Goal goal = goal_for(image, request, options);
    Drawing drawing = cut_into_tiles(goal, choose_palettes(goal, options), options.dither);
    std::vector<int> places(drawing.picture.map.size());
    std::iota(places.begin(), places.end(), 0);
    keep_budget(drawing, places, 0, request, options.quick);
    return std::move(drawing.picture);
}

}  // namespace afterglow
