// Whether a video file is as long as it says. Players, and ffmpeg, play a cut one without a word.
#pragma once

#include <functional>

#include "core/result.hpp"
#include "image/format.hpp"

namespace afterglow {

/// A file that may be too large to hold in memory.
struct LargeFile {
    uint64_t size = 0;
    /// `count` bytes from `offset`, or as many as there are.
    std::function<Bytes(uint64_t offset, size_t count)> read;
};

/// Fails if an AVI, FLV, Matroska, Ogg, WMV, MP4 or QuickTime file ends before the end that it
/// states. Other formats pass, and so does a recording that states none.
Result<> check_video_length(const LargeFile& file);

}  // namespace afterglow
