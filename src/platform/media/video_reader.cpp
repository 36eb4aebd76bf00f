#include "platform/media/video_reader.hpp"

#include <algorithm>
#include <array>
#include <cmath>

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

/// In milliseconds.
struct Packet {
    double decoded = 0;
    std::optional<double> shown;
    double duration = 0;
};

/// What the "framecrc" listing says of a stream. That takes no decoding.
struct Listing {
    std::string codec;
    std::vector<Packet> packets;
};

Result<Listing> read_listing(std::FILE* text) {
    Listing listing;
    double tick_ms = 0;
    while (const auto line = read_line(text)) {
        if (line->starts_with("#tb")) {
            const auto fraction = split(words(*line).back(), '/');
            tick_ms = 1000 * number_in(fraction.front()) / number_in(fraction.back());
        } else if (line->starts_with("#codec_id")) {
            listing.codec = words(*line).back();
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
        const auto time_in = [&](int field) { return number_in(fields[field]) * tick_ms; };
        const bool has_showing_time = number_in(fields[2]) > -1e18;
        listing.packets.push_back(
            {time_in(1), has_showing_time ? std::optional(time_in(2)) : std::nullopt, time_in(3)});
    }
    return listing;
}

/// There must be a packet.
std::vector<int> delays_of(std::vector<Packet> packets) {
    // The two clocks are a frame or more apart, so they are never mixed.
    const bool all_shown =
        std::ranges::all_of(packets, [](const Packet& packet) { return packet.shown.has_value(); });
    const auto start = [all_shown](const Packet& packet) {
        return all_shown ? *packet.shown : packet.decoded;
    };
    std::ranges::sort(packets, {}, start);
    const double last = start(packets.back()) - start(packets[0]);
    const double mean = last / std::max(1.0, static_cast<double>(packets.size()) - 1);
    const double length = last + (packets.back().duration > 0 ? packets.back().duration : mean);

    const auto clock = [&](size_t i) {
        return std::lround(i < packets.size() ? start(packets[i]) - start(packets[0]) : length);
    };
    std::vector<int> delays(packets.size());
    for (size_t i = 0; i < delays.size(); ++i) delays[i] = std::max(1L, clock(i + 1) - clock(i));
    return delays;
}

/// ffmpeg's own decoders of VP8 and VP9 drop a WebM's alpha.
std::string_view decoder_option(std::string_view codec) {
    return codec == "vp9" ? "-c:v libvpx-vp9" : codec == "vp8" ? "-c:v libvpx" : "";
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

Result<VideoReader> VideoReader::open(OpenFile file, Warn warn) {
    TRY(const auto lister,
        Ffmpeg::reading(fileno(file.get()), "", "-map 0:V:0? -an -sn -c copy -f framecrc"));
    TRY(const Listing listing, read_listing(lister->pipe()));
    if (const auto listed = lister->finish(); !listed) return unreadable(listed.error());
    if (listing.packets.empty()) return fail("the video has no frames; export it again");
    return VideoReader(std::move(file), delays_of(listing.packets), decoder_option(listing.codec),
                       std::move(warn));
}

Result<Image> VideoReader::frame(int index) {
    // ffmpeg skips frames faster than it hands them over.
    constexpr int long_way = 100;
    if (index_ < 0 || index < index_ || index > index_ + long_way) {
        TRY(decoder_,
            Ffmpeg::reading(fileno(file_.get()), decoder_option_,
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
            warn_(concat("some frames of the video may be damaged (", ended.error().message, ')'));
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
