// The palette formats that are not text: RIFF, Adobe swatches, and bare tables of colours.
#pragma once

#include "core/bytes.hpp"
#include "palette/palette.hpp"

namespace afterglow {

bool is_riff_palette(ByteView file);
Result<Palette> read_riff_palette(ByteView file);

bool is_adobe_swatches(ByteView file);
Result<Palette> read_adobe_swatches(ByteView file);

/// NES and VGA .pal files and Adobe's .act have no signature, only their sizes.
bool has_size_of_table(ByteView file);
Result<Palette> read_table(ByteView file);

/// The table of a NES palette whose author has written a few words after it. Any other file is as
/// it is.
ByteView without_credits(ByteView file);

/// A NES game's background or sprite sub-palettes, or both, as the machine's own numbers.
bool is_nes_numbers(ByteView file);
Palette read_nes_numbers(ByteView file);

}  // namespace afterglow
