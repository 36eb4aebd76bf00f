// A picture as a machine holds it: sub-palettes, tiles of their entries, and a map.
#pragma once

#include <array>
#include <optional>

#include "console/master.hpp"
#include "image/image.hpp"

namespace afterglow {

inline constexpr int tile_pixels = tile_side * tile_side;

/// Entries of a sub-palette, in reading order.
using Tile = std::array<uint8_t, tile_pixels>;
using SubPalette = std::vector<Ink>;

/// Bit 0 mirrors a tile across, and bit 1 turns it upside down.
using Flip = int;

/// Which of a tile's pixels shows at `pixel`.
constexpr int flipped(int pixel, Flip flip) { return pixel ^ (flip & 1) * 7 ^ (flip >> 1) * 56; }
Tile flipped(const Tile& tile, Flip flip);

struct MapEntry {
    int tile = 0;
    int palette = 0;
    Flip flip = 0;
};

struct Tiled {
    const Console* machine = nullptr;
    /// Set for sprites: the size of a frame, in tiles. The frames lie one below the other.
    std::optional<Size> frame;
    /// Of the map, in tiles.
    Size size;
    std::vector<SubPalette> palettes;
    std::vector<Tile> tiles;
    std::vector<MapEntry> map;

    [[nodiscard]] const Rules& rules() const {
        return frame ? machine->sprites : machine->background;
    }
    [[nodiscard]] int flip_count() const { return rules().flips ? 4 : 1; }
    /// The tile at a place of the map, as it shows there.
    [[nodiscard]] Tile shown(size_t place) const {
        return flipped(tiles[map[place].tile], map[place].flip);
    }
};

/// The size in tiles that holds a picture.
Size tiles_for(Size pixels);

/// Keeps each tile that the map uses once, flips counted, in the order of their first use.
void share_tiles(Tiled& picture);

Image draw_tiled(const Tiled& picture);

/// Some entries, in rows of `columns`.
Image draw_entries(const Tiled& picture, std::span<const MapEntry> entries, int columns);

/// Each tile once, in the sub-palette of its first use.
std::vector<MapEntry> first_uses(const Tiled& picture);

}  // namespace afterglow
