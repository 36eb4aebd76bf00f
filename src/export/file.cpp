#include "export/file.hpp"

#include <algorithm>
#include <numeric>

namespace afterglow {

std::optional<ExportFormat> export_format_named(std::string_view name) {
    const auto found = std::ranges::find(export_format_names, name);
    if (found == export_format_names.end()) return {};
    return static_cast<ExportFormat>(found - export_format_names.begin());
}

Result<> FileWriter::add(const ExportFrame& frame) {
    const PngOptions png{frame.link, frame.palette};
    if (file_.format == ExportFormat::png || file_.format == ExportFormat::frames) {
        return sink_(encode_png(*frame.image, png));
    }
    const MovieFormat format = file_.format == ExportFormat::gif    ? MovieFormat::gif
                               : file_.format == ExportFormat::apng ? MovieFormat::apng
                                                                    : MovieFormat::sheet;
    if (!movie_) {
        TRY(movie_, start_movie(format, {file_.size, file_.frames, file_.plays, file_.packing, png},
                                sink_));
    }
    // The others have been told how many frames they hold.
    std::vector<int> delays = frame.delays_ms;
    if (format == MovieFormat::gif) delays = {std::reduce(delays.begin(), delays.end())};
    for (const int delay : delays) RETURN_IF_FAILED(movie_->add(*frame.image, delay));
    return frame.last ? movie_->finish() : Result<>();
}

}  // namespace afterglow
