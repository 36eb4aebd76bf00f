#include "effect/search.hpp"

#include "effect/catalogue.hpp"
#include "support/matchers.hpp"

namespace afterglow {
namespace {

TEST(Search, IgnoresCaseSpacesHyphensSpellingAndEndings) {
    EXPECT_TRUE(finds("gameboy", "Game Boy"));
    EXPECT_TRUE(finds("Mega-Drive", "megadrive"));
    EXPECT_TRUE(finds("pico8", "PICO-8"));
    EXPECT_TRUE(finds("grey scale", "Grayscale"));
    EXPECT_TRUE(finds("posterise colours", "Posterize, color"));
    EXPECT_TRUE(finds("dithering", "dithered"));
    EXPECT_TRUE(finds("black & white", "black and white"));
    EXPECT_TRUE(finds("", "anything"));
}

TEST(Search, NeedsEveryWordAndFindsNoneByChance) {
    EXPECT_TRUE(finds("fade nes", "NES fade"));
    EXPECT_FALSE(finds("fade nes", "Palette fade"));
    EXPECT_TRUE(finds("tone", "Halftone"));
    EXPECT_FALSE(finds("nes", "Scanlines"));
    EXPECT_FALSE(finds("sega", "IBM's EGA"));
    EXPECT_FALSE(finds("gameboy", "game, boy"));
}

TEST(Search, OtherNamesAreDeclaredBesideTheThingAndMayBeLeftOut) {
    const std::vector<SourceFile> files = {
        {"scenes/sea.glsl", "// @title Sea\n// @summary Waves.\n// @also ocean, brine\n"},
        {"looks.txt", "a | A | Mine | #v=1\nb | B | Mine | #v=1 | bee, second\n"}};
    const Catalogue catalogue = ok(load_catalogue(files));
    EXPECT_EQ(catalogue.scenes.at(0)->also, "ocean, brine");
    EXPECT_EQ(catalogue.looks.at(0).also, "");
    EXPECT_EQ(catalogue.looks.at(1).link, "#v=1");
    EXPECT_EQ(catalogue.looks.at(1).also, "bee, second");
}

}  // namespace
}  // namespace afterglow
