#include "console/write/native.hpp"

#include <algorithm>
#include <utility>

namespace afterglow {
namespace {

using enum ConsoleId;

/// `bits` of each pixel of a row, from bit `plane` up, with the leftmost pixel highest.
uint32_t row_of(const Tile& tile, int row, int plane, int bits = 1, int stride = 1) {
    uint32_t packed = 0;
    for (int x = 0; x < tile_side; x += stride)
        packed = packed << bits | (tile[row * tile_side + x] >> plane & ((1 << bits) - 1));
    return packed;
}

/// Planes come in groups, whose rows are interleaved.
void put_planes(NativeBlock& block, const Tile& tile, int planes, int group) {
    for (int first = 0; first < planes; first += group) {
        for (int row = 0; row < tile_side; ++row) {
            for (int plane = first; plane < first + group; ++plane)
                block.numbers.push_back(row_of(tile, row, plane));
        }
    }
}

void put_bitmap(NativeBlock& block, const Tiled& picture) {
    const int wide = picture.machine->pixel_width();
    block.numbers.resize(picture.map.size() * tile_side);
    for (int place = 0; place < std::ssize(picture.map); ++place) {
        for (int row = 0; row < tile_side; ++row) {
            // The Spectrum's screen is in thirds, each with all its cells' first rows, then their
            // second.
            const int address = picture.machine->id == zx
                                    ? place / 256 * 2048 + row * 256 + place % 256
                                    : place * tile_side + row;
            block.numbers[address] = row_of(picture.shown(place), row, 0, wide, wide);
        }
    }
}

/// Two bits for each 16x16 cell, four cells to a byte.
std::vector<uint32_t> nes_attributes(const Tiled& picture) {
    std::vector<uint32_t> bytes(64);
    for (int place = 0; const MapEntry& entry : picture.map) {
        const int x = place % picture.size.width;
        const int y = place++ / picture.size.width;
        bytes[y / 4 * 8 + x / 4] |= entry.palette << ((x & 2) + 2 * (y & 2));
    }
    return bytes;
}

uint32_t attribute_of(const Tiled& picture, const MapEntry& entry) {
    const auto number = [&](int which) { return picture.palettes[entry.palette][which].number; };
    switch (picture.machine->id) {
        case nes:
            return entry.palette | entry.flip << 6;
        case gameboy:
            return entry.palette << 4 | entry.flip << 5;
        case gbc:
            return entry.palette | entry.tile >> 8 << 3 | entry.flip << 5;
        case c64_hires:
            return number(1) << 4 | number(0);
        case c64_multicolor:
            return number(1) << 4 | number(2);
        default:
            return (number(1) & 7) | (number(0) & 7) << 3 | ((number(0) | number(1)) & 8) << 3;
    }
}

}  // namespace

Bytes NativeBlock::bytes() const {
    Bytes bytes;
    for (const uint32_t number : numbers) {
        for (int i = 0; i < width; ++i)
            bytes.push_back(number >> 8 * (big_endian ? width - 1 - i : i));
    }
    return bytes;
}

NativeBlock native_tiles(const Tiled& picture) {
    const ConsoleId id = picture.machine->id;
    NativeBlock block{"tiles", {}, id == megadrive ? 4 : 1, true};
    if (picture.machine->is_bitmap()) {
        block.name = "bitmap";
        put_bitmap(block, picture);
        return block;
    }
    for (const Tile& tile : picture.tiles) {
        for (int row = 0; id == megadrive && row < tile_side; ++row)
            block.numbers.push_back(row_of(tile, row, 0, 4));
        if (id != megadrive)
            put_planes(block, tile, picture.rules().colors == 4 ? 2 : 4,
                       id == nes             ? 1
                       : id == master_system ? 4
                                             : 2);
    }
    return block;
}

NativeBlock native_map(const Tiled& picture) {
    const ConsoleId id = picture.machine->id;
    const bool is_wide = id == snes || id == megadrive || (id == master_system && !picture.frame);
    NativeBlock block{"map", {}, is_wide ? 2 : 1, id == megadrive};
    if (picture.machine->is_bitmap()) return block;
    for (const auto& [tile, palette, flip] : picture.map) {
        // A SNES sprite has one bit fewer for its tile.
        block.numbers.push_back(id == snes ? tile | palette << (picture.frame ? 9 : 10) | flip << 14
                                : id == megadrive ? tile | flip << 11 | palette << 13
                                : is_wide         ? tile | flip << 9 | palette << 11
                                                  : tile & 0xff);
    }
    return block;
}

NativeBlock native_attributes(const Tiled& picture) {
    const ConsoleId id = picture.machine->id;
    NativeBlock block{"attributes"};
    if (id == nes && !picture.frame) return {block.name, nes_attributes(picture)};
    if (picture.rules().colors > 4 || (id == gameboy && !picture.frame)) return block;
    for (const MapEntry& entry : picture.map) block.numbers.push_back(attribute_of(picture, entry));
    return block;
}

NativeBlock native_palettes(const Tiled& picture) {
    const ConsoleId id = picture.machine->id;
    const Rules& rules = picture.rules();
    NativeBlock block{"palettes", {}, picture.machine->bits >= 3 ? 2 : 1, id == megadrive};
    if (id == c64_multicolor) {
        block.name = "colors";
        for (const MapEntry& entry : picture.map)
            block.numbers.push_back(picture.palettes[entry.palette][3].number);
        block.numbers.push_back(picture.palettes[0][0].number);
    }
    for (size_t i = 0; std::cmp_less(i, rules.palettes); ++i) {
        // The NES has one backdrop for all, so those that are spare repeat the first.
        const SubPalette& palette = picture.palettes[i < picture.palettes.size() ? i : 0];
        if (id == gameboy) block.numbers.push_back(0);
        for (int entry = 0; entry < rules.colors; ++entry) {
            const uint32_t number =
                id == nes && palette[entry].color.a == 0 ? 0x0f : palette[entry].number;
            if (id == gameboy) {
                block.numbers.back() |= number << 2 * entry;
            } else {
                block.numbers.push_back(
                    id == megadrive ? (number & 7) << 1 | (number >> 3 & 7) << 5 | number >> 6 << 9
                                    : number);
            }
        }
    }
    return block;
}

}  // namespace afterglow
