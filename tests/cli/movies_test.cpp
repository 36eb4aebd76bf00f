// Moving sources and moving exports, checked as ffmpeg decodes them.
#include <numeric>

#include "cli/command_test.hpp"

namespace afterglow {
namespace {

constexpr std::string_view fade = "in.png --fx palette-fade,brightness:0~1";

int length_ms(const Clip& clip) {
    return std::reduce(clip.delays_ms.begin(), clip.delays_ms.end());
}

class Movies : public CommandTest {
protected:
    /// "in.gif": red, green, green again and blue, for 30, 70, 200 and 20 ms.
    void make_gif() const {
        pillow(
            "for name in 'red', 'lime', 'blue': Image.new('RGB', (16, 16), name).save(name + "
            "'.gif')");
        check("gifsicle -l -d3 red.gif -d7 lime.gif -d20 lime.gif -d2 blue.gif -o in.gif");
    }

    /// Ten frames in a second, 32×16, whose grey is 20 times their number.
    void make_video(std::string_view name, std::string_view options = "") const {
        check(concat(
            "ffmpeg -f lavfi -i 'color=s=32x16:r=10:d=1,format=gbrp,geq=r=20*N:g=20*N:b=20*N' "
            "-pix_fmt yuv420p ",
            options, ' ', name));
    }

    static void expect_greys(const Clip& clip, int first, int step, int count) {
        ASSERT_EQ(clip.frames.size(), count);
        for (int i = 0; i < count; ++i)
            EXPECT_NEAR(clip.frames[i].at(4, 4).g, first + step * i, 4) << i;
    }
};

TEST_F(Movies, EveryLosslessFormatHoldsTheSameFramesAsStills) {
    save("in.png", picture = random_image({12, 16}, 1));  // few enough colours for a GIF
    std::vector<Image> stills;
    for (const char* time : {"0", "0.05", "0.1"}) {
        render(concat(fade, " --loop 0.1 --time ", time, " -o still.png"));
        stills.push_back(open("still.png").image);
    }
    ASSERT_NE(stills[0], stills[2]);
    for (const char* out : {"a.gif", "a.apng", "f-%02d.png", "sheet.png --format sheet --columns 1",
                            "out/ --format frames"}) {
        render(concat(fade, " --loop 0.1 --fps 30 -o ", out));
    }
    EXPECT_EQ(play("a.gif").frames, stills);
    EXPECT_THAT(play("a.gif").delays_ms, ElementsAre(30, 40, 30));
    EXPECT_EQ(play("a.apng").frames, stills);
    EXPECT_EQ(length_ms(play("a.apng")), 100);
    EXPECT_EQ(play("f-%02d.png").frames, stills);
    EXPECT_THAT(list("out"), ElementsAre("in-0001.png", "in-0002.png", "in-0003.png"));
    const Image sheet = open("sheet.png").image;
    ASSERT_EQ(sheet.size(), (Size{12, 48}));
    EXPECT_EQ(Image(picture.size(), sheet.row(32).data()), stills[2]);
}

TEST_F(Movies, AGifAt60FpsIsRenderedAt50) {
    render(concat(fade, " --loop 1 --fps 60 --once -o a.gif"));
    EXPECT_EQ(play("a.gif").delays_ms, std::vector(50, 20));
    EXPECT_THAT(check("gifsicle -I a.gif"), Not(HasSubstr("loop")));
}

TEST_F(Movies, FpsNeitherRepeatsNorSkipsAFrameThatItFallsOn) {
    check(
        "ffmpeg -f lavfi -i 'color=s=32x16:r=30,format=gbrp,geq=r=20*N:g=20*N:b=20*N' "
        "-frames:v 10 -pix_fmt yuv420p in.mp4");
    render("in.mp4 --fps 30 -o all.apng");
    expect_greys(play("all.apng"), 0, 20, 10);
    render("in.mp4 --fps 15 -o half.apng");
    expect_greys(play("half.apng"), 0, 40, 5);
}

TEST_F(Movies, AGifThroughAnEmptyStackKeepsItsFramesAndDelays) {
    make_gif();
    for (const char* out : {"out.gif", "out.apng"}) {
        render(concat("in.gif -o ", out));
        EXPECT_EQ(play(out).frames, play("in.gif").frames);
        EXPECT_THAT(play(out).delays_ms, ElementsAre(30, 70, 200, 20));
    }
}

TEST_F(Movies, AStillOfAMovingSourceIsTheFrameAtThatTime) {
    make_gif();
    for (const auto& [time, color] : {std::pair{"0.029", 0xff0000},
                                      {"0.03", 0x00ff00},
                                      {"0.31", 0x0000ff},
                                      {"0.33", 0xff0000}}) {
        render(concat("in.gif -o out.png --time ", time));
        EXPECT_EQ(open("out.png").image.at(0, 0), rgb(color)) << time;
    }
}

TEST_F(Movies, VideoIsPaddedToEvenSidesAndKeepsColourAndLength) {
    Image image({227, 149}, rgb(0xc03060));
    std::ranges::fill(image.pixels().first(227 * 40), Color{255, 0, 255, 0});
    save("odd.png", image);
    for (const std::string out : {"a b.mp4", "-a:b.webm"}) {
        render(concat("odd.png --loop 0.4 --fps 30 --background 2080e0 '--out=", out, "'"));
        const Clip clip = play("./" + out);
        ASSERT_EQ(clip.frames.size(), 12) << out;
        ASSERT_EQ(clip.frames[11].size(), (Size{228, 150}));
        const Image found =
            image_of({2, 1}, {clip.frames[11].at(99, 9), clip.frames[11].at(99, 99)});
        EXPECT_TRUE(images_match(found, image_of({2, 1}, {rgb(0x2080e0), rgb(0xc03060)}), 4))
            << out;
        const Image edges =
            image_of({2, 1}, {clip.frames[11].at(227, 99), clip.frames[11].at(99, 149)});
        EXPECT_TRUE(images_match(edges, Image({2, 1}, rgb(0xc03060)), 4)) << out;
        EXPECT_EQ(check(concat("ffprobe -show_entries format=duration -of csv=p=0 './", out, "'")),
                  "0.400000\n");
    }
}

TEST_F(Movies, VideoRepeatsFramesToKeepUnevenDelays) {
    make_gif();
    render("in.gif -o out.mp4");
    const Clip clip = play("out.mp4");
    EXPECT_EQ(length_ms(clip), 320);
    EXPECT_EQ(std::ranges::count_if(clip.frames,
                                    [](const Image& frame) { return frame.at(4, 4).r > 200; }),
              3);
}

TEST_F(Movies, VideoIsASourceFromAFileOrAPipe) {
    for (const char* name : {"in.mp4", "in.webm", "in.avi"}) {
        make_video(name, "-q:v 2");
        render(concat(name, " -o out.apng"));
        expect_greys(play("out.apng"), 0, 20, 10);
        EXPECT_EQ(play("out.apng").delays_ms, std::vector(10, 100)) << name;
    }
    check(concat("cat in.mp4 | ", program(), " render - --fps 5 -o out.gif"));
    expect_greys(play("out.gif"), 0, 40, 5);
    render("in.mp4 --time 0.75 -o out.png");
    expect_greys(play("out.png"), 140, 0, 1);
}

TEST_F(Movies, AnMpegWhoseFramesAreReorderedKeepsItsRate) {
    make_video("in.mpg", "-r 25");
    render("in.mpg -o out.apng");
    EXPECT_EQ(play("out.apng").delays_ms, std::vector(25, 40));
}

TEST_F(Movies, AWebmKeepsItsAlpha) {
    save("in.png", Image({16, 16}, {255, 0, 0, 64}));
    for (const char* codec : {"libvpx", "libvpx-vp9"}) {
        check(concat("ffmpeg -y -i in.png -pix_fmt yuva420p -auto-alt-ref 0 -c:v ", codec,
                     " in.webm"));
        render("in.webm -o out.png");
        EXPECT_NEAR(open("out.png").image.at(8, 8).a, 64, 1) << codec;
    }
}

TEST_F(Movies, APhonesVideoIsUprightAndStartsWhereItWasTrimmed) {
    make_video("whole.mp4");
    // Before version 6, ffmpeg has another way to say it.
    check(
        "ffmpeg -ss 0.3 -display_rotation 90 -i whole.mp4 -c copy in.mp4 || "
        "ffmpeg -ss 0.3 -i whole.mp4 -c copy -metadata:s:v rotate=90 in.mp4");
    render("in.mp4 -o out.apng");
    const Clip clip = play("out.apng");
    expect_greys(clip, 60, 20, 7);
    EXPECT_EQ(clip.frames[0].size(), (Size{16, 32}));
}

TEST_F(Movies, AFastVideoBecomesAGifOfTheSameLength) {
    make_video("in.mp4", "-r 120");
    render("in.mp4 -o out.gif");
    EXPECT_EQ(play("out.gif").delays_ms, std::vector(50, 20));
    render("in.mp4 --time 0.95 -o out.png");
    expect_greys(play("out.png"), 180, 0, 1);
}

TEST_F(Movies, AStartAnEndAndARateChooseFromAVideo) {
    make_video("in.mp4");
    render("in.mp4 --start 0.3 --end 0.7 -o part.apng");
    expect_greys(play("part.apng"), 60, 20, 4);
    render("in.mp4 --start 0.4 --fps 5 -o rest.gif");
    expect_greys(play("rest.gif"), 80, 40, 3);
    EXPECT_THAT(refusal("render in.mp4 --start 2 -o a.gif"), HasSubstr("not before the end, 1 s"));
    EXPECT_THAT(refusal("render in.mp4 --end 2 -o a.png", 2), HasSubstr("--time"));
}

TEST_F(Movies, AnAnimationKeepsHowOftenItPlays) {
    make_gif();
    const auto loop_of = [&](std::string_view arguments, std::string_view out) {
        render(concat(arguments, " -o ", out));
        return pillow(concat("print(Image.open('", out, "').info.get('loop'), end='')"));
    };
    check(
        "gifsicle --no-loopcount in.gif -o once.gif && gifsicle --loopcount=2 in.gif -o "
        "thrice.gif");
    pillow("Image.open('in.gif').save('twice.webp', save_all=True, loop=2)");
    // A GIF counts the plays after the first; the others count them all.
    EXPECT_EQ(loop_of("in.gif", "a.gif"), "0");
    EXPECT_EQ(loop_of("once.gif", "a.gif"), "None");
    EXPECT_EQ(loop_of("thrice.gif", "thrice.apng"), "3");
    EXPECT_EQ(loop_of("thrice.apng", "a.gif"), "2");
    EXPECT_EQ(loop_of("twice.webp", "a.apng"), "2");
    EXPECT_EQ(loop_of("once.gif --plays 0", "a.gif"), "0");
}

TEST_F(Movies, AGridThatChangesKeepsTheSizeOfTheFinest) {
    render("sample: --fx pixelate,blocks:80~10 --scale 2 --fps 2 -o a.gif");
    const Clip clip = play("a.gif");
    ASSERT_EQ(clip.frames.size(), 8);
    EXPECT_EQ(clip.frames[7].size(), (Size{160, 100}));
}

TEST_F(Movies, AWalkThatStartsLateInTheLoopIsExportedWhole) {
    constexpr auto walk = "scene:garden,walk:1,start:3.5 --size 160x90 ";
    render(concat(walk, "--fps 2 -o walk.apng"));
    const Clip clip = play("walk.apng");
    ASSERT_EQ(clip.frames.size(), 8);
    for (const auto& [index, time] : {std::pair{0, "3.5"}, {7, "7"}}) {
        render(concat(walk, "-o still.png --time ", time));
        EXPECT_EQ(clip.frames[index], open("still.png").image) << time;
    }
}

TEST_F(Movies, WhatIsTooLargeIsRefusedWithAFlagThatWouldDo) {
    EXPECT_THAT(refusal("render scene:spinner --size 1280x720 --fps 60 --format sheet -o a.png"),
                HasSubstr("--fps 30 would do"));
    EXPECT_THAT(refusal("render --link '#scene=vault&size=9e3x9e3' -o a.gif"),
                AllOf(HasSubstr("over the budget"), HasSubstr("--allow-heavy")));
    render("in.png --max-side 6 -o a.png");
    EXPECT_EQ(open("a.png").image.size(), (Size{6, 4}));
}

TEST_F(Movies, AVideoCutShortIsRefused) {
    make_video("whole.mp4", "-movflags +faststart");
    check("head -c -60 whole.mp4 > in.mp4");
    EXPECT_THAT(refusal("render in.mp4 -o out.gif"),
                HasSubstr("\"in.mp4\": the video is damaged, cut short"));
}

TEST_F(Movies, AMissingFfmpegIsNamed) {
    make_video("in.mp4");
    for (const char* arguments : {"in.png -o out.mp4", "in.mp4 -o out.gif"}) {
        EXPECT_THAT(refusal_of(concat("PATH=/nowhere ", program(), " render ", arguments)),
                    HasSubstr("ffmpeg, which is not on the PATH"));
    }
}

TEST_F(Movies, TooManyFramesAreRefused) {
    EXPECT_THAT(refusal("render in.png --loop 200 -o out.gif"), HasSubstr("limit of 3600 frames"));
}

TEST_F(Movies, AFullDiskLeavesTheOlderFileAndNoOther) {
    save("in.png", random_image({200, 200}, 1));
    for (const char* out : {"a.png", "a.gif", "a.apng", "a.mp4", "a.webm", "a%d.png"}) {
        write(replace_all(out, "%d", "1"), "older");
        EXPECT_THAT(
            refusal_of(concat("ulimit -f 8; ", program(), " render in.png --loop 0.2 -o ", out)),
            AllOf(HasSubstr("cannot be written"), HasSubstr("File too large")));
    }
}

TEST_F(Movies, CtrlCLeavesTheOlderFileAndNoOther) {
    save("in.png", random_image({800, 800}, 1));
    for (const char* out : {"a.gif", "a.mp4", "a%d.png"}) {
        write(replace_all(out, "%d", "1"), "older");
        const std::string line =
            signalled(concat(program(), " render ", fade, " --loop 140 -o ", out), "INT");
        EXPECT_THAT(refusal_of(line, 130), HasSubstr("interrupted"));
    }
}

TEST_F(Movies, ProgressShowsOnATerminal) {
    EXPECT_THAT(pillow(concat("import pty; pty.spawn([", program(),
                              ", 'render', 'in.png', '-o', 'out.gif'])")),
                HasSubstr("0/100 frames"));
}

}  // namespace
}  // namespace afterglow
