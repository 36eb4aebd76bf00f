// A palette, and its form in a link: a built-in name, or colours joined by '-'.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/color.hpp"
#include "core/result.hpp"

namespace afterglow {

/// 1 to 256 opaque colours. Order matters, and a colour may repeat.
using Palette = std::vector<Color>;

/// A palette as a link gives it, for a routine that must tell a built-in one from a copy of it.
struct PaletteText {
    PaletteText(std::string from) : text(std::move(from)) {}
    std::string text;
};

/// Reads a built-in palette's id, in any letter case, or "000000-ffffff".
Result<Palette> parse_palette(std::string_view text);

/// The colours joined by '-'.
std::string format_palette(std::span<const Color> colors);

}  // namespace afterglow
