// Decoding pixels with stb_image, made strict: by itself it fills in what a file lacks.
#pragma once

#include "core/result.hpp"
#include "image/image.hpp"

namespace afterglow {

/// `size` is what the header says, already checked against the limits.
Result<Image> decode_with_stb(ByteView file, std::string_view format, Size size);

}  // namespace afterglow
