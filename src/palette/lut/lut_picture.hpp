// LUTs that are stored as pictures: Hald, tiles and strips.
#pragma once

#include "core/result.hpp"
#include "palette/lut/lut_pack.hpp"

namespace afterglow {

/// The layout is told by the size and the colours. A cube beyond the limit is resampled to it.
Result<Lut> read_lut_picture(ByteView file);

}  // namespace afterglow
