// Decoding pixels with stb_image, made strict: by itself it fills in what a file lacks.
#pragma once

#include "image/read/outline.hpp"

namespace afterglow {

/// `size` is what the header says, already checked against the limits.
Result<Image> decode_with_stb(ByteView file, Format format, Size size);

/// A still picture that decode_with_stb() reads as it stands.
inline Patch stb_patch(ByteView file, Format format, Size size) {
    return {{0, 0, size}, [=] { return decode_with_stb(file, format, size); }};
}

}  // namespace afterglow
