// Files that can be posted: JPEG, WebP, a limit on the size, and sound.
#include "cli/command_test.hpp"

namespace afterglow {
namespace {

class Posting : public CommandTest {
protected:
    /// "WxH FRAMES MILLISECONDS", by Pillow.
    [[nodiscard]] std::string facts_of(std::string_view name) const {
        return pillow(concat(
            "i = Image.open('", name, "')\nms = 0\n",
            "for n in range(i.n_frames): i.seek(n); i.load(); ms += i.info.get('duration', 0)\n",
            "print('%dx%d' % i.size, i.n_frames, ms, end='')"));
    }

    /// What the program says it has given up.
    [[nodiscard]] std::string fit(std::string_view source, std::string_view name,
                                  size_t budget) const {
        std::string said = warning(concat(source, " --max-size ", budget, " -o ", name));
        EXPECT_LE(read(name).size(), budget) << said;
        EXPECT_GE(read(name).size(), 0.6 * budget) << said;
        return said;
    }

    /// When the first loud sample comes, and when the sound ends, in seconds.
    [[nodiscard]] std::pair<double, double> beep_in(std::string_view name) const {
        const std::string samples = check(concat("ffmpeg -i ", name, " -ac 1 -ar 8000 -f u8 -"));
        const auto loud = std::ranges::find_if(samples, [](uint8_t level) { return level > 160; });
        return {(loud - samples.begin()) / 8000.0, samples.size() / 8000.0};
    }
};

TEST_F(Posting, AWebpOfAStillIsAnExactStill) {
    const Image sprite = blacken_clear(random_image({24, 16}, 2, true));
    save("sprite.png", sprite);
    render("sprite.png -o out.webp");
    pillow("Image.open('out.webp').save('seen.png')");
    EXPECT_EQ(blacken_clear(open("seen.png").image), sprite);
    render("in.png --fx grain --time 1 -o moment.webp");
    EXPECT_EQ(facts_of("moment.webp"), "24x16 1 0");
}

TEST_F(Posting, AWebpOfALoopHasItsExactFramesAndLength) {
    render("in.png --fx grain --loop 1 --fps 10 --plays 3 -o out.webp");
    EXPECT_EQ(facts_of("out.webp"), "24x16 10 1000");
    EXPECT_EQ(
        pillow("i = Image.open('out.webp'); i.seek(7); i.save('seen.png'); print(i.info['loop'])"),
        "3\n");
    render("in.png --fx grain --loop 1 --time 0.7 -o still.png");
    EXPECT_EQ(open("seen.png").image, open("still.png").image);
}

TEST_F(Posting, AJpegShowsTheBackgroundThroughClearPixels) {
    save("clear.png", Image({16, 16}, Color{255, 0, 255, 0}));
    render("clear.png --background 2060c0 -o out.JPEG");
    EXPECT_EQ(pillow("i = Image.open('out.JPEG'); i.save('seen.png'); print(i.format)"), "JPEG\n");
    EXPECT_TRUE(images_match(open("seen.png").image, Image({16, 16}, rgb(0x2060c0)), 2));
    render("in.png -o fine.jpg");
    render("in.png --quality 30 -o coarse.jpg");
    EXPECT_LT(read("coarse.jpg").size(), read("fine.jpg").size());
}

TEST_F(Posting, AFileThatFitsGivesUpNothing) {
    render("in.png --fx grain --loop 1 -o free.gif");
    render(concat("in.png --fx grain --loop 1 -o held.gif --max-size ", read("free.gif").size()));
    EXPECT_EQ(read("held.gif"), read("free.gif"));
}

TEST_F(Posting, AFileThatIsCutUsesItsBudgetKeepsItsLengthAndSaysSo) {
    render("sample: --fx resize,width:120 --fx wave --fx grain --loop 1 -o clip.apng");
    for (const char* name : {"out.gif", "out.webp"}) {
        render(concat("clip.apng -o ", name));
        const size_t whole = read(name).size();
        for (const size_t budget : {whole - 1, whole / 3, whole / 40}) {
            EXPECT_THAT(fit("clip.apng", name, budget), HasSubstr("to fit in"));
            EXPECT_THAT(facts_of(name), testing::EndsWith(" 1000"));
        }
    }
    EXPECT_THAT(fit("sample:", "still.webp", 9000), HasSubstr("quality"));
}

TEST_F(Posting, PixelArtFitsByAWholeScaleAndLosesNothing) {
    const std::string art =
        "sample: --fx pixelate,blocks:40 --fx wave --fx palette --loop 1 --scale ";
    render(art + "4 -o four.gif");
    EXPECT_THAT(fit(art + "6", "out.gif", read("four.gif").size()), HasSubstr("160x"));
    EXPECT_EQ(read("out.gif"), read("four.gif"));
    // Between two scales it gives up frames.
    render(art + "2 -o two.gif");
    EXPECT_THAT(fit(art + "6", "out.gif", read("two.gif").size() - 1),
                HasSubstr("frames instead of 25"));
}

TEST_F(Posting, WhatCannotFitIsRefused) {
    EXPECT_THAT(refusal("render in.png --fx grain --max-size 60 -o out.gif"),
                HasSubstr("as small as 60 bytes"));
    EXPECT_THAT(refusal("render in.png --max-size lots -o out.gif"), HasSubstr("--max-size"));
    EXPECT_THAT(refusal("render in.png --max-size 1MB -o out.png", 2),
                HasSubstr("a GIF, a WebP or a video"));
    EXPECT_THAT(refusal("render in.png --quality 50 -o out.png", 2), HasSubstr("--quality"));
}

TEST_F(Posting, AVideoKeepsItsSoundCutToTheRange) {
    // The picture starts half a second after the sound, whose beep is at 2.
    check(
        "ffmpeg -itsoffset 0.5 -f lavfi -i color=s=32x16:r=10:d=3 -f lavfi "
        "-i 'aevalsrc=sin(5000*t)*between(t\\,2\\,2.1):d=2.3:c=5.1' -fps_mode passthrough -c:a "
        "flac "
        "in.mkv");
    for (const char* name : {"out.mp4", "out.webm"}) {
        render(concat("in.mkv --fx grayscale --start 1 --end 2.5 -o ", name));
        const auto [beep, length] = beep_in(name);
        EXPECT_NEAR(beep, 0.5, 0.02) << name;
        EXPECT_NEAR(length, 1.5, 0.03) << name;
    }
    check(concat("cat in.mkv | ", program(), " render - -o piped.mp4"));
    EXPECT_NEAR(beep_in("piped.mp4").first, 1.5, 0.02);
    render("in.mkv --mute -o mute.mp4");
    EXPECT_EQ(check("ffprobe -v error -show_entries stream=codec_type -of csv=p=0 mute.mp4"),
              "video\n");
}

}  // namespace
}  // namespace afterglow
