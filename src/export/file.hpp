// An export's file: what it is to be, and writing it from frames in the formats that we encode.
#pragma once

#include "console/write/rom.hpp"
#include "export/cuts.hpp"
#include "export/format.hpp"
#include "image/movie.hpp"
#include "image/packing.hpp"
#include "palette/palette.hpp"

namespace afterglow {

struct FileSpec {
    const ExportFormat* format = export_format_named("png");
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
    /// From 1 to 100, for a JPEG, a video, a WebP or a GIF. Without it the last two are as exact as
    /// can be.
    std::optional<int> quality;
    std::optional<int64_t> most_bytes;
    /// The look's cells, down to which a frame can be reduced without harm to them.
    Size grid;
    /// For a video that keeps its source's sound: where in the source it starts, in seconds.
    std::optional<double> sound_start;
    /// For a ROM.
    RomFade fade;
    Shrink shrink = Shrink::either;
};

struct ExportFrame {
    /// Of the file's size. For a video or a JPEG it is opaque.
    std::shared_ptr<const Image> image;
    /// The palette that the look leaves it in, or empty.
    Palette palette;
    /// For a PNG to carry. It never holds the source picture.
    std::string link;
    /// One for each of the file's frames that it stands for: several, if a camera has got ahead.
    std::vector<int> delays_ms;
    bool last = false;
    /// For a ROM: the console effect's.
    Bytes notes;
};

/// Not for video. For numbered frames it gives one whole PNG for each ExportFrame.
class FileWriter {
public:
    FileWriter(FileSpec file, ByteSink sink) : file_(std::move(file)), sink_(std::move(sink)) {}

    /// The last frame finishes the file.
    Result<> add(const ExportFrame& frame);

    /// What the finished file has given up to be small enough; or nothing.
    [[nodiscard]] const std::string& remark() const { return remark_; }

private:
    Result<std::unique_ptr<MovieWriter>> start(const MovieCodec& codec, const PngOptions& png);

    std::string remark_;
    FileSpec file_;
    ByteSink sink_;
    std::unique_ptr<MovieWriter> movie_;
};

}  // namespace afterglow
