// An export's file: what it is to be, and writing it from frames in the formats that we encode.
#pragma once

#include <array>

#include "image/movie.hpp"
#include "image/packing.hpp"
#include "palette/palette.hpp"

namespace afterglow {

enum class ExportFormat { png, gif, apng, mp4, webm, sheet, frames };
inline constexpr std::array<std::string_view, 7> export_format_names = {
    "png", "gif", "apng", "mp4", "webm", "sheet", "frames"};

std::optional<ExportFormat> export_format_named(std::string_view name);
constexpr bool is_video(ExportFormat format) {
    return format == ExportFormat::mp4 || format == ExportFormat::webm;
}

struct FileSpec {
    ExportFormat format = ExportFormat::png;
    /// Of every frame.
    Size size;
    int frames = 1;
    int length_ms = 0;
    /// Frames a second, for a video.
    double rate = 0;
    /// 0 is for ever.
    int plays = 0;
    /// For a sheet.
    Packing packing;
};

struct ExportFrame {
    /// Of the file's size. For a video it is opaque.
    std::shared_ptr<const Image> image;
    /// The palette that the look leaves it in, or empty.
    Palette palette;
    /// For a PNG to carry. It never holds the source picture.
    std::string link;
    /// One for each of the file's frames that it stands for: several, if a camera has got ahead.
    std::vector<int> delays_ms;
    bool last = false;
};

/// Not for video. For numbered frames it gives one whole PNG for each ExportFrame.
class FileWriter {
public:
    FileWriter(FileSpec file, ByteSink sink) : file_(file), sink_(std::move(sink)) {}

    /// The last frame finishes the file.
    Result<> add(const ExportFrame& frame);

private:
    FileSpec file_;
    ByteSink sink_;
    std::unique_ptr<MovieWriter> movie_;
};

}  // namespace afterglow
