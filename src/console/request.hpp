// What a picture is to be checked against, or fitted into.
#pragma once

#include <algorithm>

#include "console/tiled.hpp"
#include "image/rect.hpp"

namespace afterglow {

struct ConsoleRequest {
    const Console* machine = nullptr;
    /// As in Tiled.
    std::optional<Size> frame;
    int most_tiles = INT32_MAX;
    /// For master_inks().
    Palette custom;
    TileUse use;

    /// With nothing in it yet.
    [[nodiscard]] Tiled picture_of(Size tiles) const { return {machine, frame, tiles, use}; }
    [[nodiscard]] Rules rules() const {
        return use.narrow(frame ? machine->sprites : machine->background);
    }
    [[nodiscard]] int budget() const { return std::min(most_tiles, rules().tiles); }
};

/// A picture with more is not taken for art.
inline constexpr int most_colors_of_art = 256;

/// No machine has anything between.
constexpr bool is_solid(Color color) { return color.a >= 128; }
inline constexpr Ink clear_ink{0, {0, 0, 0, 0}};

/// The cells of a picture that each have one sub-palette, and the tiles in them.
class CellGrid {
public:
    CellGrid(Size tiles, const Rules& rules)
        : tiles_(tiles),
          span_(tiles_for(rules.cell)),
          columns_((tiles.width + span_.width - 1) / span_.width) {}

    [[nodiscard]] int count() const {
        return columns_ * ((tiles_.height + span_.height - 1) / span_.height);
    }
    [[nodiscard]] int cell_of_tile(int place) const {
        return place / tiles_.width / span_.height * columns_ + place % tiles_.width / span_.width;
    }
    [[nodiscard]] int cell_at(int x, int y) const {
        return y / tile_side / span_.height * columns_ + x / tile_side / span_.width;
    }
    /// As much of a cell as lies in a picture of this size.
    [[nodiscard]] PixelRect rect_of(int cell, Size pixels) const {
        const auto [width, height] = span_.times(tile_side);
        const int x = cell % columns_ * width;
        const int y = cell / columns_ * height;
        return {x, y, {std::min(width, pixels.width - x), std::min(height, pixels.height - y)}};
    }

private:
    Size tiles_;
    Size span_;
    int columns_;
};

}  // namespace afterglow
