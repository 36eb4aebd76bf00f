// What the machines' programs are built with. A program is a viewer, whose source lies beside its
// machine's file and says at its top where it expects the picture.
#pragma once

#include <numeric>

#include "console/fade.hpp"
#include "console/write/native.hpp"

namespace afterglow {

/// How a program fades, at 60 ticks a second.
struct RomFade {
    HardwareFade fade;
    /// For each stretch: its ticks, and then its step of the fade. With none there is no fade.
    std::vector<int> stretches;
    /// Otherwise the last step stays.
    bool repeats = false;
};

/// A file of a fixed size, filled by address.
class Rom {
public:
    explicit Rom(size_t size) : bytes(size) {}

    void put(size_t address, ByteView data) {
        for (const uint8_t byte : data) bytes.at(address++) = byte;
    }
    void put(size_t address, std::string_view text) { put(address, bytes_of(text)); }
    void put(size_t address, const NativeBlock& block) { put(address, block.bytes()); }
    void put_little(size_t address, std::vector<uint32_t> words) {
        put(address, NativeBlock{std::move(words), 2});
    }
    void put_big(size_t address, std::vector<uint32_t> longs, int width = 4) {
        put(address, NativeBlock{std::move(longs), width, true});
    }

    /// Into a table whose rows are `stride` bytes apart.
    void put_rows(size_t address, const NativeBlock& block, int columns, size_t stride) {
        const Bytes all = block.bytes();
        const size_t length = size_t(columns) * block.width;
        for (size_t row = 0; row * length < all.size(); ++row)
            put(address + row * stride, ByteView(all).subspan(row * length, length));
    }

    [[nodiscard]] uint32_t sum(size_t from, size_t to) const {
        return std::accumulate(bytes.data() + from, bytes.data() + to, 0U);
    }

    Bytes bytes;
};

/// Stages, each a count of ticks and the palettes to show for them. A count of 0 ends it, and the
/// byte after that says whether it starts again. `unit` is the width of those two.
Result<Bytes> fade_script(const Tiled& picture, const RomFade& fade, int unit, size_t room);

}  // namespace afterglow
