// What is read of video without ffmpeg: its kind, its stated length, and HDR's light.
#include "image/hdr.hpp"
#include "image/png_chunks.hpp"
#include "image/video_length.hpp"
#include "support/matchers.hpp"
#include "support/programs.hpp"

namespace afterglow {
namespace {

bool is_whole(ByteView file) {
    const auto read = [file](uint64_t offset, size_t count) {
        const ByteView rest = file.subspan(std::min<uint64_t>(offset, file.size()));
        return Bytes(rest.begin(), rest.begin() + std::min<ptrdiff_t>(count, std::ssize(rest)));
    };
    return check_video_length({file.size(), read}).has_value();
}

constexpr std::string_view short_film = "ffmpeg -f lavfi -i testsrc=s=32x32:r=5:d=4 ";

TEST(VideoLength, ACutIsNoticedAnywhereAndATrailerIsNot) {
    const Scratch scratch;
    scratch.check(concat(short_film, "a.avi a.flv a.ogv a.mkv -movflags +faststart a.mp4"));
    for (const char* name : {"a.avi", "a.flv", "a.ogv", "a.mkv", "a.mp4"}) {
        Bytes file = scratch.read(name);
        EXPECT_TRUE(is_whole(file)) << name;
        for (size_t size = file.size() * 3 / 4; size < file.size(); ++size)
            ASSERT_FALSE(is_whole(ByteView(file).first(size))) << name << size;
        file.insert(file.end(), 128, 'T');
        EXPECT_TRUE(is_whole(file)) << name;
    }
}

TEST(VideoLength, AnFlvMayStateOnlyItsDuration) {
    const Scratch scratch;
    scratch.check(concat(short_film, "a.flv"));
    const std::string file = replace_all(scratch.read_text("a.flv"), "filesize", "whatever");
    EXPECT_TRUE(is_whole(bytes_of(file)));
    for (size_t size = 300; size < file.size() / 2; ++size)
        ASSERT_FALSE(is_whole(bytes_of(file).first(size))) << size;
}

TEST(TransportStream, IsToldFromAnyByteButNotInText) {
    const Scratch scratch;
    scratch.check(concat(short_film, "-r 25 a.ts -r 25 a.m2ts"));
    for (const char* name : {"a.ts", "a.m2ts"}) {
        const Bytes file = scratch.read(name);
        for (size_t start = 0; start < 400; ++start)
            ASSERT_EQ(format_name(ByteView(file).subspan(start)), "MPEG") << name << start;
    }
    std::string text;
    while (text.size() < 2000) text += concat("G01 X10 Y20", std::string(35, ' '), '\n');
    EXPECT_EQ(identify(bytes_of(text)), nullptr);
}

int mapped_grey(const ToneMapper& mapper, double signal) {
    const auto sample = static_cast<int64_t>(signal * 0xffff);
    Bytes samples;
    png::put_numbers(samples, 2, {sample, sample, sample, 0x8080});
    Color color;
    mapper.convert(samples, {&color, 1});
    EXPECT_EQ(color.a, 0x80);
    EXPECT_NEAR(color.r, color.b, 1);
    return color.g;
}

TEST(ToneMapper, KeepsMiddleGreyAndTellsHighlightsApart) {
    // BT.2408: 26 nits are 38% in both. Of 203 nits they are 12.8%, which sRGB stores as 100.
    for (const Transfer transfer : {Transfer::pq, Transfer::hlg}) {
        const ToneMapper mapper(transfer, Primaries::bt2020);
        EXPECT_EQ(mapped_grey(mapper, 0), 0);
        EXPECT_NEAR(mapped_grey(mapper, 0.38), 100, 1);
        const double paper = transfer == Transfer::pq ? 0.58 : 0.75;
        EXPECT_GT(mapped_grey(mapper, paper), 220);
        EXPECT_GT(mapped_grey(mapper, paper + 0.05), mapped_grey(mapper, paper));
        EXPECT_GT(mapped_grey(mapper, 1), mapped_grey(mapper, paper + 0.05));
    }
}

}  // namespace
}  // namespace afterglow
