#include "palette/match/nearest.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "palette/match/cells.hpp"
#include "palette/match/hues.hpp"
#include "palette/ramps.hpp"

namespace afterglow {
namespace {

Opponent judged(Color color, Match match) {
    return match == Match::color ? to_oklab(color) : Opponent{static_cast<float>(luma(color))};
}

/// The cells that hold a palette colour, each once.
std::vector<Cell> cells_holding(std::span<const Color> palette) {
    std::vector<Cell> cells;
    for (const Color color : palette) {
        const Cell cell = cell_of(color);
        if (std::ranges::count(cells, cell.color(), &Cell::color) == 0) cells.push_back(cell);
    }
    return cells;
}

int place_in_row(Color color) { return color.r % 8 + color.g % 8 * 8 + color.b % 8 * 64; }

}  // namespace

NearestSearch::NearestSearch(std::span<const Opponent> points) {
    for (const Opponent point : points) {
        by_lightness_.push_back({point, static_cast<int>(by_lightness_.size())});
    }
    std::ranges::sort(by_lightness_, {}, [](const Entry& entry) { return entry.point.lightness; });
}

int NearestSearch::find(Opponent target) const {
    float least = std::numeric_limits<float>::infinity();
    int nearest = 0;
    const auto within_reach = [&](const Entry& entry) {
        const float gap = entry.point.lightness - target.lightness;
        const float distance = distance_squared(entry.point, target);
        if (distance < least || (distance == least && entry.index < nearest)) {
            least = distance;
            nearest = entry.index;
        }
        return gap * gap <= least;
    };
    const auto middle = std::ranges::partition_point(by_lightness_, [&](const Entry& entry) {
        return entry.point.lightness < target.lightness;
    });
    for (auto up = middle; up != by_lightness_.end() && within_reach(*up);) ++up;
    for (auto down = middle; down != by_lightness_.begin() && within_reach(down[-1]);) --down;
    return nearest;
}

Image nearest_table(std::span<const Color> palette, Match match) {
    std::vector<Opponent> points;
    for (const Color color : stand_ins(palette, match)) points.push_back(judged(color, match));
    const NearestSearch search(points);
    const HueSearch by_hue(palette);
    const RampSearch by_ramp(palette);
    const auto texel_for = [&](Color color) {
        return Color{static_cast<uint8_t>(match == Match::hue ? by_hue.find(color)
                                          : match == Match::ramps
                                              ? by_ramp.find(color)
                                              : search.find(judged(color, match)))};
    };

    const std::vector<Cell> detailed = cells_holding(palette);
    Image table({cell_sheet_side, cell_sheet_side + static_cast<int>(detailed.size())}, Color{});
    for_each_cell(cells_a_side,
                  [&](Cell cell) { table.at(cell.x(), cell.y()) = texel_for(cell.color()); });

    for (int row = 0; const Cell cell : detailed) {
        // A cell spans at most five values, which start just below 4 × its number.
        for_each_cell(5, [&](Cell step) {
            const auto value = [](int base, int offset) {
                return static_cast<uint8_t>(std::max(4 * base - 1, 0) + offset);
            };
            const Color color{value(cell.r, step.r), value(cell.g, step.g), value(cell.b, step.b)};
            table.at(place_in_row(color), cell_sheet_side + row) = texel_for(color);
        });
        table.at(cell.x(), cell.y()).g = row++;
        table.at(cell.x(), cell.y()).b = 255;
    }
    // Backwards, so that the earliest of equal entries is left.
    for (int index = static_cast<int>(palette.size()) - 1; index >= 0; --index) {
        const Cell cell = cell_of(palette[index]);
        const int row = table.at(cell.x(), cell.y()).g;
        table.at(place_in_row(palette[index]), cell_sheet_side + row).r = index;
    }
    return table;
}

}  // namespace afterglow
