// Screens, tape, print and type: scanlines, crt, lcd, vhs, halftone and ascii.

#include <cmath>

#include "effect/pictures/glyph_strip.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

Image flat(Size size, int level) { return Image(size, rgb(level * 0x010101)); }

std::vector<int> greens_down(const Image& image, int x = 0) {
    std::vector<int> greens(image.height());
    for (int y = 0; y < image.height(); ++y) greens[y] = image.at(x, y).g;
    return greens;
}

/// The mean of a channel, from 0 to 1, after `curve`.
template <class Curve = std::identity>
double mean(const Image& image, uint8_t Color::* channel, Curve curve = {}) {
    double sum = 0;
    for (const Color color : image.pixels()) sum += curve(color.*channel / 255.0);
    return sum / static_cast<double>(image.pixels().size());
}

/// IEC 61966-2-1.
double light_of(double stored) {
    return stored < 0.04045 ? stored / 12.92 : std::pow((stored + 0.055) / 1.055, 2.4);
}

TEST(Scanlines, DimTheEndOfEachLineByTheAreaOfTheGap) {
    // The gap is 1.5 pixels of 4: 200 · (1 − 0.5 · ½) and 200 · (1 − 0.5).
    EXPECT_THAT(
        greens_down(render("fx=scanlines,thickness:0.375,boost:0&scale=4", flat({1, 2}, 200))),
        ElementsAre(200, 200, 150, 100, 200, 200, 150, 100));
}

TEST(Scanlines, LiftMidTones) {
    // 102 · (1 + 0.5 · (1 − 0.4)).
    EXPECT_EQ(render("fx=scanlines,boost:1&scale=4", rgb(0x666666)), rgb(133 * 0x010101));
}

TEST(Scanlines, RunDownAScreenOnItsSide) {
    const Image result =
        render("fx=scanlines,direction:vertical,thickness:0.5&scale=2", flat({1, 1}, 255));
    EXPECT_THAT(greens_down(result, 0), Each(255));
    EXPECT_THAT(greens_down(result, 1), Each(128));
}

TEST(Scanlines, FollowTheBlocksOfPixelate) {
    const Image result = render(
        "fx=pixelate,size:4,offset-y:1&fx=scanlines,thickness:0.25,strength:1", flat({4, 6}, 255));
    EXPECT_THAT(greens_down(result), ElementsAre(0, 255, 255, 255, 0, 255));
}

TEST(Scanlines, WeighTheSameAtAPitchThatIsNotWhole) {
    const Image result =
        render("fx=pixelate,blocks:7&fx=scanlines,thickness:0.4,strength:1", flat({24, 24}, 255));
    EXPECT_NEAR(mean(result, &Color::g), 0.6, 0.003);
}

TEST(Crt, KeepsThePicturesLightWithEveryMaskAndPitch) {
    for (const char* mask : {"none", "aperture", "slot", "shadow"}) {
        for (const int scale : {3, 4, 6, 8}) {
            for (const int level : {40, 128, 200, 255}) {
                const std::string link = concat("fx=crt,curvature:0,mask:", mask, "&scale=", scale);
                const Image result = render(link, flat({12, 4}, level));
                // Light can be lost only where a beam would be brighter than white.
                const double light = light_of(level / 255.0);
                for (const auto channel : {&Color::r, &Color::g, &Color::b}) {
                    EXPECT_NEAR(mean(result, channel, light_of), light,
                                light * (level < 255 ? 0.06 : 0.11))
                        << link << " on " << level;
                }
            }
        }
    }
}

TEST(Crt, WidensTheBeamWithBrightness) {
    const auto gap_to_peak = [](int level) {
        const auto line =
            greens_down(render("fx=crt,curvature:0,mask:none&scale=8", flat({1, 1}, level)));
        return light_of(line.back() / 255.0) / light_of(std::ranges::max(line) / 255.0);
    };
    EXPECT_LT(gap_to_peak(40), 0.02);
    EXPECT_GT(gap_to_peak(255), 0.5);
}

TEST(Crt, ShowsLinesAtTwoPixelsALine) {
    const auto line =
        greens_down(render("fx=crt,curvature:0,mask:none&scale=2", flat({1, 1}, 100)));
    EXPECT_GT(line[0], line[1] + 40);
}

TEST(Crt, GathersEachChannelOnItsOwnStripe) {
    // 0x40 is 0.0513 of white's light, and three times that is stored as 109.
    const Image result =
        render("fx=crt,curvature:0,lines:0,strength:1&scale=3", flat({1, 1}, 0x40));
    EXPECT_THAT(result.row(1), ElementsAre(Color{109, 0, 0}, Color{0, 109, 0}, Color{0, 0, 109}));
}

TEST(Crt, LeavesThePictureAloneWithEverythingTurnedDown) {
    const Image row = random_image({16, 1}, 1);
    EXPECT_TRUE(images_match(render("fx=crt,curvature:0,lines:0,softness:0,mask:none&scale=4", row),
                             render("scale=4", row), 1));
}

TEST(Crt, RoundsOffTheCornersInOpaqueBlack) {
    const Image result = render("fx=crt,lines:0,mask:none&scale=4", flat({32, 24}, 255));
    EXPECT_EQ(result.at(0, 0), rgb(0x000000));
    EXPECT_EQ(result.at(127, 95), rgb(0x000000));
    EXPECT_EQ(result.at(64, 48), rgb(0xffffff));
    EXPECT_GT(result.at(64, 1).g, 250);
}

TEST(Lcd, FramesEachBacklitCellWithADarkGap) {
    const Image result = render("fx=lcd,stripes:0,strength:0.6&scale=4", flat({1, 1}, 255));
    EXPECT_THAT(greens_down(result, 0), ElementsAre(255, 255, 255, 102));
    EXPECT_THAT(greens_down(result, 3), Each(102));
}

TEST(Lcd, SplitsABacklitCellIntoStripes) {
    // Stripes move 60 by +1 and −½ of itself.
    const Image result = render("fx=lcd,stripes:1,strength:0&scale=4", flat({1, 1}, 60));
    EXPECT_THAT(result.row(0), ElementsAre(Color{120, 30, 30}, Color{30, 120, 30},
                                           Color{30, 30, 120}, Color{60, 60, 60}));
}

TEST(Lcd, ShowsTheBackingAndAShadowOnAReflectivePanel) {
    Image dot = flat({2, 2}, 255);
    dot.at(0, 0) = rgb(0x000000);
    const Image result =
        render("fx=lcd,panel:reflective,strength:1,backing:00c800,shadow:0.2&scale=4", dot);
    EXPECT_EQ(result.at(3, 0), rgb(0x00c800));
    EXPECT_EQ(result.at(4, 4), rgb(153 * 0x010101));  // 255 · (1 − 2 · 0.2)
    EXPECT_EQ(result.at(6, 6), rgb(0xffffff));
}

TEST(Vhs, BleedsColourToTheRightAndKeepsBrightness) {
    Image halves = flat({64, 2}, 124);  // the brightness of c86432
    for (int y = 0; y < 2; ++y) std::ranges::fill(halves.row(y).first(32), rgb(0xc86432));
    const Image result = render("fx=vhs,noise:0,jitter:0,tracking:0,softness:0,bleed:1", halves);
    EXPECT_EQ(result.at(29, 0), rgb(0xc86432));
    EXPECT_GT(result.at(36, 0).r, result.at(36, 0).b + 40);
    EXPECT_EQ(result.at(56, 0), rgb(0x7c7c7c));
    for (const Color color : result.pixels()) {
        EXPECT_NEAR(0.299 * color.r + 0.587 * color.g + 0.114 * color.b, 124, 1);
    }
}

TEST(Vhs, RollsItsBandOfSnowOnceALoop) {
    const auto expect_snow_around = [](int time, int row) {
        const Image result =
            render(concat("fx=vhs,noise:0,tracking:1&time=", time), flat({200, 100}, 0));
        for (int y = 0; y < 100; ++y) {
            const bool snow =
                std::ranges::any_of(result.row(y), [](Color color) { return color.g > 0; });
            EXPECT_TRUE(y == row ? snow : !snow || std::abs(y - row) <= 4) << y;
        }
    };
    expect_snow_around(0, 80);
    expect_snow_around(1, 5);
    expect_snow_around(2, 30);
}

TEST(Vhs, LeavesThePictureAloneWithEverythingTurnedDown) {
    const Image picture = random_image({16, 9}, 2);
    EXPECT_EQ(render("fx=vhs,noise:0,jitter:0,tracking:0,softness:0,bleed:0", picture), picture);
}

TEST(Vhs, GivesARowThatLiesBetweenTwoLinesToTheLowerOne) {
    // Of 240 lines on 300 rows, every fourth begins exactly at a row's centre.
    Image halves = flat({40, 300}, 0);
    for (int y = 0; y < 300; ++y) std::ranges::fill(halves.row(y).subspan(20), rgb(0xffffff));
    const Image result = render("fx=vhs,noise:0,jitter:1,tracking:0,bleed:0", halves);
    int steps = 0;
    for (int y = 2; y < 300; y += 5) {
        EXPECT_TRUE(std::ranges::equal(result.row(y), result.row(y + 1))) << y;
        steps += std::ranges::equal(result.row(y), result.row(y - 1)) ? 0 : 1;
    }
    EXPECT_GT(steps, 10);
}

TEST(Halftone, InksTheShareOfThePaperThatAToneAsksFor) {
    for (const char* shape : {"dots", "lines"}) {
        for (const int level : {0, 25, 64, 128, 191, 230, 255}) {
            const Image result = render(
                concat("fx=halftone,inks:one,ink:000000,paper:ffffff,size:12,angle:30,shape:",
                       shape),
                flat({144, 144}, level));
            EXPECT_NEAR(mean(result, &Color::g), level / 255.0, level % 255 == 0 ? 0 : 0.015)
                << shape;
        }
    }
}

TEST(Halftone, SpacesItsDotsBySize) {
    const Image result = render("fx=halftone,inks:one,size:9,angle:0", flat({18, 9}, 190));
    EXPECT_THAT((std::array{result.at(0, 0), result.at(9, 8)}), Each(rgb(0x1a1618)));
    EXPECT_THAT((std::array{result.at(4, 4), result.at(13, 4)}), Each(rgb(0xfffaf0)));
}

TEST(Halftone, MixesAColourFromFourInks) {
    const Image result =
        render("fx=halftone,ink:000000,paper:ffffff,size:7", Image({200, 200}, rgb(0xc86432)));
    EXPECT_NEAR(255 * mean(result, &Color::r), 200, 6);
    EXPECT_NEAR(255 * mean(result, &Color::g), 100, 6);
    EXPECT_NEAR(255 * mean(result, &Color::b), 50, 6);
}

/// The ink of each glyph in a strip, in dots.
std::vector<int> inks_of(const Image& strip) {
    std::vector<int> inks(strip.width() / 6);
    for (int y = 0; y < strip.height(); ++y) {
        for (int x = 0; x < strip.width(); ++x) inks.at(x / 6) += strip.at(x, y).g / 255;
    }
    return inks;
}

TEST(Ascii, HasCharsetsThatRunFromBlankToTheMostInk) {
    for (const std::string& charset :
         builtin_catalogue().find_effect("ascii")->params.at(0).choices) {
        const std::vector<int> inks = inks_of(glyph_strip(charset));
        EXPECT_EQ(inks.front(), 0) << charset;
        EXPECT_TRUE(std::ranges::is_sorted(inks)) << charset;
    }
}

TEST(Ascii, TypesTheGlyphForTheMeanBrightnessOfEachBox) {
    // Boxes of black, half white and white. A half is lifted to 0.65, the sixth of eight blocks.
    Image boxes = flat({18, 8}, 0);
    for (int y = 0; y < 8; ++y) std::ranges::fill(boxes.row(y).last(9), rgb(0xffffff));
    EXPECT_THAT(inks_of(render("fx=ascii,charset:blocks,colorful:0,backdrop:0", boxes)),
                ElementsAre(0, 32, 48));
    EXPECT_THAT(
        inks_of(
            render("fx=ascii,charset:blocks,colorful:0,backdrop:0,ink:000000,paper:ffffff", boxes)),
        ElementsAre(0, 48 - 32, 48));
}

TEST(Ascii, EnlargesItsDotsBySize) {
    EXPECT_EQ(render("fx=ascii,size:3", flat({36, 24}, 150)),
              render("fx=ascii&scale=3", flat({12, 8}, 150)));
}

}  // namespace
}  // namespace afterglow
