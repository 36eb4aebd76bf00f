// What must be known of a video before its frames are asked for: their times and their colours.
#pragma once

#include <optional>
#include <vector>

#include "core/result.hpp"
#include "image/hdr.hpp"

namespace afterglow {

struct VideoSurvey {
    /// In milliseconds, one for each frame.
    std::vector<int> delays;
    /// For ffmpeg, before and after its input.
    std::string input_options;
    std::string output_options;
    /// The scale filter's name for the matrix between YCbCr and RGB.
    std::string_view matrix = "auto";
    /// Set for HDR.
    std::optional<Transfer> transfer;
    Primaries primaries = Primaries::bt2020;
    /// Set if it has sound: when the first frame shows, in seconds from the file's start.
    std::optional<double> sound_lead;
    /// Set if its index can be trusted to find a frame by its time: when the first one shows, in
    /// seconds.
    std::optional<double> seek_origin;
    /// Whether it is MPEG, which may stop in the middle of a frame.
    bool is_stream = false;
    bool is_yuv = false;
    /// Whether the decoder complains before it comes to the first whole frame.
    bool starts_mid_stream = false;
};

/// `file` is a descriptor that can seek. Messages read well after the file's name and a colon.
Result<VideoSurvey> survey_video(int file);

/// The refusal of a video that ffmpeg has failed on.
tl::unexpected<Error> unreadable_video(const Error& cause);

}  // namespace afterglow
