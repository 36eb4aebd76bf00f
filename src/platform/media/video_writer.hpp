// Writing MP4 and WebM, through ffmpeg.
#pragma once

#include "image/movie.hpp"
#include "look/schedule.hpp"
#include "platform/cli/destination.hpp"

namespace afterglow {

struct VideoOptions {
    OutputFormat format = OutputFormat::mp4;
    Size size;
    /// Shows through clear pixels, and pads an odd side.
    Color background;
};

/// Writes to the open `file`, at a steady rate that suits the delays of `moments`. Messages
/// begin with `path`.
Result<std::unique_ptr<MovieWriter>> start_video(const VideoOptions& options,
                                                 std::span<const Moment> moments, int file,
                                                 const std::filesystem::path& path);

}  // namespace afterglow
