#include "platform/media/video_writer.hpp"

#include <unistd.h>

#include <cmath>
#include <cstring>

#include "export/video_fitter.hpp"
#include "platform/files/output_file.hpp"

namespace afterglow {
namespace {

/// With a `bitrate`, or else at the file's quality.
std::string codec_arguments(const FileSpec& file, int bitrate, int sound_bitrate) {
    const bool is_mp4 = file.format->name == "mp4";
    // Seventeen steps of quality halve a file.
    const int loss = usual_quality - file.quality.value_or(usual_quality);
    const long factor = is_mp4 ? 16 + std::lround(0.35 * loss) : 20 + std::lround(0.47 * loss);
    // Players guess the matrix unless it is named.
    return concat(
        " -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv",
        is_mp4 ? " -c:v libx264 -preset fast" : " -c:v libvpx-vp9 -cpu-used 4 -row-mt 1", " -b:v ",
        bitrate, bitrate > 0 ? "" : concat(" -crf ", factor),
        file.sound_start ? concat(" -c:a ", is_mp4 ? "aac" : "libopus", " -b:a ", sound_bitrate)
                         : "",
        is_mp4 ? " -movflags +faststart -f mp4" : " -f webm");
}

std::string arguments_for(const FileSpec& file) {
    return concat(
        "-f rawvideo -pix_fmt rgb0 -s ", format_size(file.size), " -framerate ", file.rate,
        " -i pipe:0", file.sound_start ? concat(" -i ", Ffmpeg::second_input) : "",
        " -vf scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd+full_chroma_inp,"
        "format=yuv420p",
        codec_arguments(file, 0, 160'000));
}

Result<OpenFile> temporary_file() {
    OpenFile file(std::tmpfile());
    if (!file) return fail("there is no room for a temporary copy of the video; free some");
    return file;
}

int64_t length_of(std::FILE* file) { return lseek(fileno(file), 0, SEEK_END); }

}  // namespace

Result<VideoWriter> VideoWriter::start(const FileSpec& file, const Soundtrack* sound,
                                       int descriptor, const std::filesystem::path& path) {
    VideoWriter writer(file, descriptor, path);
    OpenFile cut;
    if (file.sound_start) {
        TRY(cut, about(path, cut_sound(*sound, *file.sound_start, file.length_ms / 1000.0)));
    }
    if (file.most_bytes) {
        TRY(writer.master_, about(path, temporary_file()));
    }
    TRY(writer.encoder_,
        about(path, Ffmpeg::writing(writer.master_ ? fileno(writer.master_.get()) : descriptor,
                                    arguments_for(file), cut ? fileno(cut.get()) : -1)));
    return writer;
}

Result<> VideoWriter::add(const ExportFrame& frame) {
    const ByteView bytes = frame.image->bytes();
    for (const int delay : frame.delays_ms) clock_ms_ += delay;
    for (; written_ < std::llround(clock_ms_ * file_.rate / 1000); ++written_) {
        if (std::fwrite(bytes.data(), bytes.size(), 1, encoder_->pipe()) == 1) continue;
        RETURN_IF_FAILED(finish());
        return failure({"ffmpeg stopped early"});
    }
    if (!frame.last) return {};
    RETURN_IF_FAILED(finish());
    return master_ ? fit() : Result<>();
}

Result<> VideoWriter::finish() {
    const Result<> ended = encoder_->finish();
    return ended ? ended : failure(ended.error());
}

Result<> VideoWriter::fit() {
    VideoFitter fitter(file_);
    OpenFile smaller;
    std::FILE* best = master_.get();
    for (; length_of(best) > *file_.most_bytes; best = smaller.get()) {
        TRY(const VideoTry next, about(path_, fitter.next(length_of(best))));
        TRY(smaller, about(path_, temporary_file()));
        const std::string arguments = concat(
            "-i ", Ffmpeg::second_input, " -vf scale=", next.size.width, ':', next.size.height,
            ":flags=area,setsar=1", codec_arguments(file_, next.bitrate, next.sound_bitrate));
        TRY(encoder_,
            about(path_, Ffmpeg::writing(fileno(smaller.get()), arguments, fileno(master_.get()))));
        RETURN_IF_FAILED(finish());
    }
    remark_ = fitter.remark(length_of(best));
    return copy_all(best, descriptor_) ? Result<>() : failure({std::strerror(errno)});
}

Result<> VideoWriter::failure(const Error& cause) const {
    return fail(quote_path(path_), ": the video cannot be written (", cause.message,
                "); check the free space, or try another format");
}

}  // namespace afterglow
