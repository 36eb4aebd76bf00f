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

NativeData encode_for_game(const Tiled& picture) {
    const TileUse& use = picture.use;
    const int high = use.is_tall ? 2 : 1;
    const auto [width, height] = picture.size;
    NativeData all;
    Tiled frame = picture;
    frame.size.height = height / use.frames / high;
    for (int row = 0; row < height;) {
        frame.map.clear();
        for (; std::ssize(frame.map) < frame.size.area(); row += high) {
            for (const auto& [tile, palette, flip] :
                 std::span(picture.map).subspan(size_t(row) * width, width))
                frame.map.push_back(
                    {tile / high * high + use.first_tile, palette + use.first_palette, flip});
        }
        NativeData own = picture.machine->encode(frame);
        if (frame.tiles.empty()) {
            std::ranges::copy(own.map.numbers, std::back_inserter(all.map.numbers));
            std::ranges::copy(own.attributes.numbers, std::back_inserter(all.attributes.numbers));
        } else {
            all = std::move(own);
        }
        frame.tiles.clear();
    }
    return all;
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
