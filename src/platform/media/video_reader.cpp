#include "platform/media/video_reader.hpp"

#include <cmath>
#include <numeric>

namespace afterglow {
namespace {

/// The next picture in a stream of RGBA PAM files; empty at its end. With a `mapper`, its samples
/// have 16 bits.
Image read_pam(Ffmpeg& decoder, const std::optional<ToneMapper>& mapper) {
    Size size;
    for (auto line = decoder.read_line(); line && line != "ENDHDR"; line = decoder.read_line()) {
        const auto value = [&] {
            return static_cast<int>(parse_number(words(*line).back()).value_or(0));
        };
        if (line->starts_with("WIDTH")) size.width = value();
        if (line->starts_with("HEIGHT")) size.height = value();
    }
    if (!check_size(size.width, size.height)) return {};
    Image image = Image::unfilled(size);
    const auto fill = [&decoder](void* room, size_t bytes) {
        return std::fread(room, bytes, 1, decoder.pipe()) == 1;
    };
    if (!mapper)
        return fill(image.pixels().data(), image.bytes().size()) ? std::move(image) : Image();
    Bytes samples(size_t{8} * size.width);
    for (int y = 0; y < size.height; ++y) {
        if (!fill(samples.data(), samples.size())) return {};
        mapper->convert(samples, image.row(y));
    }
    return image;
}

/// The survey has judged those errors already.
bool is_about_opening(const Ffmpeg::LogLine& error) { return error.while_opening; }

}  // namespace

Result<VideoReader> VideoReader::open(OpenFile file, Warn warn) {
    TRY(VideoSurvey survey, survey_video(fileno(file.get())));
    return VideoReader(std::move(file), std::move(survey), std::move(warn));
}

VideoReader::VideoReader(OpenFile file, VideoSurvey survey, Warn warn)
    : file_(std::move(file)), survey_(std::move(survey)), warn_(std::move(warn)) {
    if (survey_.transfer) mapper_.emplace(*survey_.transfer, survey_.primaries);
}

std::shared_ptr<const Soundtrack> VideoReader::soundtrack() const {
    if (!survey_.sound_lead) return {};
    return std::make_shared<Soundtrack>(Soundtrack{file_, *survey_.sound_lead, survey_.is_stream});
}

Result<Image> VideoReader::frame(int index) {
    // ffmpeg skips frames faster than it hands them over.
    constexpr int long_way = 100;
    if (index_ < 0 || index < index_ || index > index_ + long_way)
        RETURN_IF_FAILED(start_at(index));
    for (; index_ < index; ++index_) RETURN_IF_FAILED(read_next());
    if (decoder_ && index + 1 == std::ssize(delays())) {
        const bool more = std::fgetc(decoder_->pipe()) != EOF;
        const Result<> ended = more ? Result<>() : decoder_->finish(is_about_opening);
        if (!ended)
            warn_(concat("some frames of the video may be damaged (", ended.error().message, ')'));
        decoder_.reset();
    }
    return image_;
}

Result<> VideoReader::start_at(int index) {
    std::string seek;
    std::string trim = concat("start_frame=", index);
    // From a little earlier, since a frame may need a key frame that shows before the one it
    // follows.
    constexpr double run_up = 1;
    const auto earlier = std::span(delays()).first(index);
    if (const double time = std::reduce(earlier.begin(), earlier.end(), 0.0) / 1000;
        survey_.seek_origin && time > 2 * run_up && earlier.back() > 2) {
        seek = concat(
            " -ss ",
            std::llround(1e6 * (*survey_.seek_origin + time - earlier.back() / 2000.0 - run_up)),
            "us");
        trim = concat("start=", run_up);
    }
    TRY(decoder_, Ffmpeg::reading(
                      fileno(file_.get()), survey_.input_options + seek,
                      concat("-map 0:V:0 ", survey_.output_options, " -vf trim=", trim,
                             ",scale=iw*sar:ih:flags=bicubic+accurate_rnd+full_chroma_int"
                             ":in_color_matrix=",
                             survey_.matrix,
                             // The same pixels in half the time: only planes are made with SIMD.
                             survey_.is_yuv && !mapper_ ? ",format=gbrap,scale" : "", " -pix_fmt ",
                             mapper_ ? "rgba64be" : "rgba", " -c:v pam -f image2pipe")));
    index_ = index - 1;
    if (survey_.starts_mid_stream) {
        std::ungetc(std::fgetc(decoder_->pipe()), decoder_->pipe());  // waits for a frame
        decoder_->clear_log();
    }
    return {};
}

/// A sound stream may hold a packet or two that give no frame; the last frame then stays.
Result<> VideoReader::read_next() {
    if (!decoder_) return {};
    if (Image next = read_pam(*decoder_, mapper_); !next.empty()) {
        image_ = std::move(next);
        return {};
    }
    const bool may_stop = survey_.is_stream && index_ + 3 >= std::ssize(delays());
    const Result<> ended = std::exchange(decoder_, {})->finish([may_stop](const auto& error) {
        return may_stop || is_about_opening(error);
    });
    if (!ended) return unreadable_video(ended.error());
    if (image_.empty()) return fail("the video has no frames; export it again");
    return {};
}

}  // namespace afterglow
