// The colour that a sprite would be named by.
#pragma once

#include "image/image.hpp"

namespace afterglow {

/// A middle tone of the hue that covers most. A faint tint counts for less than a colour, and
/// the middle of a frame, where a body is, for more than its rim. Grey, if there is no hue.
Color main_color_of(std::span<const Image> frames);

}  // namespace afterglow
