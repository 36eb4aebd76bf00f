// The colours in which the image tests paint.
#pragma once

#include "core/color.hpp"

namespace afterglow {

inline constexpr Color red = rgb(0xff0000), green = rgb(0x00ff00), blue = rgb(0x0000ff),
                       clear{0, 0, 0, 0};

}  // namespace afterglow
