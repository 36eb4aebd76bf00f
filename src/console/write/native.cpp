#include "console/write/native.hpp"

#include <algorithm>
#include <utility>

namespace afterglow {

Bytes NativeBlock::bytes() const {
    Bytes bytes;
    for (const uint32_t number : numbers) {
        for (int i = 0; i < width; ++i)
            bytes.push_back(number >> 8 * (big_endian ? width - 1 - i : i));
    }
    return bytes;
}

uint32_t pack_row(const Tile& tile, int row, int plane, int bits, int stride) {
    uint32_t packed = 0;
    for (int x = 0; x < tile_side; x += stride)
        packed = packed << bits | (tile[row * tile_side + x] >> plane & ((1 << bits) - 1));
    return packed;
}

std::vector<uint32_t> planar_tiles(const Tiled& picture, int planes, int group) {
    std::vector<uint32_t> numbers;
    for (const Tile& tile : picture.tiles) {
        for (int first = 0; first < planes; first += group) {
            for (int row = 0; row < tile_side; ++row) {
                for (int plane = first; plane < first + group; ++plane)
                    numbers.push_back(pack_row(tile, row, plane));
            }
        }
    }
    return numbers;
}

std::vector<uint32_t> for_each_place(const Tiled& picture,
                                     const std::function<uint32_t(const MapEntry&)>& number) {
    std::vector<uint32_t> numbers(picture.map.size());
    std::ranges::transform(picture.map, numbers.begin(), number);
    return numbers;
}

std::vector<uint32_t> for_each_ink(const Tiled& picture,
                                   const std::function<uint32_t(const Ink&)>& number) {
    std::vector<uint32_t> numbers;
    for (size_t i = 0; std::cmp_less(i, picture.rules().palettes); ++i) {
        const SubPalette& palette = picture.palettes[i < picture.palettes.size() ? i : 0];
        for (int entry = 0; entry < picture.rules().colors; ++entry)
            numbers.push_back(number(palette[entry]));
    }
    return numbers;
}

}  // namespace afterglow
