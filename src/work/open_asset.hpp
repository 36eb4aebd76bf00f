// Turning a user's file into the value of a picture or LUT parameter.
#pragma once

#include "effect/param.hpp"
#include "image/decode.hpp"

namespace afterglow {

struct OpenedAsset {
    /// Inline if it is small enough to travel, otherwise "asset-HASH".
    std::string name;
    Image image;
};

/// A picture travels as a new PNG, so that nothing but its pixels goes into a link.
Result<OpenedAsset> open_asset(Type type, ByteView file, DecodeOptions options = {});

}  // namespace afterglow
