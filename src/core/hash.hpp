// Hashes: of content, for caches and asset names; and of cells, for noise.
#pragma once

#include <cstdint>
#include <type_traits>

#include "core/bytes.hpp"

namespace afterglow {

/// XXH64. Links name files by this value, so it can never change.
uint64_t hash_bytes(ByteView bytes, uint64_t seed = 0);

/// Sums up the inputs of something that is cached.
class Signature {
public:
    Signature& add(std::string_view text) {
        value_ = hash_bytes(bytes_of(text), value_ + text.size());
        return *this;
    }
    template <class Number>
        requires std::is_arithmetic_v<Number>
    Signature& add(Number number) {
        return add({reinterpret_cast<const char*>(&number), sizeof number});
    }
    [[nodiscard]] uint64_t value() const { return value_; }

private:
    uint64_t value_ = 0;
};

/// Scatters the bits of a number; `scramble` in shaders/lib/noise.glsl is the same function.
/// The constants are Chris Wellons's "lowbias32".
constexpr uint32_t scramble(uint32_t x) {
    x = (x ^ (x >> 16)) * 0x7feb352dU;
    x = (x ^ (x >> 15)) * 0x846ca68bU;
    return x ^ (x >> 16);
}

}  // namespace afterglow
