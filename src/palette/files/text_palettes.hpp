// The palette formats that are text: GIMP, JASC, Paint.NET and lists of hex colours.
#pragma once

#include <string_view>

#include "palette/palette.hpp"

namespace afterglow {

/// Whether the text opens as one of these formats does.
bool opens_as_palette(std::string_view text);

/// The entries as written, which may be none.
Result<Palette> read_text_palette(std::string_view text);

}  // namespace afterglow
