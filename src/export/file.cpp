#include "export/file.hpp"

#include <numeric>

#include "console/notes.hpp"
#include "export/size_fitter.hpp"
#include "image/write/jpeg.hpp"

namespace afterglow {

Result<> FileWriter::add(const ExportFrame& frame) {
    if (is_rom(file_.format))
        return write_rom(unpack_notes(frame.notes).picture, name_of(file_.format), file_.fade)
            .and_then(sink_);
    const PngOptions png{frame.link, frame.palette};
    if (file_.format == ExportFormat::png || file_.format == ExportFormat::frames) {
        return sink_(encode_png(*frame.image, png));
    }
    // Above 90, colour keeps its full resolution, which pixel art needs.
    constexpr int usual_jpeg_quality = 92;
    if (file_.format == ExportFormat::jpeg)
        return sink_(encode_jpeg(*frame.image, file_.quality.value_or(usual_jpeg_quality)));

    const MovieFormat format = file_.format == ExportFormat::gif    ? MovieFormat::gif
                               : file_.format == ExportFormat::apng ? MovieFormat::apng
                               : is_webp(file_.format)              ? MovieFormat::webp
                                                                    : MovieFormat::sheet;
    if (!movie_) {
        TRY(movie_, start(format, png));
    }
    std::vector<int> delays = frame.delays_ms;
    if (merges_frames(format)) delays = {std::reduce(delays.begin(), delays.end())};
    for (const int delay : delays) RETURN_IF_FAILED(movie_->add(*frame.image, delay));
    return frame.last ? movie_->finish() : Result<>();
}

Result<std::unique_ptr<MovieWriter>> FileWriter::start(MovieFormat format, const PngOptions& png) {
    const MovieOptions options{file_.size,    file_.frames, file_.plays,
                               file_.packing, png,          {file_.quality}};
    if (!file_.most_bytes) return start_movie(format, options, sink_);
    return std::make_unique<SizeFitter>(format, options, file_.grid, *file_.most_bytes,
                                        file_.shrink, sink_, remark_);
}

}  // namespace afterglow
