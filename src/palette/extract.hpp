// Choosing a palette for a picture.
#pragma once

#include "image/image.hpp"
#include "palette/palette.hpp"

namespace afterglow {

/// At most `count` colours that stand for the picture, dark to light. A picture with no more than
/// that gives exactly its own. Clear pixels do not count, and a wholly clear picture gives black.
Palette extract_palette(const Image& image, int count);

}  // namespace afterglow
