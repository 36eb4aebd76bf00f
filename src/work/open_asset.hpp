// Turning a user's file into the value of a palette, picture or LUT parameter.
#pragma once

#include "effect/param.hpp"
#include "image/decode.hpp"

namespace afterglow {

struct OpenedAsset {
    /// A palette's colours. Any other file is inline if it can travel, and else "asset-HASH".
    std::string name;
    /// Empty for a palette.
    Image image;
};

/// A file that travels is written afresh, so that nothing but its pixels or its table goes into a
/// link.
Result<OpenedAsset> open_asset(Type type, ByteView file, bool is_private = false,
                               DecodeOptions options = {});

}  // namespace afterglow
