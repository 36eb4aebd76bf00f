// A tiled picture in the machine's own bytes.
#pragma once

#include "console/tiled.hpp"

namespace afterglow {

/// Numbers of one width, in the machine's byte order.
struct NativeBlock {
    std::string_view name;
    std::vector<uint32_t> numbers;
    int width = 1;
    bool big_endian = false;

    [[nodiscard]] Bytes bytes() const;
};

/// In its bit planes. A bitmap has every cell, in the order of its memory.
NativeBlock native_tiles(const Tiled& picture);
/// Empty for a bitmap.
NativeBlock native_map(const Tiled& picture);
/// Empty where the map holds them. The C64's are its screen memory.
NativeBlock native_attributes(const Tiled& picture);
/// All that the machine has, with the inks' numbers. In multicolour: the colour memory, then the
/// backdrop. Empty for other bitmaps.
NativeBlock native_palettes(const Tiled& picture);

}  // namespace afterglow
