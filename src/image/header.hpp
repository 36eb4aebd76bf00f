// What a file says about its picture, read and checked before any pixel is decoded.
#pragma once

#include <string>

#include "core/bytes.hpp"
#include "core/result.hpp"

namespace afterglow {

struct Header {
    int64_t width = 0;
    int64_t height = 0;
    /// The most memory that the decoder holds for each pixel, its result included.
    int bytes_per_pixel = 8;
    /// As in EXIF: 1 is upright.
    int orientation = 1;
    /// An ICC profile, or empty.
    Bytes profile;
    std::string link;
    bool moving = false;
};

Result<Header> read_png_header(ByteView file);
Result<Header> read_jpeg_header(ByteView file);

}  // namespace afterglow
