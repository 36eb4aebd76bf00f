// The colour that a sprite would be named by.
#pragma once

#include "image/image.hpp"

namespace afterglow {

/// A middle tone of the hue that covers most, where a strong colour counts for more than a pale
/// one. Grey, if there is no hue.
Color main_color_of(const Image& image);

}  // namespace afterglow
