#include "core/hash.hpp"

#include <xxhash.h>

namespace afterglow {

uint64_t hash_bytes(ByteView bytes, uint64_t seed) {
    return XXH64(bytes.data(), bytes.size(), seed);
}

}  // namespace afterglow
