// The frames of a video file, through ffmpeg.
#pragma once

#include <functional>

#include "image/image.hpp"
#include "platform/media/ffmpeg.hpp"

namespace afterglow {

/// Like an Animation. Messages read well after the file's name and a colon.
class VideoReader {
public:
    using Warn = std::function<void(std::string_view message)>;

    /// `warn` hears of damage that ffmpeg has played through.
    static Result<VideoReader> open(OpenFile file, Warn warn);

    [[nodiscard]] const std::vector<int>& delays() const { return delays_; }

    /// Upright, with square pixels.
    Result<Image> frame(int index);

private:
    VideoReader(OpenFile file, std::vector<int> delays, std::string_view decoder_option, Warn warn)
        : file_(std::move(file)),
          delays_(std::move(delays)),
          decoder_option_(decoder_option),
          warn_(std::move(warn)) {}
    Result<> read_next();

    OpenFile file_;
    std::vector<int> delays_;
    std::string decoder_option_;
    Warn warn_;
    std::unique_ptr<Ffmpeg> decoder_;
    Image image_;
    int index_ = -1;  ///< of `image_`
};

}  // namespace afterglow
