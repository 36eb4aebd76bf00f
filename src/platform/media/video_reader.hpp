// The frames of a video file, through ffmpeg.
#pragma once

#include <functional>

#include "image/image.hpp"
#include "platform/media/ffmpeg.hpp"
#include "platform/media/soundtrack.hpp"
#include "platform/media/video_survey.hpp"

namespace afterglow {

/// Like an Animation. Messages read well after the file's name and a colon.
class VideoReader {
public:
    using Warn = std::function<void(std::string_view message)>;

    /// `warn` hears of damage that ffmpeg has played through.
    static Result<VideoReader> open(OpenFile file, Warn warn);

    [[nodiscard]] const std::vector<int>& delays() const { return survey_.delays; }

    /// Null if it is silent.
    [[nodiscard]] std::shared_ptr<const Soundtrack> soundtrack() const;

    /// Upright, in sRGB, with square pixels.
    Result<Image> frame(int index);

private:
    VideoReader(OpenFile file, VideoSurvey survey, Warn warn);
    Result<> start_at(int index);
    Result<> read_next();

    std::shared_ptr<std::FILE> file_;
    VideoSurvey survey_;
    std::optional<ToneMapper> mapper_;
    Warn warn_;
    std::unique_ptr<Ffmpeg> decoder_;
    Image image_;
    int index_ = -1;  ///< of `image_`
};

}  // namespace afterglow
