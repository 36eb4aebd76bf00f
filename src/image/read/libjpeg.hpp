// Decoding pixels with libjpeg-turbo, made strict: by itself it fills in what a file lacks.
#pragma once

#include "core/result.hpp"
#include "image/image.hpp"

namespace afterglow {

/// `data` runs from the file's start to the end of its last scan, without an end marker. `size` is
/// what the header says, already checked against the limits.
Result<Image> decode_with_libjpeg(ByteView data, Size size);

}  // namespace afterglow
