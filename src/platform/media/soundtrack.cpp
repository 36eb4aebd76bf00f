#include "platform/media/soundtrack.hpp"

#include <array>

#include "platform/media/ffmpeg.hpp"

namespace afterglow {

Result<OpenFile> cut_sound(const Soundtrack& sound, double start, double length) {
    const auto samples = [](double seconds) { return static_cast<int64_t>(48'000 * seconds); };
    const int64_t first = samples(sound.first_frame + start);
    TRY(const auto cutter,
        Ffmpeg::reading(
            fileno(sound.video.get()), "",
            concat("-map 0:a:0 -map_metadata -1 -af aresample=48000:async=1:first_pts=0,"
                   "aformat=sample_fmts=s16:channel_layouts=mono|stereo,apad,atrim=start_sample=",
                   first, ":end_sample=", first + samples(length), ",asetpts=PTS-STARTPTS -f flac"),
            sound.is_stream ? keep_stream_clock : ""));

    OpenFile cut(std::tmpfile());
    std::array<char, 1 << 16> block{};
    bool stored = cut != nullptr;
    while (const size_t count =
               stored ? std::fread(block.data(), 1, block.size(), cutter->pipe()) : 0)
        stored = std::fwrite(block.data(), count, 1, cut.get()) == 1;
    if (!stored || std::fflush(cut.get()) != 0)
        return fail(
            "there is no room for a temporary copy of the sound; free some, or give --mute");
    // A damaged packet, such as the first of a stream that was joined, is a moment of silence.
    const Result<> ended = cutter->finish([](const Ffmpeg::LogLine&) { return true; });
    if (!ended) {
        return fail("the source's sound cannot be read (", ended.error().message,
                    "); leave it out with --mute");
    }
    return cut;
}

}  // namespace afterglow
