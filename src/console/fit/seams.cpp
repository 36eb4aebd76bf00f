// A seam is a step in the picture's error: two pixels on either side of a border that are wrong in
// different ways. It costs its length, and not the square of that, so that colours which are nearly
// the same become one.
#include "console/fit/seams.hpp"

#include <cmath>

namespace afterglow {
namespace {

/// At full weight, and for each pixel of a cell's side. More would only take colours away.
constexpr float step_cost = 0.35F;

class Joiner {
public:
    Joiner(Coloring& coloring, const Goal& goal, float weight)
        : coloring_(coloring),
          goal_(goal),
          grid_(tiles_for(goal.size), goal.request.rules()),
          weight_(weight),
          pixels_(grid_.count()),
          borders_(grid_.count()),
          entries_(goal.size.area()) {
        for (int y = 0; y < goal.size.height; ++y) {
            for (int x = 0; x < goal.size.width; ++x) {
                if (goal.solid(x, y))
                    pixels_[grid_.cell_at(x, y)].push_back(y * goal.size.width + x);
                if (x > 0) add_border(x, y, x - 1, y);
                if (y > 0) add_border(x, y, x, y - 1);
            }
        }
        for (int cell = 0; cell < grid_.count(); ++cell) take(cell, coloring.of_cell[cell]);
    }

    void choose_palettes() {
        for (int cell = 0; cell < grid_.count(); ++cell) {
            std::vector<int> tried = {coloring_.of_cell[cell]};
            for (const Border& border : borders_[cell]) {
                const int other = coloring_.of_cell[border.other_cell];
                if (std::ranges::count(tried, other) == 0) tried.push_back(other);
            }
            std::vector<float> costs(tried.size());
            std::ranges::transform(tried, costs.begin(), [&](int palette) {
                return tried.size() > 1 ? cost_with(cell, palette) : 0;
            });
            take(cell, tried[std::ranges::min_element(costs) - costs.begin()]);
        }
    }

    /// It may become the mean of its pixels, or a colour that it meets across a border.
    void choose_color(int palette, int entry) {
        int& ink = coloring_.palettes[palette][entry];
        Opponent sum;
        float count = 0;
        std::vector<Opponent> seamless;
        Choice tried = {ink};
        for (int cell = 0; cell < grid_.count(); ++cell) {
            if (coloring_.of_cell[cell] != palette) continue;
            for (const int pixel : pixels_[cell]) {
                if (entries_[pixel] != entry) continue;
                sum = sum + aim(pixel);
                ++count;
            }
            for (const auto& [own, other, other_cell] : borders_[cell]) {
                if (entries_[own] != entry ||
                    (coloring_.of_cell[other_cell] == palette && entries_[other] == entry))
                    continue;
                seamless.push_back(aim(own) + error_at(other, other_cell));
                if (std::ranges::count(tried, ink_at(other, other_cell)) == 0)
                    tried.push_back(ink_at(other, other_cell));
            }
        }
        if (count == 0) return;
        const Opponent mean = sum * (1 / count);
        tried.push_back(goal_.nearest_ink(mean));
        std::vector<float> costs;
        for (const int other : tried) {
            const Opponent color = goal_.ink_points[other];
            float& cost = costs.emplace_back(count * distance_squared(color, mean));
            for (const Opponent wanted : seamless)
                cost += weight_ * std::sqrt(distance_squared(color, wanted));
        }
        ink = tried[std::ranges::min_element(costs) - costs.begin()];
    }

private:
    /// Two pixels that lie side by side, of which only the first is in the cell.
    struct Border {
        int own;
        int other;
        int other_cell;
    };

    void add_border(int x, int y, int other_x, int other_y) {
        const int cell = grid_.cell_at(x, y);
        const int other_cell = grid_.cell_at(other_x, other_y);
        if (cell == other_cell || !goal_.solid(x, y) || !goal_.solid(other_x, other_y)) return;
        const int own = y * goal_.size.width + x;
        const int other = other_y * goal_.size.width + other_x;
        borders_[cell].push_back({own, other, other_cell});
        borders_[other_cell].push_back({other, own, cell});
    }

    [[nodiscard]] Opponent aim(int pixel) const { return goal_.at(pixel, 0); }
    [[nodiscard]] int ink_at(int pixel, int cell) const {
        return coloring_.palettes[coloring_.of_cell[cell]][entries_[pixel]];
    }
    [[nodiscard]] Opponent error_at(int pixel, int cell) const {
        return goal_.ink_points[ink_at(pixel, cell)] - aim(pixel);
    }

    void take(int cell, int palette) {
        coloring_.of_cell[cell] = palette;
        for (const int pixel : pixels_[cell])
            entries_[pixel] = goal_.nearest_entry(aim(pixel), coloring_.palettes[palette]);
    }

    float cost_with(int cell, int palette) {
        take(cell, palette);
        float cost = 0;
        for (const int pixel : pixels_[cell]) cost += distance_squared(error_at(pixel, cell), {});
        for (const auto& [own, other, other_cell] : borders_[cell])
            cost += weight_ *
                    std::sqrt(distance_squared(error_at(own, cell), error_at(other, other_cell)));
        return cost;
    }

    Coloring& coloring_;
    const Goal& goal_;
    CellGrid grid_;
    float weight_;
    /// For each cell.
    std::vector<std::vector<int>> pixels_;
    std::vector<std::vector<Border>> borders_;
    /// For each pixel, the nearest in its cell's sub-palette.
    std::vector<int> entries_;
};

class Stitcher {
public:
    Stitcher(Drawing& drawing, float weight)
        : drawing_(drawing), picture_(drawing.picture), weight_(weight) {}

    /// Each place keeps its sub-palette.
    void choose_tiles() {
        for (int place = 0; place < std::ssize(picture_.map); ++place) {
            MapEntry& entry = picture_.map[place];
            const std::vector<float> costs = costs_at(place);
            const size_t entries = costs.size() / tile_pixels;
            float least = INFINITY;
            for (int tile = 0; tile < std::ssize(picture_.tiles); ++tile) {
                for (Flip flip = 0; flip < picture_.flip_count(); ++flip) {
                    float cost = 0;
                    for (int pixel = 0; pixel < tile_pixels && cost < least; ++pixel)
                        cost += costs[pixel * entries + picture_.tiles[tile][flipped(pixel, flip)]];
                    if (cost < least)
                        std::tie(least, entry.tile, entry.flip) = std::tuple(cost, tile, flip);
                }
            }
        }
    }

    void redraw_tiles() {
        std::vector<std::vector<int>> places(picture_.tiles.size());
        for (int place = 0; const MapEntry& entry : picture_.map)
            places[entry.tile].push_back(place++);
        const int entries = picture_.rules().colors;
        for (size_t tile = 0; tile < places.size(); ++tile) {
            std::vector<float> sums(size_t{tile_pixels} * entries);
            for (const int place : places[tile]) {
                const std::vector<float> costs = costs_at(place);
                for (int i = 0; i < std::ssize(costs); ++i)
                    sums[flipped(i / entries, picture_.map[place].flip) * entries + i % entries] +=
                        costs[i];
            }
            for (auto costs = sums.begin(); uint8_t& entry : picture_.tiles[tile]) {
                if (!places[tile].empty())
                    entry = static_cast<uint8_t>(std::min_element(costs, costs + entries) - costs);
                costs += entries;
            }
        }
    }

private:
    [[nodiscard]] Opponent aim(int place, int pixel) const {
        return drawing_.aims[size_t(place) * tile_pixels + pixel];
    }

    [[nodiscard]] Opponent error_at(int place, int pixel) const {
        const auto& [tile, palette, flip] = picture_.map[place];
        return drawing_.points[palette][picture_.tiles[tile][flipped(pixel, flip)]] -
               aim(place, pixel);
    }

    /// For each of a place's pixels, what each entry would cost there.
    [[nodiscard]] std::vector<float> costs_at(int place) const {
        constexpr int last = tile_side - 1;
        const int width = picture_.size.width;
        std::vector<float> costs;
        for (int pixel = 0; pixel < tile_pixels; ++pixel) {
            const int x = pixel % tile_side;
            const int y = pixel / tile_side;
            std::array<std::optional<Opponent>, 2> beyond;
            if (x == 0 && place % width > 0) beyond[0] = error_at(place - 1, pixel + last);
            if (x == last && (place + 1) % width > 0) beyond[0] = error_at(place + 1, pixel - last);
            if (y == 0 && place >= width)
                beyond[1] = error_at(place - width, pixel + last * tile_side);
            if (y == last && place + width < std::ssize(picture_.map))
                beyond[1] = error_at(place + width, x);
            for (const Opponent color : drawing_.points[picture_.map[place].palette]) {
                const Opponent error = color - aim(place, pixel);
                float& cost = costs.emplace_back(dot(error, error));
                for (const auto& other : beyond)
                    cost += other ? weight_ * std::sqrt(distance_squared(error, *other)) : 0;
            }
        }
        return costs;
    }

    Drawing& drawing_;
    Tiled& picture_;
    float weight_;
};

}  // namespace

void stitch_tiles(Drawing& drawing) {
    Stitcher stitcher(drawing, drawing.seams * step_cost * tile_side / 2);
    for (int round = 0; round < 4; ++round) {
        stitcher.choose_tiles();
        stitcher.redraw_tiles();
    }
}

void join_cells(Coloring& coloring, const Goal& goal, const Choice& locked, float weight) {
    constexpr int rounds = 6;
    const Rules& rules = goal.request.rules();
    const int first = rules.first == FirstEntry::backdrop ? 1 : 0;
    Joiner joiner(coloring, goal, weight * step_cost * static_cast<float>(rules.cell.width));
    for (int round = 0; round < rounds; ++round) {
        for (int palette = 0; palette < std::ssize(coloring.palettes); ++palette) {
            for (int entry = first; entry < std::ssize(coloring.palettes[palette]); ++entry) {
                if (std::ranges::count(locked, coloring.palettes[palette][entry]) == 0)
                    joiner.choose_color(palette, entry);
            }
        }
        joiner.choose_palettes();
    }
}

}  // namespace afterglow
