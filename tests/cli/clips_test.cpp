// A look is fitted to all of the clip that is in use.
#include <bit>
#include <set>

#include "cli/command_test.hpp"
#include "effect/pictures/sample.hpp"
#include "image/rect.hpp"
#include "image/resample.hpp"
#include "support/sprite_file.hpp"

namespace afterglow {
namespace {

double mean_of(const Image& image) {
    double sum = 0;
    for (const Color color : image.pixels()) sum += (color.r + color.g + color.b) / 3.0;
    return sum / static_cast<double>(image.size().area());
}

class Clips : public CommandTest {
protected:
    void SetUp() override { save("photo.png", photo); }

    /// Of the photo, through these filters, without loss.
    void film(std::string_view name, std::string_view filters, int frames = 20) const {
        check(concat("ffmpeg -y -loop 1 -r 10 -i photo.png -vf '", filters, "' -frames:v ", frames,
                     " -f apng -plays 0 ", name));
    }

    [[nodiscard]] Clip rendered(std::string_view arguments) const {
        render(concat(arguments, " -o out.apng"));
        return play("out.apng");
    }

    [[nodiscard]] std::string probe(std::string_view entries, std::string_view name) const {
        return std::string(
            trim(check(concat("ffprobe -v error -select_streams v -show_entries stream=", entries,
                              " -of csv=p=0 ", name))));
    }

    Image photo = reduce(sample_picture(), {64, 40});
};

TEST_F(Clips, AnAutoPaletteHasTheColorsOfAClipThatFadesIn) {
    film("fade.png", "fade=in:0:8");
    EXPECT_TRUE(images_match(rendered("fade.png --fx palette,colors:auto,count:64").frames.back(),
                             photo, 32, 0.95));
}

TEST_F(Clips, AnAutoPaletteHasTheColorsOfItsOwnInput) {
    save("two.png", image_of({2, 1}, {rgb(0xc02020), rgb(0xe0a030)}));
    render("two.png --fx adjust,hue:180 -o turned.png");
    render("two.png --fx adjust,hue:180 --fx palette,colors:auto -o out.png");
    EXPECT_EQ(open("out.png").image, open("turned.png").image);
}

TEST_F(Clips, TonesAreMeasuredOverThePartInUseAndStaySteady) {
    render("photo.png --fx fit-tones -o still.png");
    const Image still = open("still.png").image;
    film("flash.png", R"(lutrgb=r=val/4:g=val/4:b=val/4:enable=eq(n\,0))");
    const Clip whole = rendered("flash.png --fx fit-tones");
    EXPECT_NEAR(mean_of(whole.frames[1]), mean_of(still), 6);
    EXPECT_EQ(whole.frames[1], whole.frames.back());

    film("dawn.png", R"(lutrgb=r=val/4:g=val/4:b=val/4:enable=lt(n\,12))");
    EXPECT_TRUE(images_match(rendered("dawn.png --fx fit-tones --start 1.2").frames[0], still, 1));
}

TEST_F(Clips, UnscaleFindsTheGridOfArtThatFadesIn) {
    render("sample:sprite --fx adjust --scale 5 --background 305060 --quality 100 -o large.jpg");
    save("photo.png", open("large.jpg").image);
    film("fade.png", "fade=in:0:4", 6);
    EXPECT_EQ(rendered("fade.png --fx unscale").frames[0].width(),
              open("large.jpg").image.width() / 5);
}

TEST_F(Clips, AConsoleKeepsItsSubPalettesAndWhatStandsStill) {
    save("photo.png", reduce(sample_picture(), {320, 200}));
    check(
        "ffmpeg -loop 1 -r 10 -i photo.png -f lavfi -i testsrc2=s=48x48:r=10 -filter_complex "
        "overlay=100+25*n:8:format=rgb -frames:v 5 -f apng clip.png");
    for (const char* machine : {"nes", "gameboy", "gbc", "master-system", "c64-multicolor"}) {
        const Clip clip =
            rendered(concat("clip.png --fx console,effort:quick,fit:stretch,machine:", machine));
        const Size size = clip.frames[0].size();
        const PixelRect below{0, size.height / 2, {size.width, size.height / 2}};
        EXPECT_NE(clip.frames[0], clip.frames[4]) << machine;
        for (const Image& frame : clip.frames)
            EXPECT_EQ(cut_rect(frame, below), cut_rect(clip.frames[0], below)) << machine;
        save("last.png", clip.frames[4]);
        EXPECT_EQ(afterglow(concat("check last.png --machine ", machine)).status, 0) << machine;
    }
    std::set<uint32_t> colors;
    for (const Image& frame :
         rendered(
             "scene:spinner --size 96x96 --loop 1 --fps 4 --fx console,effort:quick,machine:gbc")
             .frames) {
        for (const Color color : frame.pixels()) colors.insert(std::bit_cast<uint32_t>(color));
    }
    EXPECT_LE(colors.size(), 8 * 4);
}

TEST_F(Clips, KeyframesSpanThePartInUseUnlessALoopIsGiven) {
    save("photo.png", Image({2, 2}, rgb(0xffffff)));
    film("white.png", "null", 30);
    const auto ends = [&](std::string_view flags) {
        const Clip clip =
            rendered(concat("white.png --fx dye,mode:flat,to:000000,amount:1~0 ", flags));
        return std::pair<int, int>(clip.frames[0].at(0, 0).r, clip.frames.back().at(0, 0).r);
    };
    EXPECT_EQ(ends(""), std::pair(0, 255));
    EXPECT_EQ(ends("--start 1 --end 2"), std::pair(0, 255));
    EXPECT_EQ(ends("--loop 4"), std::pair(0, 185));  // 2.9 s of 4
}

TEST_F(Clips, ACutBetweenFramesKeepsWholeFramesAtTheSourcesRate) {
    check("ffmpeg -f lavfi -i testsrc2=s=32x16:r=30000/1001:d=3 ntsc.mp4");
    for (const auto& [flags, frames] :
         {std::pair("--end 2", "60"), {"--start 0.51 --end 1", "15"}}) {
        render(concat("ntsc.mp4 ", flags, " -o cut.mp4"));
        EXPECT_EQ(probe("r_frame_rate,nb_frames", "cut.mp4"), concat("30000/1001,", frames));
        EXPECT_THAT(rendered(concat("ntsc.mp4 ", flags)).delays_ms, Each(testing::AnyOf(33, 34)));
    }
}

TEST_F(Clips, ASpritesLookKeepsATagsFramesDelaysAndCount) {
    SpriteFile sprite({1, 1});
    sprite.frame(100).layer({}).tag("once", 0, 1, 0, 1).tag("ever", 0, 1, 0).tag("slow", 2, 3, 0);
    sprite.cel(0, Image({1, 1}, rgb(0x204000)));
    sprite.frame(150).cel(0, Image({1, 1}, rgb(0x204010)));
    sprite.frame(500).cel(0, Image({1, 1}, rgb(0x204020)));
    sprite.frame(500).cel(0, Image({1, 1}, rgb(0x204030)));
    write("hero.aseprite", sprite.bytes());
    const auto flashes = [](const Clip& clip) {
        return std::ranges::any_of(clip.frames,
                                   [](const Image& frame) { return frame.at(0, 0).r > 160; });
    };
    for (const auto& [tag, delays] : {std::pair("once", std::vector{100, 150}),
                                      {"slow", {500, 500}},
                                      {"ever", {100, 150, 100, 150, 100, 150, 100, 150}}}) {
        const Clip clip = rendered(concat("hero.aseprite --look hit-flash --tag ", tag));
        EXPECT_EQ(clip.delays_ms, delays) << tag;
        EXPECT_TRUE(flashes(clip)) << tag;
        EXPECT_EQ(trim(pillow("print(Image.open('out.apng').info['loop'])")),
                  tag == std::string("once") ? "1" : "0");
    }
    render("hero.aseprite --tag slow --time 0.6 -o still.png");
    EXPECT_EQ(open("still.png").image.at(0, 0), rgb(0x204030));
}

TEST_F(Clips, AVideoFitsASizeAndFollowsAQuality) {
    check(
        "ffmpeg -f lavfi -i testsrc2=s=320x180:r=25:d=2,noise=alls=30:allf=t -f lavfi -i sine=d=2 "
        "busy.mp4");
    for (const std::string name : {"out.mp4", "out.webm"}) {
        render("busy.mp4 -o " + name);
        const size_t whole = read(name).size();
        render("busy.mp4 --quality 40 -o " + name);
        EXPECT_LT(read(name).size(), whole / 3) << name;
        EXPECT_THAT(afterglow("render busy.mp4 --max-size 120kB -o " + name).err,
                    HasSubstr("to fit in 120 kB"));
        EXPECT_THAT(read(name).size(), AllOf(testing::Le(120'000), testing::Ge(72'000))) << name;
        EXPECT_EQ(play(name).frames.size(), 50);
        EXPECT_THAT(check("ffprobe -v error -show_entries stream=codec_type -of csv " + name),
                    HasSubstr("audio"));
    }
    EXPECT_THAT(refusal("render busy.mp4 --max-size 2kB -o tiny.mp4"),
                HasSubstr("cannot be made as small"));
}

TEST_F(Clips, AGifGivesUpFramesOrPixelsAsItIsTold) {
    film("busy.png", "noise=alls=40:allf=t");
    const auto within = [&](std::string_view what) {
        EXPECT_EQ(
            afterglow(concat("render busy.png --max-size 16kB --shrink ", what, " -o out.gif"))
                .status,
            0);
        EXPECT_LE(read("out.gif").size(), 16'000);
        const Clip clip = play("out.gif");
        return std::pair(clip.frames[0].size() == photo.size(), clip.frames.size() == 20);
    };
    EXPECT_EQ(within("frames"), std::pair(true, false));
    EXPECT_EQ(within("pixels"), std::pair(false, true));
}

}  // namespace
}  // namespace afterglow
