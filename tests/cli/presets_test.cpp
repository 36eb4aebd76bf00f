#include <cmath>
#include <iostream>

#include "cli/command_test.hpp"
#include "image/rect.hpp"
#include "importer/presets.hpp"

namespace afterglow {
namespace {

class Presets : public CommandTest {
protected:
    void SetUp() override {
        CommandTest::SetUp();
        check("mkdir -p pack/Shaders");
        write("pack/shift.slangp", "shaders = 1\nshader0 = shaders/shift.slang\n");
        write("pack/Shaders/shift.slang",
              slang("texture(Source, at + vec2(p.BY * p.SourceSize.z, 0))",
                    "#pragma parameter BY \"Pixels\" 1 0 9 1", "float BY;"));
    }
};

TEST_F(Presets, AreNamedInALinkByTheirContentAndNotTheirPlace) {
    render("in.png --fx preset,file:@pack/shift.slangp,by:3 -o out.png");
    EXPECT_EQ(open("out.png").image.at(0, 5), picture.at(3, 5));
    EXPECT_THAT(
        open("out.png").link,
        testing::MatchesRegex("#v=1&fx=preset,file:asset-[0-9a-f]{16},BY:3,preset-name:shift"));

    check("mv pack moved");
    EXPECT_THAT(refusal("render in.png --link @out.png -o again.png"), HasSubstr("--asset FILE"));
    render("in.png --link @out.png --asset moved/shift.slangp -o again.png");
    EXPECT_EQ(open("again.png").image, open("out.png").image);

    check("echo >> moved/Shaders/shift.slang");
    EXPECT_THAT(refusal("render in.png --link @out.png --asset moved/shift.slangp -o x.png"),
                HasSubstr("names no preset"));
}

TEST_F(Presets, SayWhatIsMissingAndWhereItWasSought) {
    EXPECT_THAT(afterglow("effects pack/shift.slangp").out, HasSubstr("Pixels (BY)"));
    EXPECT_THAT(refusal("render in.png --fx preset,file:@pack/shift.slangp,far:1 -o x.png"),
                HasSubstr("use file, BY"));
    EXPECT_THAT(refusal("port --to love --fx preset,file:@pack/shift.slangp -o game"),
                HasSubstr("does not port"));
    check("rm pack/Shaders/shift.slang");
    EXPECT_THAT(
        refusal("render in.png --fx preset,file:@pack/shift.slangp -o x.png"),
        testing::ContainsRegex("shift.slangp:2: \"shift.slang\" is missing.*/pack/Shaders"));
}

TEST_F(Presets, SeeOneFrameOfASheetAtATime) {
    render("in.png --sheet 12x8 --fx preset,file:@pack/shift.slangp -o out.png");
    const Image sheet = open("out.png").image;
    EXPECT_EQ(sheet.at(14, 9), picture.at(15, 9));
    EXPECT_EQ(sheet.at(11, 9), rgb(0));
}

TEST_F(Presets, DrawWhatRetroArchDrew) {
    if (!corpus_folder()) GTEST_SKIP() << "AFTERGLOW_CORPUS is not set";
    const std::filesystem::path folder = std::filesystem::absolute(*corpus_folder() / "presets");
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().filename();
        const std::filesystem::path expected = folder / "expected" / (name + ".png");
        if (!exists(expected)) continue;
        // RetroArch's driver pads this one's texture, and its last 16 columns read the padding.
        const PixelRect compared{0, 0, {name == "ntsc-adaptive.glslp" ? 512 - 16 : 512, 512}};
        render(concat("'", (folder / "input.png").string(), "' --fx 'preset,file:@",
                      entry.path().string(), "' --scale 4 --time ", 11 / 60.0, " -o out.png"));
        const Image ours = cut_rect(open("out.png").image, compared);
        const Image theirs = cut_rect(image_in(file_bytes(expected)), compared);
        // This one mixes 0.75 of its last light with its input. RetroArch had drawn 8 frames, and
        // we replay 13.
        const double gain =
            name == "feedback.slangp"
                ? std::pow((1 - std::pow(0.75, 8)) / (1 - std::pow(0.75, 13)), 1 / 2.2)
                : 1;
        double squares = 0;
        for (size_t i = 0; i < ours.bytes().size(); ++i)
            squares += std::pow((i % 4 < 3 ? gain : 1) * ours.bytes()[i] - theirs.bytes()[i], 2);
        const double decibels = 10 * std::log10(255.0 * 255 * 3 * ours.size().area() / squares);
        std::cout << name << ": " << std::round(10 * decibels) / 10 << " dB\n";
        // An error of 1% of full scale, which is where a difference begins to be seen.
        EXPECT_GE(decibels, 40) << name;
        ++count;
    }
    EXPECT_EQ(count, 29);
}

}  // namespace
}  // namespace afterglow
