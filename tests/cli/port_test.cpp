// `afterglow port`. What its files draw is tested in tests/port.
#include "cli/command_test.hpp"

namespace afterglow {
namespace {

using PortCommand = CommandTest;

TEST_F(PortCommand, ItsReferenceIsWhatRenderMakesOfTheSource) {
    const std::string look = " --fx palette,colors:auto,count:4 --fx night-vision --time 1.5 ";
    check(concat(program(), " port in.png --to LOVE", look, "-o games/look"));
    render(concat("in.png", look, "-o out.png"));
    EXPECT_THAT(list("games/look"), ElementsAre("README.md", "afterglow", "main.lua", "reference"));
    EXPECT_EQ(open("games/look/reference/input.png").image, picture);
    EXPECT_EQ(open("games/look/reference/output.png").image, open("out.png").image);
}

TEST_F(PortCommand, NeedsNoSourceAndReplacesAnEarlierPort) {
    check(concat(program(), " port --to cube --fx grayscale -o look"));
    const Bytes grey = read("look/look.cube");
    check(concat(program(), " port --to cube --fx lut -o look"));
    EXPECT_NE(read("look/look.cube"), grey);
}

TEST_F(PortCommand, WritesNothingForWhatCannotBePorted) {
    EXPECT_THAT(refusal("port --to godot --fx palette,dither:floyd-steinberg -o look"),
                HasSubstr("dither:blue-noise"));
    EXPECT_THAT(refusal("port --to cube --fx pixelate -o look"), HasSubstr("pixelate"));
    EXPECT_THAT(refusal("port --to unreal --fx pixelate -o look", 2), HasSubstr("godot"));
    EXPECT_THAT(list(), ElementsAre("in.png"));
}

TEST_F(PortCommand, LeavesAGamesOwnFilesAlone) {
    write("game/main.lua", bytes_of("-- years of work"));
    EXPECT_THAT(refusal("port --to love --fx grayscale -o game"), HasSubstr("main.lua"));
    EXPECT_THAT(refusal("port --to love --fx grayscale -o in.png"), HasSubstr("cannot be made"));
}

}  // namespace
}  // namespace afterglow
