// Words as a table, from which shaders/effects/text.glsl draws them.
#pragma once

#include <string>
#include <string_view>

#include "image/image.hpp"

namespace afterglow {

/// A row for each line, and in it a texel for each character: its code in red and green, and the
/// line's length in blue. A game's runtime writes the same. {date} and {time} become the codes
/// below 32, each of which stands for one of the clock's characters.
Image typeset(const std::u32string& words, std::string_view clock_style);

/// "JANFEB…", in the same form.
Image month_names();

}  // namespace afterglow
