// Turning a picture upright, as its EXIF data asks.
#pragma once

#include "image/image.hpp"

namespace afterglow {

/// The orientation, 1 to 8, in an EXIF block with or without its "Exif" prefix; 1 if it has none.
int read_orientation(ByteView exif);

inline Size upright_size(Size stored, int orientation) {
    return orientation > 4 ? Size{stored.height, stored.width} : stored;
}

Image turn_upright(Image image, int orientation);

}  // namespace afterglow
