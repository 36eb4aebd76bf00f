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

TEST_F(PortCommand, ReplacesOnlyWhatAPortWroteAndNobodyChanged) {
    const auto port = [this](std::string_view rest) {
        check(concat(program(), " port in.png -o game --to ", rest));
    };
    port("cube --fx grayscale");
    write("game/main.lua", bytes_of("-- years of work"));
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

TEST_F(PortCommand, KnowsAPortWhoseReadmeListsNoFiles) {
    for (const std::string target : {"love", "cube"}) {
        const std::string line = concat("port in.png --to ", target, " -o ", target, " --fx ");
        check(concat(program(), ' ', line, "palette,colors:auto,dither:none --time 1"));
        const std::string readme(text_of(read(target + "/README.md")));
        write(target + "/README.md", bytes_of(readme.substr(0, readme.rfind("\n<!--"))));

        const std::string own = target + (target == "love" ? "/afterglow/init.lua" : "/look.cube");
        const Bytes written = read(own);
        check("echo mine >> " + own);
        EXPECT_THAT(refusal(line + "grayscale"), HasSubstr(own));
        write(own, written);
        check(concat(program(), ' ', line, "grayscale"));
        EXPECT_NE(read(own), written);
    }
}

TEST_F(PortCommand, LeavesAGamesOwnFilesAlone) {
    write("game/main.lua", bytes_of("-- years of work"));
    EXPECT_THAT(refusal("port --to love --fx grayscale -o game"), HasSubstr("main.lua"));
    EXPECT_THAT(refusal("port --to love --fx grayscale -o in.png"), HasSubstr("cannot be made"));
}

}  // namespace
}  // namespace afterglow
