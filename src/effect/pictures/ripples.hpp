// The two tiling normal maps of water. Red and green are a normal's level parts, blue is up.
#pragma once

#include "image/image.hpp"

namespace afterglow {

Image broad_ripples();
Image fine_ripples();

}  // namespace afterglow
