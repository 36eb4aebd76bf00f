// Writing a picture as a baseline JPEG.
#pragma once

#include "image/image.hpp"

namespace afterglow {

/// `quality` is from 1 to 100. Alpha is left out.
Bytes encode_jpeg(const Image& image, int quality);

}  // namespace afterglow
