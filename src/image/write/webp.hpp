// A shader's table as a small file that a browser can decode.
#pragma once

#include "core/result.hpp"
#include "image/image.hpp"

namespace afterglow {

/// Lossless WebP, in which clear pixels keep their data too.
Result<Bytes> encode_webp_table(const Image& table);

}  // namespace afterglow
