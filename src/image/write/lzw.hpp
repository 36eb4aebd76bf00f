// GIF's LZW coding, with a freedom that libraries lack: a pixel may have two right indices.
#pragma once

#include "core/bytes.hpp"

namespace afterglow {

/// Codes one index for each pixel: `first[i]`, unless only `second[i]` lengthens the string being
/// matched. So an unchanged pixel is coded as clear or as itself, whichever is cheaper there.
/// The result is a GIF's whole image data: the code size, the sub-blocks and their terminator.
Bytes encode_lzw(ByteView first, ByteView second);

}  // namespace afterglow
