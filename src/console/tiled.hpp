// A picture as a machine holds it: sub-palettes, tiles of their entries, and a map.
#pragma once

#include <array>
#include <optional>

#include "console/master.hpp"
#include "image/image.hpp"

namespace afterglow {

inline constexpr int tile_pixels = tile_side * tile_side;

/// Merging tiles takes the square of their number, so a larger map is left over its budget.
inline constexpr size_t most_merged_places = 4096;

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

/// How a game is going to use a picture's tiles.
struct TileUse {
    /// The game keeps the tiles and the sub-palettes before these for itself.
    int first_tile = 0;
    int first_palette = 0;
    /// Each sprite is two tiles, one above the other.
    bool is_tall = false;
    /// A background that need not be of the screen's size.
    bool is_map = false;
    /// They lie one below the other.
    int frames = 1;

    /// What that leaves of a machine's.
    [[nodiscard]] Rules narrow(Rules rules) const;
};

struct Tiled {
    const Console* machine = nullptr;
    /// Set for sprites: the size of a frame, in tiles.
    std::optional<Size> frame;
    /// Of the map, in tiles.
    Size size;
    TileUse use;
    std::vector<SubPalette> palettes;
    std::vector<Tile> tiles;
    std::vector<MapEntry> map;

    [[nodiscard]] Rules rules() const {
        return use.narrow(frame ? machine->sprites : machine->background);
    }
    [[nodiscard]] int flip_count() const {
        return (frame ? machine->sprites : machine->background).flips ? 4 : 1;
    }
    /// The tile at a place of the map, as it shows there.
    [[nodiscard]] Tile shown(size_t place) const {
        return flipped(tiles[map[place].tile], map[place].flip);
    }
};

/// The size in tiles that holds a picture.
Size tiles_for(Size pixels);

/// Keeps each tile that the map uses once, flips counted, in the order of their first use. Tall
/// sprites share only whole pairs.
void share_tiles(Tiled& picture);

Image draw_tiled(const Tiled& picture);

/// Some entries, in rows of `columns`.
Image draw_entries(const Tiled& picture, std::span<const MapEntry> entries, int columns);

/// Each tile once, in the sub-palette of its first use.
std::vector<MapEntry> first_uses(const Tiled& picture);

}  // namespace afterglow
