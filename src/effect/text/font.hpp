// The pixel fonts of the effect `text`.
#pragma once

#include <string>
#include <string_view>

#include "image/image.hpp"

namespace afterglow {

/// A font's table has this many pages of 256 characters, from U+0000 on.
inline constexpr int font_pages = 40;

/// A character's rows of dots lie one below the other, in the column of its low byte and on the
/// page of its high byte. Red has a row's dots, with the leftmost in the highest bit, and green the
/// font's width. A character that the font lacks is a box.
Image font_glyphs(std::string_view font);

/// Those of `words` that the font lacks, each once, in UTF-8.
std::string missing_letters(std::u32string_view words, std::string_view font);

// From scripts/cmake/fonts.cmake. Each code has a line among the shapes: the width, height, left
// and bottom of its dots, and their rows in hex.
std::u16string_view topaz_codes();
std::u16string_view spleen6x12_codes();
std::u16string_view spleen8x16_codes();
const char* topaz_shapes();
const char* spleen6x12_shapes();
const char* spleen8x16_shapes();
/// What has to go with a copy of them.
const char* font_licences();

}  // namespace afterglow
