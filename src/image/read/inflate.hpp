// zlib streams, through libdeflate.
#pragma once

#include "core/bytes.hpp"

namespace afterglow {

/// The stream's contents; nothing if it is damaged or holds more than `limit` bytes.
Bytes inflate(ByteView stream, size_t limit);

}  // namespace afterglow
