// Reading a picture from a file's bytes. docs/formats.md lists what opens and what is refused.
#pragma once

#include <string>

#include "core/result.hpp"
#include "image/image.hpp"

namespace afterglow {

struct DecodeOptions {
    /// A picture whose decoding would need more bytes than this is refused, from its header.
    uint64_t memory_budget = UINT64_MAX;
    /// For a picture that is a table: no profile is applied, and it is not turned upright.
    bool as_stored = false;
};

struct Decoded {
    /// The first frame: upright, in sRGB, with its alpha.
    Image image;
    /// The link that encode_png() stored, or empty.
    std::string link;
    /// Whether there are more frames, which an Animation gives.
    bool moving = false;
};

/// The format is told by the content. A message reads well after the file's name and a colon.
Result<Decoded> decode(ByteView file, DecodeOptions options = {});

/// The size that decode() would give, from the header alone.
Result<Size> measure(ByteView file);

}  // namespace afterglow
