#include "platform/media/video_survey.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>

#include "core/memory.hpp"
#include "image/video_length.hpp"
#include "platform/media/ffmpeg.hpp"

namespace afterglow {
namespace {

double number_in(std::string_view text) { return parse_number(trim(text)).value_or(0); }

LargeFile large_file(int file) {
    struct stat status{};
    fstat(file, &status);
    return {static_cast<uint64_t>(status.st_size), [file](uint64_t offset, size_t count) {
                Bytes bytes(count);
                const ssize_t got = pread(file, bytes.data(), count, static_cast<off_t>(offset));
                bytes.resize(std::max<ssize_t>(got, 0));
                return bytes;
            }};
}

/// In milliseconds.
struct Packet {
    double decoded = 0;
    std::optional<double> shown;
    double duration = 0;
};

/// What ffmpeg's "framecrc" listing and its log say of a stream.
struct Listing {
    int libavformat = 0;  ///< its major version
    std::string codec;
    bool has_sound = false;
    bool is_yuv = false;
    Size size;
    std::vector<Packet> packets;
    /// The words in brackets after the pixel format: "tv", "bt709", "top first".
    std::vector<std::string> tags;
    /// Whether the video's decoder reported an error.
    bool complained = false;

    [[nodiscard]] bool has(std::string_view tag) const { return std::ranges::count(tags, tag) > 0; }
};

Result<Listing> read_listing(Ffmpeg& lister) {
    Listing listing;
    double tick_ms = 0;
    while (const auto line = lister.read_line()) {
        if (line->starts_with("#tb")) {
            const auto fraction = split(words(*line).back(), '/');
            tick_ms = 1000 * number_in(fraction.front()) / number_in(fraction.back());
        } else if (constexpr std::string_view key = "#software: Lavf"; line->starts_with(key)) {
            listing.libavformat =
                static_cast<int>(number_in(split(*line, '.')[0].substr(key.size())));
        } else if (line->starts_with("#codec_id")) {
            listing.codec = words(*line).back();
        } else if (line->starts_with("#dimensions")) {
            listing.size = parse_size(words(*line).back()).value_or(Size{1, 1});
            const auto fits = check_size(listing.size.width, listing.size.height);
            // Without a key frame the size is not known, and there are no frames.
            if (!fits && listing.size.area() != 0)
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

/// From the output's line, which is the last: "Stream #0:0: Video: hevc (Main 10), yuv420p10le(tv,
/// bt2020nc/bt2020/smpte2084, progressive), 1920x1080". Three equal colour tags are given as one.
std::vector<std::string> read_tags(const std::vector<Ffmpeg::LogLine>& log) {
    std::string_view line;
    for (const Ffmpeg::LogLine& entry : log) {
        if (entry.text.starts_with("Stream #0:0") && entry.text.find(": Video: ") != line.npos)
            line = entry.text;
    }
    line.remove_prefix(std::min(line.find(", "), line.size()));
    const size_t open = line.find_first_of("(,", 1);
    if (open == line.npos || line[open] != '(') return {};
    const std::string list =
        replace_all(line.substr(open + 1, line.find(')') - open - 1), "/", ",");
    std::vector<std::string> tags;
    for (const std::string_view tag : split(list, ',')) tags.emplace_back(trim(tag));
    return tags;
}

/// Whether an error, in a listing that ffmpeg has finished, means that packets are missing from it.
/// `container` is ffmpeg's name for the format. A decoder's errors come again if they matter.
bool loses_packets(const Ffmpeg::LogLine& error, std::string_view format,
                   std::string_view container) {
    // An MPEG stream may be joined and left anywhere.
    if (format == "MPEG") return false;
    // An MP4's header has much beside the index: chapters, time codes, a maker's notes.
    if ((format == "MP4" || format == "QuickTime") && error.while_opening)
        return error.text.ends_with("partial file");
    return error.source.empty() || error.source == container || error.source.starts_with("in#");
}

/// From "Input #0, matroska,webm, from …".
std::string container_name(const std::vector<Ffmpeg::LogLine>& log) {
    for (const Ffmpeg::LogLine& line : log) {
        const auto parts = words(line.text);
        if (line.text.starts_with("Input #0, ") && parts.size() > 2)
            return std::string(parts[2].substr(0, parts[2].size() - 1));
    }
    return {};
}

Result<Listing> list_stream(int file, std::string_view format, std::string_view input_options,
                            std::string_view options) {
    TRY(const auto lister, Ffmpeg::reading(file, input_options,
                                           concat("-map 0:V:0? -an -sn ", options, " -f framecrc"),
                                           format == "MPEG" ? keep_stream_clock : ""));
    TRY(Listing listing, read_listing(*lister));
    const std::vector<Ffmpeg::LogLine> log = lister->log();
    const std::string container = container_name(log);
    const Result<> ended = lister->finish([&](const Ffmpeg::LogLine& error) {
        listing.complained |= error.source == listing.codec;
        return !loses_packets(error, format, container);
    });
    if (!ended) return unreadable_video(ended.error());
    if (listing.packets.empty()) return fail("the video has no frames; export it again");
    listing.tags = read_tags(log);
    listing.has_sound = std::ranges::any_of(log, [](const Ffmpeg::LogLine& line) {
        return line.text.starts_with("Stream #0:") && line.text.find(": Audio: ") != line.text.npos;
    });
    listing.is_yuv = std::ranges::any_of(log, [](const Ffmpeg::LogLine& line) {
        return line.text.starts_with("Stream #0:0") && line.text.find(", yuv") != line.text.npos;
    });
    return listing;
}

/// Camcorders store the two fields of an H.264 frame as two packets. And where a stream was
/// joined, its first packets may need frames that are not there.
bool packets_are_frames(const Listing& listing) {
    const bool fields = std::ranges::any_of(
        listing.tags, [](const std::string& tag) { return tag.find(" first") != tag.npos; });
    const bool looks_back = std::ranges::any_of(listing.packets, [&](const Packet& packet) {
        return packet.shown && packet.shown < listing.packets[0].shown;
    });
    return !listing.complained && !looks_back && !(fields && listing.codec == "h264");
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

void read_colors(const Listing& listing, VideoSurvey& survey) {
    if (listing.has("smpte2084")) survey.transfer = Transfer::pq;
    if (listing.has("arib-std-b67")) survey.transfer = Transfer::hlg;

    // The colour tags come after the depth and the range: matrix, primaries, transfer.
    const auto first = std::ranges::find_if(listing.tags, [](const std::string& tag) {
        return !tag.ends_with(" bpc") && tag != "tv" && tag != "pc";
    });
    const std::span<const std::string> tags(first, listing.tags.end());
    if (tags.size() > 1 && tags[1] == "bt709") survey.primaries = Primaries::bt709;
    if (listing.has("smpte432")) survey.primaries = Primaries::display_p3;

    constexpr std::array matrices = {"bt709", "bt470bg",  "smpte170m", "smpte240m",
                                     "fcc",   "bt2020nc", "bt2020c"};
    if (!tags.empty() && std::ranges::count(matrices, tags[0]) > 0) return;
    // ffmpeg takes BT.601 whatever the size. Players go by it.
    const bool hd = listing.size.width >= 1280 || listing.size.height >= 720;
    survey.matrix = survey.transfer ? "bt2020" : hd ? "bt709" : "auto";
}

/// ffmpeg's own decoders of VP8 and VP9 drop a WebM's alpha.
std::string_view decoder_option(std::string_view codec) {
    return codec == "vp9" ? " -c:v libvpx-vp9" : codec == "vp8" ? " -c:v libvpx" : "";
}

}  // namespace

Result<VideoSurvey> survey_video(int file) {
    const LargeFile contents = large_file(file);
    const std::string_view format = format_name(contents.read(0, identifying_bytes));
    VideoSurvey survey;
    survey.is_stream = format == "MPEG";
    // A stream says what it holds only at a key frame, and those may be many seconds apart.
    if (survey.is_stream) survey.input_options = "-analyzeduration 30M -probesize 100M";
    TRY(Listing listing, list_stream(file, format, survey.input_options, "-c copy"));
    RETURN_IF_FAILED(check_video_length(contents));
    read_colors(listing, survey);
    survey.is_yuv = listing.is_yuv;
    survey.input_options += decoder_option(listing.codec);
    // ffmpeg 5.0 and older have only the one name, and 9 has only the other.
    const bool old = listing.libavformat > 0 && listing.libavformat < 60;
    survey.output_options = old ? "-vsync passthrough" : "-fps_mode passthrough";

    if (survey.is_stream && !packets_are_frames(listing)) {
        survey.starts_mid_stream = listing.complained;
        // Only decoding tells which frames there are. Their pixels do not matter.
        TRY(listing, list_stream(file, format, survey.input_options + " -skip_loop_filter all",
                                 survey.output_options + " -vf scale=2:2:flags=neighbor"));
    }
    const auto shown = [](const Packet& packet) { return packet.shown.value_or(packet.decoded); };
    const double first = shown(std::ranges::min(listing.packets, {}, shown)) / 1000;
    if (listing.has_sound) survey.sound_lead = std::max(first, 0.0);
    const bool has_index = format == "MP4" || format == "QuickTime" || format == "WebM or Matroska";
    if (has_index && std::ranges::all_of(listing.packets, [](const Packet& packet) {
            return packet.shown.has_value();
        }))
        survey.seek_origin = first;
    survey.delays = delays_of(std::move(listing.packets));
    return survey;
}

tl::unexpected<Error> unreadable_video(const Error& cause) {
    if (memory_is_short()) return fail(memory_shortage);
    return fail("the video is damaged, cut short or of an unknown kind (", cause.message,
                "); download or export it again");
}

}  // namespace afterglow
