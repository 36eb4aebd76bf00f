// The 64×64×64 cells into which the palette tables divide all colours, and where each lies in a
// table's picture. shaders/lib/palette.glsl reads them by the same rules.
#pragma once

#include <algorithm>

#include "image/image.hpp"

namespace afterglow {

inline constexpr int cells_a_side = 64;

/// Slices of equal blue are tiled 8 by 8, each with red across and green down.
inline constexpr int cell_sheet_side = 8 * cells_a_side;

/// A cell stands for every fourth value of a channel, so that mid grey is exact, or for 255.
constexpr uint8_t cell_value(int cell) { return cell == cells_a_side - 1 ? 255 : 4 * cell; }

constexpr int cell_of(uint8_t value) { return std::min((value + 1) / 4, cells_a_side - 1); }

struct Cell {
    int r = 0;
    int g = 0;
    int b = 0;

    [[nodiscard]] constexpr Color color() const {
        return {cell_value(r), cell_value(g), cell_value(b)};
    }
    [[nodiscard]] constexpr int x() const { return r + b % 8 * cells_a_side; }
    [[nodiscard]] constexpr int y() const { return g + b / 8 * cells_a_side; }
};

constexpr Cell cell_of(Color color) {
    return {cell_of(color.r), cell_of(color.g), cell_of(color.b)};
}

/// Calls `visit(cell)` for a cube of `side` cells each way, counted from 0, with red fastest.
template <class Visit>
void for_each_cell(int side, Visit visit) {
    for (int b = 0; b < side; ++b) {
        for (int g = 0; g < side; ++g) {
            for (int r = 0; r < side; ++r) visit(Cell{r, g, b});
        }
    }
}

}  // namespace afterglow
