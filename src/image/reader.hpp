// Reading numbers and runs of bytes from a file that may be damaged or cut short.
#pragma once

#include <algorithm>

#include "core/bytes.hpp"

namespace afterglow {

enum class Endian { little, big };

/// A position in a file. Reading past the end gives zeros and sets overran(), so that a parser
/// can read a whole structure and check once.
class Reader {
public:
    Reader(ByteView bytes, Endian endian) : bytes_(bytes), endian_(endian) {}

    /// The next `count` bytes, or as many as are left.
    ByteView take(uint64_t count) {
        overran_ |= count > left();
        const ByteView taken = bytes_.subspan(position_, std::min<uint64_t>(count, left()));
        position_ += taken.size();
        return taken;
    }
    std::string_view text(uint64_t count) { return text_of(take(count)); }
    uint8_t u8() { return number(1); }
    uint16_t u16() { return number(2); }
    uint32_t u32() { return number(4); }

    /// An unsigned number of `size` bytes, at most 4.
    uint32_t number(int size) {
        uint32_t value = 0;
        int shift = 0;
        for (const uint32_t byte : take(size)) {
            value = endian_ == Endian::big ? value << 8 | byte : value | byte << shift;
            shift += 8;
        }
        return value;
    }

    Reader& skip(uint64_t count) {
        take(count);
        return *this;
    }
    Reader& seek(uint64_t position) {
        position_ = 0;
        return skip(position);
    }

    [[nodiscard]] size_t position() const { return position_; }
    [[nodiscard]] size_t left() const { return bytes_.size() - position_; }
    [[nodiscard]] ByteView rest() const { return bytes_.subspan(position_); }
    [[nodiscard]] bool overran() const { return overran_; }

private:
    ByteView bytes_;
    Endian endian_;
    size_t position_ = 0;
    bool overran_ = false;
};

}  // namespace afterglow
