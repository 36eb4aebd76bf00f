// The two tiling normal maps of water. Red and green are a normal's level parts, blue is up.
#pragma once

#include "image/image.hpp"

namespace afterglow {

Image broad_ripples();
Image fine_ripples();

/// The same with the first row and column again at the end, for effects, whose tables do not wrap.
Image broad_ripple_table();
Image fine_ripple_table();

}  // namespace afterglow
