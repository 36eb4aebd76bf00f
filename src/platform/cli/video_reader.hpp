// The frames of a video file, through ffmpeg.
#pragma once

#include "image/image.hpp"
#include "platform/cli/ffmpeg.hpp"

namespace afterglow {

/// Like an Animation. Messages read well after the file's name and a colon.
class VideoReader {
public:
    static Result<VideoReader> open(OpenFile file);

    [[nodiscard]] const std::vector<int>& delays() const { return delays_; }

    /// Upright, with square pixels.
    Result<Image> frame(int index);

private:
    VideoReader(OpenFile file, std::vector<int> delays, std::string_view decoder_option)
        : file_(std::move(file)), delays_(std::move(delays)), decoder_option_(decoder_option) {}
    Result<> read_next();

    OpenFile file_;
    std::vector<int> delays_;
    std::string decoder_option_;
    std::unique_ptr<Ffmpeg> decoder_;
    Image image_;
    int index_ = -1;  ///< of `image_`
};

}  // namespace afterglow
