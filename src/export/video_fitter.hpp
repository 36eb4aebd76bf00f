// Bringing an MP4 or a WebM within a number of bytes. Its encoder is ffmpeg or the browser's, and
// neither keeps exactly to a bitrate, so a file that is too large is encoded again until it is not.
#pragma once

#include "export/file.hpp"

namespace afterglow {

struct VideoTry {
    Size size;
    /// In bits a second.
    int bitrate = 0;
    int sound_bitrate = 0;
};

class VideoFitter {
public:
    /// The file must have `most_bytes`.
    explicit VideoFitter(FileSpec file) : file_(std::move(file)) {}

    /// What to try after a file of so many bytes, which is too many.
    Result<VideoTry> next(int64_t bytes);

    /// What the last try has given up, now that its file fits.
    [[nodiscard]] std::string remark(int64_t bytes) const;

private:
    FileSpec file_;
    VideoTry last_;
    int tries_ = 0;
};

}  // namespace afterglow
