// Colour lookup tables (LUTs), packed into a picture for the `lut` effect.
#pragma once

#include "core/bytes.hpp"
#include "image/image.hpp"

namespace afterglow {

/// Reads a .cube file (1D, 3D or both) or a Hald picture or strip, and packs it as lut_pack.hpp
/// describes. A message reads well after the file's name and a colon.
Result<Image> read_lut(ByteView file);

/// A file that read_lut() takes, written afresh with nothing but its table. It is empty for a
/// picture of more pixels than that.
Bytes bare_lut(ByteView file, int64_t most_pixels);

/// Whether a dropped file is meant as a .cube file, even if it is broken.
bool looks_like_cube(ByteView file);

}  // namespace afterglow
