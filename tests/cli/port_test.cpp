// `afterglow port`. What its files draw is tested in tests/port.
#include "cli/command_test.hpp"

namespace afterglow {
namespace {

using PortCommand = CommandTest;

TEST_F(PortCommand, ItsReferenceIsWhatRenderMakesOfTheSource) {
    const std::string look = " --fx palette,colors:auto,count:4 --fx night-vision --time 1.5 ";
    succeed(concat("port in.png --include-picture --to LOVE", look, "-o games/look"));
    render(concat("in.png", look, "-o out.png"));
    EXPECT_THAT(list("games/look"), ElementsAre("README.md", "afterglow", "main.lua", "reference"));
    EXPECT_EQ(open("games/look/reference/input.png").image, picture);
    EXPECT_EQ(open("games/look/reference/output.png").image, open("out.png").image);
}

TEST_F(PortCommand, NeedsNoSourceAndReplacesAnEarlierPort) {
    succeed("port --to cube --fx grayscale -o look");
    const Bytes grey = read("look/look.cube");
    succeed("port --to cube --fx lut -o look");
    EXPECT_NE(read("look/look.cube"), grey);
}

TEST_F(PortCommand, WritesNothingForWhatCannotBePorted) {
    EXPECT_THAT(refusal("port --to godot --fx palette,dither:floyd-steinberg -o look"),
                HasSubstr("dither:blue-noise"));
    EXPECT_THAT(refusal("port --to cube --fx pixelate -o look"), HasSubstr("pixelate"));
    EXPECT_THAT(refusal("port --to unreal --fx pixelate -o look", 2), HasSubstr("godot"));
    EXPECT_THAT(list(), ElementsAre("in.png"));
}

TEST_F(PortCommand, ReplacesOnlyWhatAPortWroteAndNobodyChanged) {
    const auto port = [this](std::string_view rest) {
        succeed(concat("port in.png -o game --to ", rest));
    };
    port("cube --fx grayscale");
    write("game/main.lua", "-- years of work");
    EXPECT_THAT(refusal("port --to love --fx grayscale -o game"),
                HasSubstr("main.lua\": this would be overwritten, and is no part"));
    check("rm game/main.lua");
    port("love --fx grayscale");
    port("cube --fx lut");  // its file is from the port before last
    check("sed -i 's/$/\\r/' game/README.md game/afterglow/*.lua");
    port("love --fx lut");
    for (const std::string name : {"afterglow/init.lua", "reference/output.png", "README.md"}) {
        const Bytes written = read("game/" + name);
        check("echo mine >> game/" + name);
        EXPECT_THAT(refusal("port --to love --fx grayscale -o game"),
                    HasSubstr(name + "\": this would be overwritten, and differs"));
        write("game/" + name, written);
    }
}

TEST_F(PortCommand, LeavesAloneAPortWhoseReadmeListsNoFiles) {
    succeed("port in.png --to love -o look --fx lut");
    const std::string readme = read_text("look/README.md");
    write("look/README.md", readme.substr(0, readme.rfind("\n<!--")));
    EXPECT_THAT(refusal("port in.png --to love -o look --fx grayscale"),
                HasSubstr("no part of an earlier port"));
}

TEST_F(PortCommand, TakesMorePalettesByNameFileAndFolder) {
    write("teams/Red Team.hex", "000000\nff0000\n");
    write("teams/blue.hex", "000000\n0000ff\n");
    const auto palettes = [this](std::string_view flags) {
        return check(concat(program(), " port --to love -o look ", flags,
                            " && grep '^local PALETTES' look/afterglow/recipe.lua"));
    };
    EXPECT_THAT(
        palettes("--fx palette,dither:none --palette GameBoy --palette teams/blue.hex in.png"),
        HasSubstr(R"({ "original", "gameboy", "blue" })"));
    EXPECT_THAT(palettes("--fx palette,dither:none,colors:@teams"),
                HasSubstr(R"({ "red-team", "blue" })"));
    EXPECT_THAT(refusal("port --to love --fx crt --palette gameboy -o other"),
                HasSubstr("takes a palette"));
    EXPECT_THAT(refusal("port --to cube --fx palette,dither:none --palette gameboy -o other"),
                HasSubstr("one palette"));
}

TEST_F(PortCommand, NeverReplacesAPaletteThatItHasRead) {
    succeed("port in.png --to love -o look --fx palette,dither:none");
    EXPECT_THAT(refusal("port --to love -o look --fx palette --palette look/reference/output.png"),
                HasSubstr("output.png"));
}

TEST_F(PortCommand, LeavesAGamesOwnFilesAlone) {
    write("game/main.lua", "-- years of work");
    EXPECT_THAT(refusal("port --to love --fx grayscale -o game"), HasSubstr("main.lua"));
    EXPECT_THAT(refusal("port --to love --fx grayscale -o in.png"), HasSubstr("cannot be made"));
}

TEST_F(PortCommand, SaysWhichBypassedEffectsItCannotSwitch) {
    const Outcome outcome =
        afterglow("port --to love --fx grain,off:1 --fx persistence,off:1 -o game");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("is off, and the port leaves it out"));
    EXPECT_THAT(read_text("game/README.md"), HasSubstr("Grain (off)"));
}

TEST_F(PortCommand, TonesAreThoseOfTheSourceOrElseFollowTheGame) {
    succeed("port in.png --to love --fx fit-tones -o measured");
    succeed("port --to love --fx fit-tones -o live");
    EXPECT_THAT(list("measured/afterglow/tables"), ElementsAre("fit-tones-clip.png"));
    EXPECT_THAT(list("live/afterglow"), Not(testing::Contains("tables")));
}

}  // namespace
}  // namespace afterglow
