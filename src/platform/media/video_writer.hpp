// Writing MP4 and WebM, through ffmpeg.
#pragma once

#include "export/file.hpp"
#include "platform/media/ffmpeg.hpp"
#include "platform/media/soundtrack.hpp"

namespace afterglow {

/// Writes at the file's steady rate, repeating frames to keep their delays. Messages begin with its
/// path.
class VideoWriter {
public:
    /// `descriptor` is the open file. `sound` is needed if the file has a `sound_start`.
    static Result<VideoWriter> start(const FileSpec& file, const Soundtrack* sound, int descriptor,
                                     const std::filesystem::path& path);

    /// The last frame finishes the file.
    Result<> add(const ExportFrame& frame);

private:
    VideoWriter(std::unique_ptr<Ffmpeg> encoder, double rate, std::filesystem::path path)
        : encoder_(std::move(encoder)), rate_(rate), path_(std::move(path)) {}
    Result<> finish();
    [[nodiscard]] Result<> failure(const Error& cause) const;

    std::unique_ptr<Ffmpeg> encoder_;
    double rate_;
    std::filesystem::path path_;
    double clock_ms_ = 0;
    int64_t written_ = 0;
};

}  // namespace afterglow
