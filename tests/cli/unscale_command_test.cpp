// Enlarged pixel art, given its own pixels back.
#include "cli/command_test.hpp"
#include "image/rect.hpp"
#include "image/resample.hpp"

namespace afterglow {
namespace {

class UnscaleCommand : public CommandTest {
protected:
    [[nodiscard]] Image times(int across, int down) const {
        return resample_nearest(picture, {picture.width() * across, picture.height() * down});
    }

    Image through(const Image& source, std::string_view flags) {
        save("big.png", source);
        render(concat("big.png ", flags, " -o a.png"));
        return open("a.png").image;
    }
};

TEST_F(UnscaleCommand, FindsTheGridOfEachSourceAndKeepsItOutOfTheLink) {
    save("five.png", times(5, 5));
    save("cut.png", cut_rect(times(8, 8), {3, 5, {187, 122}}));
    render("five.png cut.png --fx unscale -o out/");
    EXPECT_EQ(open("out/five.png").image, picture);
    EXPECT_EQ(open("out/cut.png").image, picture);
    EXPECT_EQ(open("out/cut.png").link, "#v=1&fx=unscale");
}

TEST_F(UnscaleCommand, TakesTheGridThatTheUserGives) {
    EXPECT_EQ(through(times(6, 3), "--fx unscale,size:6,height:3"), picture);
    EXPECT_EQ(through(times(7, 7), "--fx unscale,columns:24"), picture);
    EXPECT_EQ(through(cut_rect(times(6, 6), {2, 1, {142, 95}}),
                      "--fx unscale,size:6,offset-x:4,offset-y:-1"),
              picture);
    EXPECT_EQ(through(resample_nearest(picture, {132, 88}), "--fx unscale,size:5.5").size(),
              picture.size());
    EXPECT_EQ(through(times(4, 4), "--fx unscale,height:8").size(), (Size{24, 8}));
    EXPECT_EQ(through(picture, "--fx unscale,size:0.01").size(), picture.size());
    EXPECT_EQ(through(picture, "--fx unscale,size:512,offset-x:-512").size(), (Size{1, 1}));
}

TEST_F(UnscaleCommand, FollowsTheGridThroughEarlierEffects) {
    EXPECT_EQ(through(times(6, 6), "--fx crop,x:15,y:8 --fx unscale"),
              cut_rect(picture, {2, 1, {22, 15}}));
    EXPECT_EQ(through(times(6, 6), "--fx resize,width:72,sample:nearest --fx unscale"), picture);
    EXPECT_EQ(through(times(6, 6), "--fx unscale --fx unscale"), picture);
}

TEST_F(UnscaleCommand, MakesThePixelsThatAreKeptAndScaled) {
    EXPECT_EQ(through(times(5, 5), "--fx unscale --keep-pixels --scale 2"), times(2, 2));
}

TEST_F(UnscaleCommand, ComesBeforeABuiltInLook) {
    render("in.png --look pico-8 --keep-pixels -o direct.png");
    EXPECT_EQ(through(times(5, 5), "--look pico-8 --keep-pixels --fx unscale"),
              open("direct.png").image);
}

TEST_F(UnscaleCommand, BringsEveryFrameOfASheetBack) {
    EXPECT_EQ(through(times(4, 4), "--sheet 32x32 --fx unscale"), picture);
}

TEST_F(UnscaleCommand, LeavesAPictureWithNoGridAsItIsAndSaysSo) {
    EXPECT_THAT(warning("in.png --fx unscale -o a.png"), HasSubstr("no grid"));
    EXPECT_EQ(open("a.png").image, picture);
}

TEST_F(UnscaleCommand, DoesNotPort) {
    EXPECT_THAT(refusal("port --to godot --fx unscale -o out"), HasSubstr("unscale works"));
    EXPECT_THAT(refusal("port --to cube --fx unscale -o out"), HasSubstr("unscale"));
}

}  // namespace
}  // namespace afterglow
