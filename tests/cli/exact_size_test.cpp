// --output-size, --set, and flags that do nothing.
#include <set>

#include "cli/command_test.hpp"
#include "image/blend.hpp"
#include "image/rect.hpp"
#include "image/resample.hpp"

namespace afterglow {
namespace {

using ExactSizes = CommandTest;

/// The widths of the runs of like columns, but for the two at the edges.
std::set<int> inner_runs(const Image& image) {
    std::set<int> runs;
    for (int x = 1, start = 0; x < image.width(); ++x) {
        if (cut_rect(image, {x, 0, {1, image.height()}}) ==
            cut_rect(image, {x - 1, 0, {1, image.height()}}))
            continue;
        if (start > 0) runs.insert(x - start);
        start = x;
    }
    return runs;
}

TEST_F(ExactSizes, CellsTakeTheNearestWholeScaleAndTheRestIsTrimmedEvenly) {
    save("in.png", random_image({756, 500}, 1));
    render("in.png --fx pixelate,blocks:160 --output-size 630x500 -o out.png");
    render("in.png --fx crop,x:63,width:630 --fx pixelate,blocks:160 --scale 4 -o whole.png");
    EXPECT_EQ(open("out.png").image, cut_rect(open("whole.png").image, {5, 4, {630, 500}}));
    EXPECT_THAT(open("out.png").link, HasSubstr("&output=630x500"));

    // At 4.2 the scale is 4 too, so there are more cells.
    render("in.png --fx pixelate,blocks:150 --output-size 630x500 -o out.png");
    EXPECT_THAT(inner_runs(open("out.png").image), ElementsAre(4));
    EXPECT_TRUE(is_opaque(open("out.png").image));
}

TEST_F(ExactSizes, APictureWithFewerPixelsThanTheCellsNeedIsNotCutForThat) {
    Image framed({504, 400}, rgb(0xff0000));
    copy_rect(Image({464, 360}, rgb(0x0000ff)), {0, 0, {464, 360}}, framed, 20, 20);
    save("in.png", framed);
    for (const std::string fit : {"cover", "contain"}) {
        render("in.png --fx pixelate,blocks:480 -o out.png --output-size 630x500,fit:" + fit);
        const Image out = open("out.png").image;
        for (const auto& [x, y] : {std::pair(2, 250), {627, 250}, {315, 2}, {315, 497}})
            EXPECT_EQ(out.at(x, y), rgb(0xff0000)) << fit;
    }
}

TEST_F(ExactSizes, ContainShowsAllOfThePictureBetweenClearBars) {
    render("in.png --keep-pixels --output-size 100x100,fit:contain -o out.png");
    Image expected({100, 100});
    copy_rect(resample_nearest(picture, {96, 64}), {0, 0, {96, 64}}, expected, 2, 18);
    EXPECT_EQ(open("out.png").image, expected);
}

TEST_F(ExactSizes, ARegionStaysOnWhatItCovered) {
    save("in.png", random_image({300, 100}, 1));
    const std::string hide =
        "in.png --fx pixelate,size:10,region:box,region-x:0.4,region-width:0.1";
    render(hide + " -o whole.png");
    render(hide + " --output-size 100x100 -o out.png");
    EXPECT_EQ(open("out.png").image, cut_rect(open("whole.png").image, {100, 0, {100, 100}}));
}

TEST_F(ExactSizes, WhatCannotBeExactIsRefused) {
    EXPECT_THAT(refusal("render in.png --output-size 31x20 -o out.mp4"), HasSubstr("32x20"));
    EXPECT_THAT(refusal("render in.png --output-size 64x64 --max-side 32 -o out.png"),
                testing::EndsWith("keep one\n"));
    EXPECT_THAT(refusal("render in.png --output-size 64x64,fit:fill -o out.png"),
                HasSubstr("fit:cover"));
}

TEST_F(CommandTest, SetChangesTheFirstEffectWithThatId) {
    render(
        "in.png --link '#fx=adjust,hue:9,gamma:2&fx=adjust,hue:5&fx=crt' --set adjust,hue:90 --set "
        "CRT,off:1 --set adjust,contrast:1~2 -o out.png");
    render(
        "in.png --link '#fx=adjust,hue:90,gamma:2,contrast:1~2&fx=adjust,hue:5&fx=crt,off:1' -o "
        "same.png");
    EXPECT_EQ(read("out.png"), read("same.png"));
    EXPECT_THAT(refusal("render in.png --look pixel-art --set crt,lines:1 -o a.png"),
                HasSubstr("it has pixelate, fit-tones"));
    EXPECT_THAT(refusal("render in.png --look pixel-art --set pixelate,blocks:0 -o a.png"),
                HasSubstr("2 to 2048"));
}

TEST_F(CommandTest, AFlagThatDoesNothingSaysSoAndNamesOneThatWould) {
    for (const auto& [flags, advice] :
         {std::pair("--size 63x50 -o a.png", "--output-size"),
          {"--time 1 -o a.gif", "--start"},
          {"--fps 10 -o a.png", "--time"},
          {"--scale 2 --output-size 9x9 -o a.png", "--set"},
          {"--look pixel-art --keep-pixels --set pixelate,blocks:9 -o a.png", "keeps"},
          {"--columns 2 -o a.png", "--format sheet"}}) {
        EXPECT_THAT(warning(concat("in.png ", flags)),
                    AllOf(HasSubstr("does nothing"), HasSubstr(advice)));
    }
}

}  // namespace
}  // namespace afterglow
