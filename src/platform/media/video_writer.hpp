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

    /// What the finished file has given up to be small enough; or nothing.
    [[nodiscard]] const std::string& remark() const { return remark_; }

private:
    VideoWriter(FileSpec file, int descriptor, std::filesystem::path path)
        : file_(std::move(file)), descriptor_(descriptor), path_(std::move(path)) {}
    Result<> finish();
    Result<> fit();
    [[nodiscard]] Result<> failure(const Error& cause) const;

    std::unique_ptr<Ffmpeg> encoder_;
    FileSpec file_;
    int descriptor_;
    std::filesystem::path path_;
    /// For a file with a limit: the video at its full quality, from which smaller ones are made.
    OpenFile master_;
    std::string remark_;
    double clock_ms_ = 0;
    int64_t written_ = 0;
};

}  // namespace afterglow
