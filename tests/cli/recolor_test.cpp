// Recolouring a sprite, and its variants.
#include "cli/command_test.hpp"

namespace afterglow {
namespace {

class Recolor : public CommandTest {
protected:
    void SetUp() override {
        save("hero.png", hero(dark, light));
        write("teams/red.hex", "800000\nff0000\n");
        write("teams/blue.gpl", "GIMP Palette\n0 0 128\n0 0 255\n");
        write("teams/.hidden", "no palette");
    }

    /// Two frames of 2x1.
    static Image hero(Color shade, Color cloth) {
        return image_of({4, 1}, {shade, cloth, rgb(0xffcc99), shade});
    }

    static constexpr Color dark = rgb(0x004000);
    static constexpr Color light = rgb(0x00c000);
    const std::string teams = " --fx swap,from:004000-00c000,to:@teams";
};

TEST_F(Recolor, TwoColoursTradePlacesAndARampIsReplacedFromAFile) {
    render("hero.png --fx swap,from:004000-00c000,to:00c000-004000 -o a.png");
    EXPECT_EQ(open("a.png").image, hero(light, dark));
    write("long.hex", "000011\n000022\n000033\n000044\n");
    render("hero.png --fx swap,from:004000-00c000,to:@long.hex -o a.png");
    EXPECT_EQ(open("a.png").image, hero(rgb(0x11), rgb(0x44)));
}

TEST_F(Recolor, AFolderOfPalettesGivesEachSourceAVariantForEach) {
    save("foe.png", hero(light, dark));
    render("hero.png foe.png --fx crop,aspect:free" + teams + " -o out/");
    EXPECT_EQ(check("ls out"), "foe-blue.png\nfoe-red.png\nhero-blue.png\nhero-red.png\n");
    EXPECT_EQ(open("out/hero-red.png").image, hero(rgb(0x800000), rgb(0xff0000)));
    EXPECT_EQ(open("out/hero-blue.png").image, hero(rgb(0x80), rgb(0xff)));
    EXPECT_EQ(open("out/foe-blue.png").image, hero(rgb(0xff), rgb(0x80)));
    EXPECT_THAT(open("out/hero-red.png").link, HasSubstr("to:800000-ff0000"));
}

TEST_F(Recolor, EachVariantOfAnAtlasHasAJsonThatNamesIt) {
    write("hero.json", R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 2, "h": 1}},
                                               "b": {"frame": {"x": 2, "y": 0, "w": 2, "h": 1}}},
                                    "meta": {"image": "hero.png"}})");
    render("hero.json" + teams + " -o out/");
    EXPECT_EQ(check("ls out"), "hero-blue.json\nhero-blue.png\nhero-red.json\nhero-red.png\n");
    EXPECT_THAT(check("cat out/hero-red.json"), HasSubstr("hero-red.png"));
    EXPECT_EQ(open("out/hero-red.png").image, hero(rgb(0x800000), rgb(0xff0000)));
}

TEST_F(Recolor, PalettesOfOneNameDoNotOverwriteEachOther) {
    write("teams/red.txt", "110000\n220000\n");
    EXPECT_THAT(warning("hero.png" + teams + " -o out/"), HasSubstr("hero-red-2.png"));
    EXPECT_EQ(open("out/hero-red-2.png").image, hero(rgb(0x110000), rgb(0x220000)));
}

TEST_F(Recolor, VariantsThatCannotBeMadeAreRefusedBeforeAnyIsWritten) {
    EXPECT_THAT(refusal("render hero.png" + teams + " -o a.png", 2), HasSubstr("end -o in /"));
    EXPECT_THAT(refusal("render -" + teams + " -o out/ < hero.png", 2), HasSubstr("only once"));
    EXPECT_THAT(refusal("render hero.png" + teams + teams + " -o out/"),
                HasSubstr("only one parameter"));
    EXPECT_THAT(refusal("port --to cube" + teams + " -o out"), HasSubstr("one palette"));
    EXPECT_THAT(
        refusal_of("mkdir none; " + program() + " render hero.png --fx swap,to:@none -o o/"),
        AllOf(HasSubstr("none"), HasSubstr("no palette was found")));
    write("teams/torn.gpl", "GIMP Palette\n0 0\n");
    EXPECT_THAT(refusal("render hero.png" + teams + " -o out/"), HasSubstr("teams/torn.gpl"));
}

TEST_F(Recolor, AMissingSourceIsNamedOnceForAllItsVariants) {
    const Outcome outcome = afterglow("render gone.png" + teams + " -o out/");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 2) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("2 of 2 variants failed"));
}

}  // namespace
}  // namespace afterglow
