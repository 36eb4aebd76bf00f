// The garden's palette, and its sprites, which are typed as one letter a pixel.
#pragma once

#include <string_view>

#include "effect/pictures/pattern.hpp"
#include "image/image.hpp"

namespace afterglow {

/// The colour of a letter; clear for any that is not in the palette.
Color garden_color(char letter);

/// Rows of letters, with a space after each.
Image sprite(std::string_view rows);

/// The rows of the sheet. Each has four frames, in square cells.
enum class Actor { gardener, butterfly, duck, hen, smoke, marker, count };
inline constexpr int sheet_cell = 26;
inline constexpr int sheet_frames = 4;

Image sprite_sheet();

/// The whole level. An alpha below 255 marks a pixel that sparkles, and says when.
Image garden_level();

}  // namespace afterglow
