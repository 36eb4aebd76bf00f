// The characters of `ascii`: one-bit glyphs in boxes of 6x8, from the least ink to the most.
#pragma once

#include <string_view>

#include "image/image.hpp"

namespace afterglow {

Image glyph_strip(std::string_view charset);

}  // namespace afterglow
