// crop and resize.

#include "support/rendering.hpp"

namespace afterglow {
namespace {

/// Each pixel holds its own place: x in red and y in green.
Image places(Size size) {
    return paint(size, [](int x, int y) { return rgb(x << 16 | y << 8); });
}

/// The part of places(100x60) that a link keeps, as "WxH+X+Y".
std::string kept_by(std::string_view link) {
    const Image result = render(link, places({100, 60}));
    const Color first = result.at(0, 0);
    Image expected = places(result.size());
    for (Color& color : expected.pixels()) {
        color.r += first.r;
        color.g += first.g;
    }
    EXPECT_EQ(result, expected) << link;
    return concat(format_size(result.size()), '+', int{first.r}, '+', int{first.g});
}

TEST(Crop, KeepsTheMarkedBox) {
    EXPECT_EQ(kept_by("fx=crop,x:7,y:5,width:30,height:11"), "30x11+7+5");
}

TEST(Crop, ReachesTheEdgeWhereASideIsZero) {
    EXPECT_EQ(kept_by("fx=crop,x:7,y:5"), "93x55+7+5");
    EXPECT_EQ(kept_by("fx=crop,height:20"), "100x20+0+0");
    EXPECT_EQ(kept_by("fx=crop,aspect:free"), "100x60+0+0");
}

TEST(Crop, TakesTheMiddleSquareUntilABoxIsMarked) { EXPECT_EQ(kept_by("fx=crop"), "60x60+20+0"); }

TEST(Crop, TrimsTheBoxToAnAspect) {
    EXPECT_EQ(kept_by("fx=crop,aspect:4x3"), "80x60+10+0");
    EXPECT_EQ(kept_by("fx=crop,aspect:4x3,align:1"), "80x60+20+0");
    EXPECT_EQ(kept_by("fx=crop,x:4,width:32,aspect:16x9"), "32x18+4+21");
}

TEST(Crop, SlidesABoxBackInsideThePicture) {
    EXPECT_EQ(kept_by("fx=crop,x:90,y:900,width:30,height:10"), "30x10+70+50");
    EXPECT_EQ(kept_by("fx=crop,x:5,width:500,height:500"), "100x60+0+0");
    EXPECT_EQ(kept_by("fx=crop,x:900,y:900"), "1x1+99+59");
}

TEST(Crop, CountsCellsAndMakesANewPicture) {
    const Image result =
        render("fx=pixelate,size:10&fx=crop,x:2,width:3,height:2", places({100, 60}));
    EXPECT_EQ(result.size(), (Size{3, 2}));
    EXPECT_EQ(result.at(0, 1), (Color{25, 15, 0}));
}

TEST(Resize, GivesAPortraitExactlyAMachinesScreen) {
    const Image portrait = places({90, 160});
    EXPECT_EQ(render("fx=resize,preset:gameboy", portrait).size(), (Size{160, 144}));
    EXPECT_EQ(render("fx=resize,preset:zx,fit:contain", portrait).size(), (Size{256, 192}));
    EXPECT_EQ(render("fx=resize,preset:nokia&scale=3", portrait).size(), (Size{252, 144}));
}

TEST(Resize, HasASizeForEveryPreset) {
    const Definition& resize = *builtin_catalogue().find_effect("resize");
    for (const std::string& preset : resize.params.at(0).choices) {
        const Image result = render("fx=resize,preset:" + preset, Image({2, 2}, rgb(0x336699)));
        EXPECT_GT(result.width(), 80) << preset;
        EXPECT_EQ(result, Image(result.size(), rgb(0x336699))) << preset;
    }
}

TEST(Resize, KeepsTheProportionsWhenOneSideIsGiven) {
    EXPECT_EQ(render("fx=resize,width:33", places({100, 60})).size(), (Size{33, 20}));
    EXPECT_EQ(render("fx=resize,height:30", places({100, 60})).size(), (Size{50, 30}));
    EXPECT_EQ(render("fx=resize,width:2", places({100, 1})).size(), (Size{2, 1}));
}

TEST(Resize, CoversByTrimmingTheLongerSide) {
    EXPECT_EQ(kept_by("fx=resize,width:40,height:60"), "40x60+30+0");
    EXPECT_EQ(kept_by("fx=resize,width:100,height:20,align:0.25"), "100x20+0+10");
}

TEST(Resize, ContainsBetweenClearBars) {
    constexpr Color red = rgb(0xff0000);
    constexpr Color clear = {0, 0, 0, 0};
    EXPECT_EQ(render("fx=resize,width:6,height:1,fit:contain", Image({20, 10}, red)),
              image_of({6, 1}, {clear, clear, red, red, clear, clear}));
}

TEST(Resize, StretchesByTheMeanOrTheCentreOfEachCell) {
    const Image row = places({10, 1});
    EXPECT_EQ(render("fx=resize,width:2,height:1,fit:stretch", row),
              image_of({2, 1}, {{2, 0, 0}, {7, 0, 0}}));
    const Image pairs = image_of({4, 1}, {rgb(0), rgb(0x640000), rgb(0), rgb(0x0000c8)});
    EXPECT_EQ(render("fx=resize,width:2", pairs), image_of({2, 1}, {rgb(0x320000), rgb(0x000064)}));
    EXPECT_EQ(render("fx=resize,width:2,sample:nearest", pairs),
              image_of({2, 1}, {rgb(0x640000), rgb(0x0000c8)}));
}

TEST(Resize, EnlargesByAWholeFactorAsScaleDoes) {
    const Image sprite = random_image({7, 5}, 1);
    EXPECT_EQ(render("fx=resize,width:21", sprite), render("scale=3", sprite));
}

TEST(Resize, AveragesWhiteAndClearToWhiteAtHalfAlpha) {
    const Image pair = image_of({2, 1}, {rgb(0xffffff), {0, 0, 0, 0}});
    EXPECT_EQ(render("fx=resize,width:1", pair).at(0, 0), (Color{255, 255, 255, 128}));
}

}  // namespace
}  // namespace afterglow
