// Laying colours with alpha over others.
#pragma once

#include "image/image.hpp"

namespace afterglow {

/// Porter and Duff's "over", on sRGB values as browsers do it.
Color over(Color top, Color bottom);

bool is_opaque(const Image& image);

/// Whether a clear pixel has a colour, which a file would give away.
bool has_hidden(const Image& image);
Image without_hidden(Image image);

/// The picture over an opaque background, for formats that have no alpha.
Image flatten(Image image, Color background);

/// The picture made opaque if every pixel is clear. BMP and TGA writers leave an unused alpha at 0.
Image opaque_if_unseen(Image image);

}  // namespace afterglow
