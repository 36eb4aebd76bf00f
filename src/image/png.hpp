// Writing a picture as a PNG file.
#pragma once

#include <string>
#include <vector>

#include "image/image.hpp"

namespace afterglow {

struct PngOptions {
    /// Goes into a text chunk, from which decode() gives it back.
    std::string link;
    /// The palette that the picture was made with. If all its colours belong to it, the file
    /// lists them in this order. A colour that repeats keeps all its places.
    std::vector<Color> order;
    /// For a table, whose clear pixels hold data too. It cannot go with `order`.
    bool keep_hidden = false;
};

/// Up to 256 colours give an indexed file at the smallest bit depth, and more give RGB or RGBA.
/// Nothing visible is lost, and no colour stays hidden under a clear pixel.
Bytes encode_png(const Image& image, const PngOptions& options = {});

}  // namespace afterglow
