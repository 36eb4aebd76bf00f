// Video as cameras, phones and broken downloads leave it. `scripts/test ffmpeg` runs these with the
// newest ffmpeg too.
#include <cmath>

#include "cli/command_test.hpp"

namespace afterglow {
namespace {

class VideoSources : public CommandTest {
protected:
    /// Frames of 32×16 at 25 a second, whose grey is 5 times their number.
    void film(std::string_view name, std::string_view options = "", int frames = 40) const {
        check(
            concat("ffmpeg -y -f lavfi -i 'color=s=32x16:r=25,format=gbrp,geq=r=5*N:g=5*N:b=5*N' ",
                   "-pix_fmt yuv420p -frames:v ", frames, ' ', options, ' ', name));
    }

    /// One frame of a flat colour, given as the samples of Y, Cb and Cr, and stored without loss.
    void film_flat(Size size, int depth, std::array<double, 3> samples,
                   std::string_view tags) const {
        Bytes planes;
        for (int plane = 0; plane < 3; ++plane) {
            const long value = std::lround(samples[plane]);
            for (int64_t i = size.area() / (plane == 0 ? 1 : 4); i-- > 0;) {
                planes.push_back(value & 0xff);
                if (depth > 8) planes.push_back(value >> 8);
            }
        }
        write("flat.yuv", planes);
        // Tags go on the input, so that no version of ffmpeg converts the samples to suit them.
        check(concat("ffmpeg -y -f rawvideo -pix_fmt ", depth > 8 ? "yuv420p10le" : "yuv420p",
                     " -s ", format_size(size), ' ', tags,
                     " -i flat.yuv -c:v libx264 -preset ultrafast -qp 0 flat.mp4"));
    }

    /// Limited-range samples of R′G′B′, for a matrix with these weights of red and blue.
    static std::array<double, 3> encoded(std::array<double, 3> signal, double kr, double kb,
                                         int depth) {
        const double y = kr * signal[0] + (1 - kr - kb) * signal[1] + kb * signal[2];
        const double unit = 1 << (depth - 8);
        return {unit * (16 + 219 * y), unit * (128 + 112 * (signal[2] - y) / (1 - kb)),
                unit * (128 + 112 * (signal[0] - y) / (1 - kr))};
    }

    [[nodiscard]] Image first_pixel(std::string_view name) const {
        render(concat(name, " -o out.png"));
        return Image({1, 1}, open("out.png").image.at(0, 0));
    }

    /// The number of each frame of what film() made.
    [[nodiscard]] std::vector<int> frames_of(std::string_view name) const {
        render(concat(name, " --format sheet --columns 1 -o sheet.png"));
        const Image sheet = open("sheet.png").image;
        std::vector<int> numbers;
        for (int y = 8; y < sheet.height(); y += 16) numbers.push_back((sheet.at(8, y).g + 2) / 5);
        return numbers;
    }

    static std::vector<int> counting(int first, int end) {
        std::vector<int> numbers;
        while (first < end) numbers.push_back(first++);
        return numbers;
    }
};

TEST_F(VideoSources, AMatrixThatIsNotNamedGoesByTheSize) {
    const std::array signal{208 / 255.0, 40 / 255.0, 128 / 255.0};
    const auto bt709 = encoded(signal, 0.2126, 0.0722, 8);
    const auto bt601 = encoded(signal, 0.299, 0.114, 8);
    for (const auto& [size, samples, tags] : {std::tuple{Size{1280, 720}, bt709, ""},
                                              {{720, 576}, bt601, ""},
                                              {{1280, 16}, bt601, "-colorspace smpte170m"},
                                              {{1280, 16}, bt709, "-color_trc bt709"},
                                              {{32, 16}, bt709, "-colorspace bt709"}}) {
        film_flat(size, 8, samples, tags);
        EXPECT_TRUE(images_match(first_pixel("flat.mp4"), Image({1, 1}, rgb(0xd02880)), 2))
            << size << tags;
    }
}

TEST_F(VideoSources, HdrIsBroughtDownToSrgb) {
    // sRGB's red and white at 203 nits, by BT.2087's matrix and the curves of BT.2100.
    using Signal = std::array<double, 3>;
    for (const auto& [transfer, signal, expected] :
         {std::tuple{"smpte2084", Signal{0.5325, 0.3270, 0.2201}, 0xed0000},
          {"smpte2084", {0.5807, 0.5807, 0.5807}, 0xededed},
          {"arib-std-b67", {0.7085, 0.2666, 0.1298}, 0xed0000},
          {"arib-std-b67", {0.75, 0.75, 0.75}, 0xededed}}) {
        film_flat({32, 16}, 10, encoded(signal, 0.2627, 0.0593, 10),
                  concat("-colorspace bt2020nc -color_primaries bt2020 -color_trc ", transfer));
        EXPECT_TRUE(images_match(first_pixel("flat.mp4"), Image({1, 1}, rgb(expected)), 6))
            << transfer;
    }
}

TEST_F(VideoSources, OneThatEndsBeforeItsStatedEndIsRefused) {
    for (const std::string name : {"a.avi", "a.flv", "a.ogv", "a.wmv"}) {
        film(name, "-q:v 2 -page_duration 100000 -packet_size 200");
        EXPECT_NEAR(frames_of(name).back(), 39, 1) << name;
        const Bytes whole = read(name);
        write(name, ByteView(whole).first(whole.size() * 9 / 10));
        EXPECT_THAT(refusal(concat("render ", name, " -o out.gif")), HasSubstr("cut short"))
            << name;
    }
}

TEST_F(VideoSources, OneThatWasRecordedThroughAPipeStatesNoEnd) {
    for (const char* format : {"avi", "flv"}) {
        film("- > piped", concat("-q:v 2 -f ", format));
        EXPECT_EQ(frames_of("piped"), counting(0, 40)) << format;
    }
}

TEST_F(VideoSources, ACamcordersFilesOpenFromAFolder) {
    check("mkdir card");
    film("card/a.mts", "-c:v libx264 -flags +ildct -f mpegts -mpegts_m2ts_mode 1", 10);
    film("card/b.m2ts", "-q:v 2", 10);
    film("card/c.dv", "-s 720x576", 3);
    render("card --time 0.1 -o out/");
    ASSERT_THAT(list("out"), ElementsAre("a.png", "b.png", "c.png"));
    for (const char* name : {"out/a.png", "out/b.png", "out/c.png"})
        EXPECT_NEAR(open(name).image.at(8, 8).g, 10, 2) << name;
    EXPECT_EQ(frames_of("card/a.mts"), counting(0, 10));
}

TEST_F(VideoSources, AStreamThatIsJoinedLateStartsAtItsNextKeyFrame) {
    for (const auto& [codec, first] :
         {std::pair{"libx264 -g 20 -sc_threshold 0", 20},
          {"mpeg2video -q:v 2 -g 21 -bf 2 -sc_threshold 1000000000", 21}}) {
        film("whole.ts", concat("-c:v ", codec));
        check("tail -c +1600 whole.ts > late.ts");
        EXPECT_EQ(frames_of("late.ts"), counting(first, 40)) << codec;
    }
}

TEST_F(VideoSources, WhatFfmpegsLibrariesPrintIsNoError) {
    film("in.mp4", "", 5);
    const std::string real(trim(check("command -v ffmpeg")));
    write("bin/ffmpeg", concat("#!/bin/sh\necho 'libva info: VA-API version 1.17.0' >&2\n",
                               "exec '", real, "' \"$@\"\n"));
    const Outcome outcome =
        run(concat("chmod +x bin/ffmpeg; PATH=$PWD/bin ", program(), " render in.mp4 -o out.mp4"));
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(frames_of("out.mp4"), counting(0, 5));
}

TEST_F(VideoSources, AnErrorAboutSomethingElseInTheFileIsPassedOver) {
    write("chapters.txt", ";FFMETADATA1\n[CHAPTER]\nTIMEBASE=1/10\nSTART=0\nEND=1\n");
    check("ffmpeg -f lavfi -i color=gray:32x16:d=0.2 -i chapters.txt -map_chapters 1 in.mp4");
    Bytes file = read("in.mp4");
    file[text_of(file).find("chap") + 7] = 9;  // a track that is not there
    write("in.mp4", file);
    ASSERT_THAT(run("ffmpeg -v error -i in.mp4 -f null -").err, HasSubstr("chapter"));
    EXPECT_EQ(frames_of("in.mp4").size(), 5);
}

TEST_F(VideoSources, AWebmOnTheStandardOutputIsWholeAndComesAfterWhatWasThere) {
    const std::string line = concat(program(), " render in.png --loop 0.4 --format webm -o -");
    check(concat(line, " | cat > piped; echo before > log; ", line,
                 " >> log; tail -c +8 log > added"));
    // Node.js gives its children a socket.
    pillow(concat("import socket, subprocess\nours, theirs = socket.socketpair()\n",
                  "subprocess.run('''", line, "''', shell=True, stdout=theirs, check=True)\n",
                  "theirs.close(); open('sent', 'wb').write(ours.makefile('rb').read())"));
    EXPECT_EQ(check("head -n 1 log"), "before\n");
    for (const char* name : {"piped", "added", "sent"}) {
        EXPECT_EQ(check(concat("ffprobe -show_entries format=duration -of csv=p=0 ", name)),
                  "0.400000\n")
            << name;
    }
}

TEST_F(VideoSources, SoundStaysInStepThoughItsTrackStartsAtAnotherTime) {
    // A flash and a beep, both from the second second on. Noise makes each frame large enough to
    // have a packet, and so a time, of its own.
    for (const std::string ending : {".ts", ".mpg"}) {
        check(
            "ffmpeg -y -f lavfi -i "
            "'color=s=128x96:r=25:d=3,geq=lum=if(gte(T\\,2)\\,200\\,50):cb=128:cr=128,"
            "noise=c0s=30:c0f=t' "
            "-f lavfi -i 'aevalsrc=gte(t\\,2)*sin(3000*t)/2:d=3:s=48000' -g 25 -sc_threshold 1e9 "
            "-q:v 2 full" +
            ending);
        check(concat("ffmpeg -y -i full", ending, " -ss 0.3 -c copy cut", ending));
        ASSERT_EQ(afterglow(concat("render cut", ending, " -o out.mp4")).status, 0);
        const std::vector<Image> frames = play("out.mp4").frames;
        const auto dark = std::ranges::count_if(
            frames, [](const Image& frame) { return frame.at(0, 0).g < 128; });
        const std::string samples = check("ffmpeg -i out.mp4 -ac 1 -ar 8000 -f u8 -");
        const auto silent =
            std::ranges::find_if(samples, [](uint8_t level) { return level > 150; }) -
            samples.begin();
        EXPECT_NEAR(silent / 8000.0, dark / 25.0, 0.04) << ending;
    }
}

TEST_F(VideoSources, AFrameFarInIsFoundExactly) {
    for (const std::string name : {"long.mp4", "long.mkv", "long.webm"}) {
        check(
            "ffmpeg -y -f lavfi -i "
            "'color=s=32x16:r=30000/"
            "1001,format=gbrp,geq=r=5*mod(N\\,50):g=5*mod(N\\,50):b=5*mod(N\\,50)' "
            "-f lavfi -i sine -pix_fmt yuv420p -g 40 -t 10 " +
            name);
        // Frames 237 to 239.
        EXPECT_THAT(frames_of(name + " --start 7.908 --end 8.008"), ElementsAre(37, 38, 39))
            << name;
    }
}

}  // namespace
}  // namespace afterglow
