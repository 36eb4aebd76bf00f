#include "platform/media/video_writer.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "image/blend.hpp"
#include "platform/media/ffmpeg.hpp"

namespace afterglow {
namespace {

/// Frames a second: one for each moment if they are evenly spaced, and otherwise enough that
/// repeating frames gives each its delay.
double steady_rate(std::span<const Moment> moments) {
    double length_ms = 0;
    int tick_ms = 0;
    for (const Moment& moment : moments) {
        length_ms += moment.delay_ms;
        tick_ms = std::gcd(tick_ms, moment.delay_ms);
    }
    const auto [shortest, longest] = std::ranges::minmax(moments, {}, &Moment::delay_ms);
    if (longest.delay_ms - shortest.delay_ms > 1) return tick_ms >= 10 ? 1000.0 / tick_ms : 60;
    // Delays are rounded to milliseconds, so ten frames in 333 ms are 30 a second.
    const double count_ms = 1000.0 * std::ssize(moments);
    const double whole = std::round(count_ms / length_ms);
    return whole > 0 && std::abs(count_ms / whole - length_ms) < 1 ? whole : count_ms / length_ms;
}

std::string arguments_for(const VideoOptions& options, double rate) {
    const std::string_view codec =
        options.format == OutputFormat::mp4
            ? "-c:v libx264 -preset fast -crf 16 -movflags +faststart -f mp4"
            : "-c:v libvpx-vp9 -cpu-used 4 -row-mt 1 -crf 20 -b:v 0 -f webm";
    // Players need 4:2:0, which needs even sides; and they guess the matrix unless it is named.
    return concat(
        "-f rawvideo -pix_fmt rgb0 -s ", format_size(options.size), " -framerate ", rate,
        " -i pipe:0 -vf pad=ceil(iw/2)*2:ceil(ih/2)*2:color=0x", format_color(options.background),
        ",scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd+full_chroma_inp,format="
        "yuv420p"
        " -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv ",
        codec);
}

class VideoWriter final : public MovieWriter {
public:
    VideoWriter(std::unique_ptr<Ffmpeg> encoder, const VideoOptions& options, double rate,
                std::filesystem::path path)
        : encoder_(std::move(encoder)), options_(options), rate_(rate), path_(std::move(path)) {}

    Result<> add(const Image& frame, int delay_ms) override {
        RETURN_IF_FAILED(check_frame_size(frame.size(), options_.size));
        const Image flat = flatten(frame, options_.background);
        clock_ms_ += delay_ms;
        for (; written_ < std::llround(clock_ms_ * rate_ / 1000); ++written_) {
            if (std::fwrite(flat.bytes().data(), flat.bytes().size(), 1, encoder_->pipe()) == 1)
                continue;
            RETURN_IF_FAILED(finish());
            return failure({"ffmpeg stopped early"});
        }
        return {};
    }

    Result<> finish() override {
        const Result<> ended = encoder_->finish();
        return ended ? ended : failure(ended.error());
    }

private:
    [[nodiscard]] Result<> failure(const Error& cause) const {
        return fail(quote_path(path_), ": the video cannot be written (", cause.message,
                    "); check the free space, or try another format");
    }

    std::unique_ptr<Ffmpeg> encoder_;
    VideoOptions options_;
    double rate_;
    std::filesystem::path path_;
    double clock_ms_ = 0;
    int64_t written_ = 0;
};

}  // namespace

Result<std::unique_ptr<MovieWriter>> start_video(const VideoOptions& options,
                                                 std::span<const Moment> moments, int file,
                                                 const std::filesystem::path& path) {
    const double rate = steady_rate(moments);
    TRY(auto encoder, about(path, Ffmpeg::writing(file, arguments_for(options, rate))));
    return std::make_unique<VideoWriter>(std::move(encoder), options, rate, path);
}

}  // namespace afterglow
