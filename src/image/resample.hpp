// Changing a picture's size on the CPU.
#pragma once

#include "image/image.hpp"

namespace afterglow {

/// Reduces `image` to `size` by averaging boxes of pixels, weighted by alpha.
Image reduce(const Image& image, Size size);

/// The same, but a pixel that lies in several boxes is shared out. It is slower, and leaves no
/// steps when the size changes only a little.
Image reduce_by_area(const Image& image, Size size);

/// Enlarges by mixing the four pixels around each new one, weighted by alpha.
Image resample_smooth(const Image& image, Size size);

/// Extends it to the right and downwards with copies of its last column and row.
Image repeat_edges(const Image& image, Size size);

/// Picks the pixel under each new pixel's centre, so that no new colour appears.
Image resample_nearest(const Image& image, Size size);

}  // namespace afterglow
