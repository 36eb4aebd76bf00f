// A video file's sound, through ffmpeg.
#pragma once

#include "platform/files/input_file.hpp"

namespace afterglow {

struct Soundtrack {
    std::shared_ptr<std::FILE> video;
    /// When the first frame shows, in seconds on the sound's clock.
    double first_frame = 0;
    bool is_stream = false;
};

/// From `start` seconds after the first frame, for exactly `length`, as a nameless FLAC file in
/// mono or stereo. Silence fills any gap.
Result<OpenFile> cut_sound(const Soundtrack& sound, double start, double length);

}  // namespace afterglow
