// Palettes as files: reading those of other programs, and writing our own.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/bytes.hpp"
#include "image/image.hpp"
#include "palette/palette.hpp"

namespace afterglow {

/// Reads GIMP, JASC, RIFF, Paint.NET, Adobe ACT and ASE, NES and VGA files, hex colours (as a file
/// or as pasted) and swatch pictures. The format is told by content. A message reads well after
/// the file's name and a colon.
Result<Palette> read_palette(ByteView file);

/// Whether a dropped file is meant as a palette, even if it is broken. No picture is.
bool looks_like_palette(ByteView file);

/// A GIMP palette (.gpl).
std::string write_gpl(std::span<const Color> colors, std::string_view name);

/// One colour a line, as on Lospec (.hex).
std::string write_hex(std::span<const Color> colors);

/// One row of pixels, a colour each.
Image palette_strip(std::span<const Color> colors);

/// One of those three as a file, if `format` is "gpl", "hex" or "png".
std::optional<Bytes> encode_palette(const Palette& colors, std::string_view format,
                                    std::string_view name);

}  // namespace afterglow
