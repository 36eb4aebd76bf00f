// A tiled picture in a machine's own bytes, and the layouts that several machines share.
#pragma once

#include <functional>

#include "console/tiled.hpp"
#include "core/bytes.hpp"

namespace afterglow {

/// Numbers of one width, in the machine's byte order.
struct NativeBlock {
    std::vector<uint32_t> numbers;
    int width = 1;
    bool big_endian = false;

    [[nodiscard]] Bytes bytes() const;
};

/// A part that the machine lacks is empty.
struct NativeData {
    /// For a bitmap: every cell, in the order of its memory.
    NativeBlock tiles;
    NativeBlock map;
    NativeBlock attributes;
    NativeBlock palettes;
};

/// As a game is to load it: numbered from its first tile and sub-palette, frame after frame, and
/// with one entry of the map for each tall sprite.
NativeData encode_for_game(const Tiled& picture);

/// One row of a tile as a number, with the leftmost pixel highest. It takes `bits` of every
/// `stride`th pixel, from bit `plane` up.
uint32_t pack_row(const Tile& tile, int row, int plane, int bits = 1, int stride = 1);

/// Each tile as bit planes, a byte for each row. They come in groups, whose rows are interleaved.
std::vector<uint32_t> planar_tiles(const Tiled& picture, int planes, int group);

/// A number for each place of the map, in reading order.
std::vector<uint32_t> for_each_place(const Tiled& picture,
                                     const std::function<uint32_t(const MapEntry&)>& number);

/// A number for each entry of all the machine's sub-palettes. Spare ones repeat the first.
std::vector<uint32_t> for_each_ink(
    const Tiled& picture, const std::function<uint32_t(const Ink&)>& number = &Ink::number);

}  // namespace afterglow
