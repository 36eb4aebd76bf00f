// Composite video.

#include <cmath>
#include <numbers>

#include "image/rect.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

/// The colours side by side, over and over.
Image columns_of(const std::vector<Color>& colors) {
    return paint({96, 8}, [&](int x, int) { return colors[x % colors.size()]; });
}

Image middle_of(const Image& image) { return cut_rect(image, {24, 2, {48, 4}}); }

/// On a vectorscope, in degrees.
double hue_of(Color color) {
    const double y = 0.299 * color.r + 0.587 * color.g + 0.114 * color.b;
    return std::atan2(0.877 * (color.r - y), 0.492 * (color.b - y)) * 180 / std::numbers::pi;
}

TEST(Composite, KeepsFlatColoursTrueOnEveryStandardCableAndMachine) {
    for (const char* signal :
         {"", "standard:pal", "cable:s-video", "cable:rf,noise:0", "machine:nes,sharpness:1",
          "machine:megadrive,artifacts:1", "machine:cga,standard:pal,bleed:1"}) {
        for (const uint32_t color : {0xff0000, 0x20c0e0, 0xffffff, 0x403020}) {
            const Image flat = columns_of({rgb(color)});
            EXPECT_TRUE(
                images_match(render(concat("fx=composite,", signal, "&time=0.3"), flat), flat, 1))
                << signal;
        }
    }
}

TEST(Composite, BlendsAWaterfallsStripesWhereSVideoKeepsThem) {
    const Image stripes = columns_of({rgb(0x206040), rgb(0x80c0f0)});
    EXPECT_TRUE(
        images_match(middle_of(render("fx=composite", stripes)), Image({48, 4}, rgb(0x509098)), 2));
    const Image sharp = render("fx=composite,cable:s-video", stripes);
    EXPECT_GT(sharp.at(41, 4).g - sharp.at(40, 4).g, 80);
}

TEST(Composite, TurnsAMegaDrivesStripesIntoARainbowThatStandsStill) {
    // At 1⅞ pixels a wave, the stripes slip by one wave in every 30 pixels.
    const Image stripes = columns_of({rgb(0x404040), rgb(0xc0c0c0)});
    const Image rainbow = render("fx=composite,machine:megadrive", stripes);
    EXPECT_NEAR(std::remainder(hue_of(rainbow.at(30, 4)) - hue_of(rainbow.at(60, 4)), 360), 0, 3);
    EXPECT_NEAR(std::abs(hue_of(rainbow.at(30, 4)) - hue_of(rainbow.at(45, 4))), 180, 10);
    EXPECT_EQ(render("fx=composite,machine:megadrive&time=0.31", stripes), rainbow);
}

TEST(Composite, MakesCgasColoursOfBlackAndWhite) {
    const auto color_of = [](int pattern) {
        std::vector<Color> bits;
        for (int bit = 3; bit >= 0; --bit) bits.push_back(rgb((pattern >> bit & 1) * 0xffffff));
        const Image result =
            middle_of(render("fx=composite,machine:cga,sharpness:0", columns_of(bits)));
        EXPECT_TRUE(images_match(result, Image(result.size(), result.at(0, 0)), 1));
        return result.at(0, 0);
    };
    // Orange, magenta, blue and green: each a pixel on, and so a quarter turn.
    EXPECT_NEAR(hue_of(color_of(0b1100)), 130, 5);
    EXPECT_NEAR(hue_of(color_of(0b0110)), 40, 5);
    EXPECT_NEAR(hue_of(color_of(0b0011)), -50, 5);
    EXPECT_NEAR(hue_of(color_of(0b1001)), -140, 5);
    EXPECT_TRUE(images_match(Image({1, 1}, color_of(0b0101)), Image({1, 1}, rgb(0x808080)), 1));
}

TEST(Composite, HasDotsThatCrawlAlongAnEdgeOfColourAndComeRoundWithTheLoop) {
    std::vector<Color> halves(48, rgb(0xc04040));
    halves.resize(96, rgb(0x4060e0));
    const auto at = [&](double time) {
        return render(concat("fx=composite&time=", time), columns_of(halves));
    };
    EXPECT_GT(std::abs(at(0).at(48, 4).g - at(0).at(48, 5).g) +
                  std::abs(at(0.02).at(48, 4).g - at(0.02).at(48, 5).g),
              20);
    EXPECT_FALSE(images_match(at(0.04), at(0), 8));
    EXPECT_TRUE(images_match(at(4), at(0), 1));
    EXPECT_FALSE(moves(look_of("fx=composite,crawl:0")));
}

}  // namespace
}  // namespace afterglow
