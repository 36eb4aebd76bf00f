// What the command line says and leaves behind when it is given something odd.
#include "cli/command_test.hpp"
#include "support/written_effects.hpp"

namespace afterglow {
namespace {

using Oddities = CommandTest;

TEST_F(Oddities, ARangeThatRunsBackwardsIsNamedAndNoLaterEndIsAdvised) {
    EXPECT_THAT(refusal("render in.png --fx grain --start 3 --end 2 -o a.gif"),
                HasSubstr("--start 3 is not before --end 2; both"));
    EXPECT_THAT(refusal("render in.png --fx grain --start 9 -o a.gif"), Not(HasSubstr("--end")));
}

TEST_F(Oddities, SourcesOfOneNameAreNumberedAroundTheNamesThatAreTaken) {
    check("mkdir a b && cp in.png a/IN.png && cp in.png b && cp in.png in-2.png");
    EXPECT_EQ(afterglow("render in.png a b in-2.png -o out/").status, 0);
    EXPECT_THAT(list("out"), ElementsAre("IN-3.png", "in-2.png", "in-4.png", "in.png"));
}

TEST_F(Oddities, AnEffectMayHaveAnyLineEnds) {
    for (const char* end : {"\r", "\r\n"}) {
        check("mkdir -p mine");
        write("mine/red.glsl", replace_all(effect_file("vec4(1, 0, 0, 1)"), "\n", end));
        render("in.png --effects mine --fx red -o a.png");
        EXPECT_EQ(open("a.png").image.at(0, 0), rgb(0xff0000));
    }
}

TEST_F(Oddities, AFailureLeavesNoEmptyFolder) {
    // No file may have a byte, so the first write fails.
    EXPECT_NE(run(concat("ulimit -f 0; ", program(),
                         " port --to love --fx crt -o new/look 2>&1 | cat; test -e new"))
                  .status,
              0);
    EXPECT_EQ(afterglow("render in.png --sheet 5x7 -o other/deep/").status, 1);
    EXPECT_THAT(list(), ElementsAre("in.png"));
}

TEST_F(Oddities, APalettesNameKeepsItsLettersInAPort) {
    for (const char* name : {"grün.hex", "赤 (1).hex"}) write(name, "000000\n00ff00\n");
    succeed(
        "port --to love --fx palette,dither:none --palette grün.hex --palette '赤 "
        "(1).hex' -o look");
    EXPECT_THAT(read_text("look/afterglow/recipe.lua"), HasSubstr(R"("original", "grün", "赤-1")"));
}

}  // namespace
}  // namespace afterglow
