#include "platform/media/video_writer.hpp"

#include <cmath>

namespace afterglow {
namespace {

std::string arguments_for(const FileSpec& file) {
    const std::string_view codec =
        file.format == ExportFormat::mp4
            ? "-c:v libx264 -preset fast -crf 16 -movflags +faststart -f mp4"
            : "-c:v libvpx-vp9 -cpu-used 4 -row-mt 1 -crf 20 -b:v 0 -f webm";
    const std::string sound = concat(" -i ", Ffmpeg::second_input, " -b:a 160k -c:a ",
                                     file.format == ExportFormat::mp4 ? "aac" : "libopus");
    // Players guess the matrix unless it is named.
    return concat(
        "-f rawvideo -pix_fmt rgb0 -s ", format_size(file.size), " -framerate ", file.rate,
        " -i pipe:0", file.sound_start ? sound : "",
        " -vf "
        "scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd+full_chroma_inp,"
        "format=yuv420p"
        " -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv ",
        codec);
}

}  // namespace

Result<VideoWriter> VideoWriter::start(const FileSpec& file, const Soundtrack* sound,
                                       int descriptor, const std::filesystem::path& path) {
    OpenFile cut;
    if (file.sound_start) {
        TRY(cut, about(path, cut_sound(*sound, *file.sound_start, file.length_ms / 1000.0)));
    }
    TRY(auto encoder, about(path, Ffmpeg::writing(descriptor, arguments_for(file),
                                                  cut ? fileno(cut.get()) : -1)));
    return VideoWriter(std::move(encoder), file.rate, path);
}

Result<> VideoWriter::add(const ExportFrame& frame) {
    const ByteView bytes = frame.image->bytes();
    for (const int delay : frame.delays_ms) clock_ms_ += delay;
    for (; written_ < std::llround(clock_ms_ * rate_ / 1000); ++written_) {
        if (std::fwrite(bytes.data(), bytes.size(), 1, encoder_->pipe()) == 1) continue;
        RETURN_IF_FAILED(finish());
        return failure({"ffmpeg stopped early"});
    }
    return frame.last ? finish() : Result<>();
}

Result<> VideoWriter::finish() {
    const Result<> ended = encoder_->finish();
    return ended ? ended : failure(ended.error());
}

Result<> VideoWriter::failure(const Error& cause) const {
    return fail(quote_path(path_), ": the video cannot be written (", cause.message,
                "); check the free space, or try another format");
}

}  // namespace afterglow
