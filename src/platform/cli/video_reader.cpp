#include "platform/cli/video_reader.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "platform/cli/console.hpp"

namespace afterglow {
namespace {

auto unreadable(const Error& cause) {
    return fail("the video is damaged, cut short or of an unknown kind (", cause.message,
                "); download or export it again");
}

/// A line without its end; nothing at the file's end. ffmpeg's are all short.
std::optional<std::string> read_line(std::FILE* file) {
    std::array<char, 512> line{};
    if (std::fgets(line.data(), line.size(), file) == nullptr) return {};
    return std::string(trim(line.data()));
}

double number_in(std::string_view text) { return parse_number(trim(text)).value_or(0); }

/// When each frame starts and the last one ends, in milliseconds, from the "framecrc" listing of
/// a stream's packets. That takes no decoding.
Result<std::vector<double>> read_times(std::FILE* listing) {
    std::vector<std::pair<double, double>> spans;
    double tick_ms = 0;
    while (const auto line = read_line(listing)) {
        if (line->starts_with("#tb")) {
            const auto fraction = split(words(*line).back(), '/');
            tick_ms = 1000 * number_in(fraction.front()) / number_in(fraction.back());
        } else if (line->starts_with("#dimensions")) {
            const Size size = parse_size(words(*line).back()).value_or(Size{1, 1});
            if (const auto fits = check_size(size.width, size.height); !fits)
                return fail("the video is ", fits.error().message);
        }
        // Stream, decoding time, showing time, duration, size, checksum, and perhaps flags.
        const auto fields = split(*line, ',');
        constexpr int discarded = 4;  // by a trim that was made without encoding again
        const bool flagged = fields.size() > 6 && trim(fields[6]).starts_with("F=");
        if (fields.size() < 6 ||
            (flagged &&
             (std::stoi(std::string(trim(fields[6]).substr(2)), nullptr, 16) & discarded) != 0))
            continue;
        const bool has_showing_time = number_in(fields[2]) > -1e18;
        spans.emplace_back(number_in(fields[has_showing_time ? 2 : 1]) * tick_ms,
                           number_in(fields[3]) * tick_ms);
    }
    std::ranges::sort(spans);
    std::vector<double> times(spans.size());
    std::ranges::transform(spans, times.begin(), [](auto span) { return span.first; });
    if (spans.empty()) return times;
    const double mean =
        (times.back() - times.front()) / std::max(1.0, static_cast<double>(times.size()) - 1);
    times.push_back(times.back() + (spans.back().second > 0 ? spans.back().second : mean));
    return times;
}

/// The next picture in a stream of RGBA PAM files; empty at its end.
Image read_pam(std::FILE* stream) {
    Size size;
    for (auto line = read_line(stream); line && line != "ENDHDR"; line = read_line(stream)) {
        if (line->starts_with("WIDTH"))
            size.width = static_cast<int>(number_in(words(*line).back()));
        if (line->starts_with("HEIGHT"))
            size.height = static_cast<int>(number_in(words(*line).back()));
    }
    if (!check_size(size.width, size.height)) return {};
    Image image(size);
    return std::fread(image.pixels().data(), image.bytes().size(), 1, stream) == 1
               ? std::move(image)
               : Image();
}

}  // namespace

Result<VideoReader> VideoReader::open(OpenFile file) {
    TRY(const auto lister,
        Ffmpeg::reading(fileno(file.get()), "-map 0:V:0? -an -sn -c copy -f framecrc"));
    TRY(const std::vector<double> times, read_times(lister->pipe()));
    if (const auto listed = lister->finish(); !listed) return unreadable(listed.error());
    if (times.empty()) return fail("the video has no frames; export it again");

    std::vector<int> delays(times.size() - 1);
    for (size_t i = 0; i < delays.size(); ++i) {
        delays[i] = std::max(1, static_cast<int>(std::round(times[i + 1] - times[0]) -
                                                 std::round(times[i] - times[0])));
    }
    return VideoReader(std::move(file), std::move(delays));
}

Result<Image> VideoReader::frame(int index) {
    // ffmpeg skips frames faster than it hands them over.
    constexpr int long_way = 100;
    if (index_ < 0 || index < index_ || index > index_ + long_way) {
        TRY(decoder_,
            Ffmpeg::reading(fileno(file_.get()),
                            concat("-map 0:V:0 -vsync passthrough -vf trim=start_frame=", index,
                                   ",scale=iw*sar:ih:flags=bicubic+accurate_rnd+full_chroma_int"
                                   " -pix_fmt rgba -c:v pam -f image2pipe")));
        index_ = index - 1;
    }
    for (; index_ < index; ++index_) RETURN_IF_FAILED(read_next());
    if (decoder_ && index + 1 == std::ssize(delays_)) {
        const bool more = std::fgetc(decoder_->pipe()) != EOF;
        const Result<> ended = more ? Result<>() : decoder_->finish();
        if (!ended)
            warn(concat("some frames of the video may be damaged (", ended.error().message, ')'));
        decoder_.reset();
    }
    return image_;
}

/// A sound stream may hold a packet or two that give no frame; the last frame then stays.
Result<> VideoReader::read_next() {
    if (!decoder_) return {};
    if (Image next = read_pam(decoder_->pipe()); !next.empty()) {
        image_ = std::move(next);
        return {};
    }
    if (const auto ended = std::exchange(decoder_, {})->finish(); !ended)
        return unreadable(ended.error());
    if (image_.empty()) return fail("the video has no frames; export it again");
    return {};
}

}  // namespace afterglow
