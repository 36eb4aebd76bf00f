// The built-in strips of `chunky`: sixteen one-bit sprites of 4x4, from dark to light.
#pragma once

#include <string_view>

#include "image/image.hpp"

namespace afterglow {

Image sprite_strip(std::string_view pattern);

}  // namespace afterglow
