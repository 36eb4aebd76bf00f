// Laying colours with alpha over others.
#pragma once

#include "image/image.hpp"

namespace afterglow {

/// Porter and Duff's "over", on sRGB values as browsers do it.
Color over(Color top, Color bottom);

/// The picture over an opaque background, for formats that have no alpha.
Image flatten(Image image, Color background);

}  // namespace afterglow
