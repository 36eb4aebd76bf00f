// The program in hard surroundings: with streams closed, short of memory, or killed.
#include "cli/command_test.hpp"

namespace afterglow {
namespace {

using Surroundings = CommandTest;

TEST_F(Surroundings, ClosedStreamsChangeNoFile) {
    save("in.png", random_image({100, 20}, 1));
    const std::string line = concat(program(), " render in.png --fx grayscale --texture-limit 64 ");
    ASSERT_THAT(run(line + "-o open.png").err, HasSubstr("warning"));
    for (const char* closed : {"2>&-", "<&- 2>&-", "<&- >&- 2>&-"}) {
        check(concat(line, "-o closed.png ", closed));
        EXPECT_EQ(read("closed.png"), read("open.png")) << closed;
    }
    check(line + "--loop 0.1 -o a.mp4 <&- >&- 2>&-");
    check(concat(program(), " render a.mp4 -o closed.png <&- >&- 2>&-"));
    EXPECT_EQ(open("closed.png").image.width(), 64);
}

TEST_F(Surroundings, AClosedStreamCannotBeReadOrWritten) {
    EXPECT_THAT(refusal("render in.png -o - >&-"), HasSubstr("cannot be written"));
    EXPECT_THAT(refusal("render - -o out.png <&-"), HasSubstr("cannot be read"));
}

TEST_F(Surroundings, AShortageOfMemoryIsNamed) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "ASan needs more addresses than any limit leaves";
#endif
    pillow("Image.new('RGB', (4000, 3000), 'teal').save('in.jpg', progressive=True)");
    for (int limit = 100'000; limit <= 280'000; limit += 60'000) {
        const Outcome outcome = run(concat("ulimit -v ", limit, "; ", program(),
                                           " render in.jpg --fx grayscale -o out.png"));
        EXPECT_EQ(outcome.status, 1) << limit;
        // A driver that is dying may have a word of its own first.
        EXPECT_THAT(outcome.err, HasSubstr("not enough memory")) << limit;
        EXPECT_THAT(outcome.err, Not(HasSubstr("No such file"))) << limit;
        EXPECT_THAT(list(), ElementsAre("in.jpg", "in.png")) << limit;
    }
}

TEST_F(Surroundings, ACrashOrAKillLeavesNoDraft) {
    save("in.png", random_image({400, 400}, 1));
    for (const auto& [signal, out] :
         {std::pair{"SEGV", "a.gif"}, {"KILL", "a.mp4"}, {"ABRT", "a%d.png"}}) {
        const std::string command =
            concat("ulimit -c 0; ", program(),
                   " render in.png --fx palette-fade,brightness:0~1 --loop 140 -o ", out);
        const Outcome outcome = run(signalled(command, signal));
        EXPECT_NE(outcome.status, 0) << signal;
        EXPECT_THAT(list(), ElementsAre("in.png")) << signal;
    }
}

TEST_F(Surroundings, MoreFramesThanFilesMayBeOpenAreAllWritten) {
    check(concat("ulimit -n 32; ", program(), " render in.png --loop 2 --format frames -o out/"));
    ASSERT_EQ(list("out").size(), 50);
    EXPECT_EQ(open("out/in-0001.png").image, picture);
    EXPECT_EQ(open("out/in-0050.png").image, picture);
}

}  // namespace
}  // namespace afterglow
