#include "export/file.hpp"

#include <numeric>

#include "console/notes.hpp"
#include "export/formats.hpp"
#include "export/size_fitter.hpp"
#include "image/blend.hpp"
#include "image/write/jpeg.hpp"

namespace afterglow {

Result<Bytes> exports::png_file(const ExportFrame& frame, const FileSpec& /*file*/) {
    return encode_png(*frame.image, {frame.link, frame.palette});
}

Result<Bytes> exports::jpeg_file(const ExportFrame& frame, const FileSpec& file) {
    return encode_jpeg(*frame.image, file.quality.value_or(usual_quality));
}

Result<> FileWriter::add(const ExportFrame& frame) {
    if (file_.format->kind == ExportFormat::program) {
        Tiled picture = unpack_notes(frame.notes).picture;
        // A viewer has the machine to itself.
        picture.use = {};
        return picture.machine->program(file_.format->name)
            ->write(picture, file_.fade)
            .and_then(sink_);
    }
    const auto& [format, encode_still, codec] =
        exports::rows.at(file_.format - export_formats().data());
    if (encode_still) {
        ExportFrame seen = frame;
        if (has_hidden(*frame.image))
            seen.image = std::make_shared<Image>(without_hidden(*frame.image));
        return encode_still(seen, file_).and_then(sink_);
    }
    if (!movie_) {
        TRY(movie_, start(*codec, {frame.link, frame.palette}));
    }
    std::vector<int> delays = frame.delays_ms;
    if (codec->merges_frames) delays = {std::reduce(delays.begin(), delays.end())};
    for (const int delay : delays) RETURN_IF_FAILED(movie_->add(*frame.image, delay));
    return frame.last ? movie_->finish() : Result<>();
}

Result<std::unique_ptr<MovieWriter>> FileWriter::start(const MovieCodec& codec,
                                                       const PngOptions& png) {
    const MovieOptions options{file_.size,    file_.frames, file_.plays,
                               file_.packing, png,          {file_.quality}};
    if (!file_.most_bytes) return start_movie(codec, options, sink_);
    return std::make_unique<SizeFitter>(codec, options, file_.grid, *file_.most_bytes, file_.shrink,
                                        sink_, remark_);
}

}  // namespace afterglow
