// The strips of colour behind `gradient-map`.
#pragma once

#include <string_view>

#include "image/image.hpp"
#include "palette/palette.hpp"

namespace afterglow {

/// 256x1, through evenly spaced colours: those of a named gradient, or for any other name,
/// `custom`.
Image gradient_strip(std::string_view name, const Palette& custom);

}  // namespace afterglow
