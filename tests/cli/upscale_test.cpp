// `upscale`, against ffmpeg's filters and RetroArch's preset.
#include "cli/command_test.hpp"
#include "effect/pictures/sprite.hpp"
#include "image/packing.hpp"

namespace afterglow {
namespace {

class Upscale : public CommandTest {
protected:
    void SetUp() override { render("scene:garden --size 320x180 -o art.png"); }

    Image ours(std::string_view method) const {
        render(concat("art.png --fx upscale,method:", method, " -o ours.png"));
        return open("ours.png").image;
    }
    Image ffmpegs(std::string_view filter) const {
        check(concat("ffmpeg -y -v error -i art.png -vf ", filter, " -pix_fmt rgb24 theirs.png"));
        return open("theirs.png").image;
    }
};

TEST_F(Upscale, GivesFfmpegsPixels) {
    EXPECT_EQ(ours("scale2x"), ffmpegs("epx=2"));
    EXPECT_EQ(ours("scale3x"), ffmpegs("epx=3"));
    // It rounds each blend down, and drops a bit before an even one.
    EXPECT_TRUE(images_match(ours("xbr"), ffmpegs("xbr=2"), 2, 0.99));
}

TEST_F(Upscale, GivesThePixelsOfTheMmpxPreset) {
    const auto preset = corpus_folder().value_or("") / "presets/glsl-shaders/scalenx/mmpx.glslp";
    if (!std::filesystem::exists(preset)) GTEST_SKIP() << "AFTERGLOW_CORPUS has no presets";
    render(concat("art.png --fx preset,file:@", preset.string(),
                  " --scale 2 -o theirs.png 2>/dev/null"));
    // For the preset, all beyond the edges is black.
    const PixelRect inside{6, 6, {628, 348}};
    EXPECT_EQ(cut_rect(ours("mmpx"), inside), cut_rect(open("theirs.png").image, inside));
}

TEST_F(Upscale, KeepsAlphaAndASheetsFramesApart) {
    const Image sprite = sprite_picture();
    const Size size = sprite.size();
    save("sprite.png", sprite);
    save("sheet.png", join_tiles({sprite, Image(size, rgb(0xff00ff))}, {2, 1}));
    for (const char* method : {"scale2x", "scale3x", "xbr", "mmpx"}) {
        const std::string flags = concat(" --fx upscale,method:", method);
        render(concat("sprite.png", flags, " -o alone.png"));
        render(concat("sheet.png --sheet ", format_size(size), flags, " -o whole.png"));
        const Image alone = open("alone.png").image;
        EXPECT_EQ(alone.at(0, 0).a, 0);
        EXPECT_EQ(open("whole.png").image,
                  join_tiles({alone, Image(alone.size(), rgb(0xff00ff))}, {2, 1}))
            << method;
    }
}

}  // namespace
}  // namespace afterglow
