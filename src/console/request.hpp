// What a picture is to be checked against, or fitted into.
#pragma once

#include <algorithm>

#include "console/tiled.hpp"

namespace afterglow {

struct ConsoleRequest {
    const Console* machine = nullptr;
    /// As in Tiled.
    std::optional<Size> frame;
    int most_tiles = INT32_MAX;
    /// For master_inks().
    Palette custom;

    [[nodiscard]] const Rules& rules() const {
        return frame ? machine->sprites : machine->background;
    }
    [[nodiscard]] int budget() const { return std::min(most_tiles, rules().tiles); }
};

/// No machine has anything between.
constexpr bool is_solid(Color color) { return color.a >= 128; }
inline constexpr Ink clear_ink{0, {0, 0, 0, 0}};

/// The cells of a picture that each have one sub-palette, and the tiles in them.
class CellGrid {
public:
    CellGrid(Size tiles, const Rules& rules)
        : tiles_(tiles),
          span_(rules.cell / tile_side),
          columns_((tiles.width + span_ - 1) / span_) {}

    [[nodiscard]] int count() const { return columns_ * ((tiles_.height + span_ - 1) / span_); }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int cell_of_tile(int place) const {
        return place / tiles_.width / span_ * columns_ + place % tiles_.width / span_;
    }
    [[nodiscard]] int cell_at(int x, int y) const {
        return y / tile_side / span_ * columns_ + x / tile_side / span_;
    }

private:
    Size tiles_;
    int span_;
    int columns_;
};

}  // namespace afterglow
