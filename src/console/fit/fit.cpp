#include "console/fit/fit.hpp"

#include <numeric>

#include "console/check.hpp"
#include "console/fit/cell_palettes.hpp"
#include "console/fit/half_tones.hpp"
#include "console/fit/legal.hpp"
#include "console/fit/seams.hpp"
#include "console/fit/shared_palettes.hpp"
#include "console/recognize.hpp"
#include "image/colors.hpp"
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
    Coloring coloring = fit_shared_palettes(goal, locked, options.quick);
    if (options.seams > 0) join_cells(coloring, goal, locked, options.seams);
    return coloring;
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
    if (places.size() == drawing.picture.map.size()) return drawing;
    part.picture.map.clear();
    for (const int place : places) {
        part.picture.map.push_back(drawing.picture.map[place]);
        const auto aims = std::span(drawing.aims).subspan(size_t(place) * tile_pixels, tile_pixels);
        part.aims.insert(part.aims.end(), aims.begin(), aims.end());
    }
    share_tiles(part.picture);
    return part;
}

/// For each colour in turn, which need not all differ.
std::vector<Ink> inks_meant(const Palette& colors, const ConsoleRequest& request) {
    std::vector<UsedColor> used;
    for (const Color color : colors) {
        if (std::ranges::count(used, color, &UsedColor::color) == 0) used.push_back({color});
    }
    const std::vector<Recognized> found = recognize(used, request);
    const std::vector<Ink> master = master_inks(*request.machine, request.custom);
    std::vector<Ink> inks;
    for (const Color color : colors) {
        const Ink& ink =
            found[std::ranges::find(used, color, &UsedColor::color) - used.begin()].ink;
        inks.push_back(*std::ranges::find(master, ink.number, &Ink::number));
    }
    return inks;
}

/// The last is filled up with its last colour. A backdrop is the very first colour.
std::vector<Choice> given_palettes(const Goal& goal, const Palette& given) {
    const Rules rules = goal.request.rules();
    const std::vector<Ink> inks = inks_meant(given, goal.request);
    std::vector<Choice> palettes;
    for (size_t first = 0; first < inks.size() && std::ssize(palettes) < rules.palettes;
         first += rules.colors) {
        Choice& choice = palettes.emplace_back();
        for (int entry = rules.first == FirstEntry::clear ? 1 : 0; entry < rules.colors; ++entry) {
            const bool is_backdrop = entry == 0 && rules.first == FirstEntry::backdrop;
            const Ink& ink = inks[is_backdrop ? 0 : std::min(first + entry, inks.size() - 1)];
            choice.push_back(
                static_cast<int>(std::ranges::find(goal.inks, ink) - goal.inks.begin()));
        }
    }
    return palettes;
}

/// Art is taken as it is, and anything else is searched for. The flag says which it was.
std::pair<Drawing, bool> draw_picture(Image image, const ConsoleRequest& request,
                                      FitOptions options) {
    if (auto art = options.given.empty() ? read_art(image, request, options.locked) : std::nullopt)
        return {{std::move(*art)}, true};
    const bool is_art = !options.given.empty() && has_at_most(most_colors_of_art, image);
    if (is_art) {
        // Its colours are those of the sub-palettes, in whatever program both were made.
        const std::vector<Ink> inks = inks_meant(options.given, request);
        for (Color& pixel : image.pixels()) {
            const auto own = std::ranges::find(options.given, pixel);
            if (own != options.given.end()) pixel = inks[own - options.given.begin()].color;
        }
        options.dither = {};
    }
    const Goal goal = goal_for(image, request, options);
    return {cut_into_tiles(goal, choose_palettes(goal, options), options.dither), is_art};
}

/// It is to stay as near to itself as it can.
void aim_at_itself(Drawing& drawing) {
    const Tiled& picture = drawing.picture;
    drawing.points.clear();
    drawing.aims.clear();
    for (const SubPalette& palette : picture.palettes) {
        std::vector<Opponent>& points = drawing.points.emplace_back();
        for (const Ink& ink : palette)
            points.push_back(ink.color.a == 0 ? clear_point : to_oklab(ink.color));
    }
    for (size_t place = 0; place < picture.map.size(); ++place) {
        for (const uint8_t entry : picture.shown(place))
            drawing.aims.push_back(drawing.points[picture.map[place].palette][entry]);
    }
}

}  // namespace

bool merges_art(const ConsoleRequest& request) {
    return (!request.frame && !request.use.is_map) || request.most_tiles <= request.rules().tiles;
}

Goal goal_for(const Image& image, const ConsoleRequest& request, const FitOptions& options) {
    const CellDither::Kind kind = options.dither.kind;
    return {kind == CellDither::Kind::pattern ? with_half_tones(image, request) : image, request,
            kind == CellDither::Kind::pattern || kind == CellDither::Kind::diffusion};
}

Coloring coloring_with(std::vector<Choice> palettes, const Goal& goal, FitOptions options) {
    if (goal.request.rules().palettes == 0) {
        options.locked = {goal.inks[palettes[0][0]].color};
        return choose_palettes(goal, options);
    }
    Coloring coloring{std::move(palettes)};
    for (const std::vector<Opponent>& points : goal.cells()) {
        const auto error_of = [&](const Choice& choice) {
            float error = 0;
            for (const Opponent point : points) {
                float least = 1e30F;
                for (const int ink : choice)
                    least = std::min(least, distance_squared(point, goal.ink_points[ink]));
                error += least;
            }
            return error;
        };
        std::vector<float> errors(coloring.palettes.size());
        std::ranges::transform(coloring.palettes, errors.begin(), error_of);
        coloring.of_cell.push_back(
            static_cast<int>(std::ranges::min_element(errors) - errors.begin()));
    }
    return coloring;
}

Coloring choose_palettes(const Goal& goal, const FitOptions& options) {
    if (!options.given.empty())
        return coloring_with(given_palettes(goal, options.given), goal, options);
    Coloring coloring = search_palettes(goal, options);
    sort_entries(coloring, goal);
    return coloring;
}

Drawing cut_into_tiles(const Goal& goal, const Coloring& coloring, const CellDither& dither) {
    const std::vector<int> inks = deal_inks(goal, coloring, dither);
    const bool dithered = dither.kind != CellDither::Kind::none;
    const ConsoleRequest& request = goal.request;
    Drawing drawing{request.picture_of(tiles_for(goal.size))};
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
    // A tall sprite's tiles come in pairs.
    if (std::ssize(places) <= budget || places.size() > most_merged_places ||
        drawing.picture.use.is_tall)
        return;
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
    auto [drawing, is_art] = draw_picture(image, request, options);
    if (is_art && (std::ssize(drawing.picture.tiles) <= request.budget() || !merges_art(request)))
        return std::move(drawing.picture);
    if (is_art) aim_at_itself(drawing);
    drawing.seams = options.seams;
    std::vector<int> places(drawing.picture.map.size());
    std::iota(places.begin(), places.end(), 0);
    keep_budget(drawing, places, 0, request, options.quick);
    return std::move(drawing.picture);
}

}  // namespace afterglow
