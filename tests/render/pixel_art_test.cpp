// What makes pixel art of a photograph.

#include "image/colors.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

Image drawn_by(Size size, const std::function<int(int x, int y)>& grey) {
    return paint(size, [&](int x, int y) { return rgb(0x010101 * grey(x, y)); });
}

std::vector<int> greys_of(const Image& image, int row) {
    std::vector<int> greys;
    for (const Color color : image.row(row)) greys.push_back(color.g);
    return greys;
}

constexpr auto by_edges = "fx=pixelate,size:8,sample:edges&scale=1";

TEST(KeepingEdges, GivesABlockOnAnEdgeToItsLargerSide) {
    const auto edge_at = [](int edge) {
        return greys_of(
            render(by_edges, drawn_by({40, 24}, [=](int x, int) { return x < edge ? 40 : 200; })),
            1);
    };
    EXPECT_THAT(edge_at(19), ElementsAre(40, 40, 200, 200, 200));
    EXPECT_THAT(edge_at(21), ElementsAre(40, 40, 40, 200, 200));
}

TEST(KeepingEdges, KeepsADarkLineThatIsAQuarterOfABlockWide) {
    const Image lined =
        drawn_by({40, 24}, [](int x, int) { return x == 17 || x == 18 ? 20 : 220; });
    EXPECT_LE(render(by_edges, lined).at(2, 1).g, 26);
    EXPECT_EQ(render(by_edges, lined).at(1, 1).g, 220);
    EXPECT_EQ(render("fx=pixelate,size:8,sample:average&scale=1", lined).at(2, 1).g, 170);
}

TEST(KeepingEdges, AveragesTextureAndLeavesWholeBlocksAlone) {
    const Image noise = random_image({40, 24}, 1);
    const Image grain =
        drawn_by({40, 24}, [&](int x, int y) { return 110 + noise.at(x, y).r % 37; });
    EXPECT_TRUE(images_match(render(by_edges, grain), Image({5, 3}, rgb(0x808080)), 5));
    // A link's picture travels as such blocks.
    const Image cells = random_image({5, 3}, 2);
    EXPECT_EQ(render(by_edges, render("scale=8", cells)), cells);
}

TEST(Simplify, FlattensTextureAndKeepsTheEdgeBetween) {
    const Image noise = random_image({24, 12}, 3);
    const Image rough = drawn_by(
        {24, 12}, [&](int x, int y) { return (x < 12 ? 60 : 180) + noise.at(x, y).r % 21 - 10; });
    const Image clean = drawn_by({24, 12}, [](int x, int) { return x < 12 ? 60 : 180; });
    EXPECT_TRUE(images_match(render("fx=simplify,ink:0", rough), clean, 4));
    EXPECT_LT(render("fx=simplify", clean).at(11, 6).g, 40);
    EXPECT_EQ(render("fx=simplify", clean).at(5, 6).g, 60);
}

TEST(FitTones, MakesADarkAndAPalePictureUseAllOfAHandheldsShades) {
    const Image photo = render("fx=resize,width:96&fx=grayscale", Image());
    for (const auto& [darkest, brightest] : {std::pair(0, 70), std::pair(150, 255)}) {
        const Image poor = drawn_by(photo.size(), [&](int x, int y) {
            return darkest + photo.at(x, y).g * (brightest - darkest) / 255;
        });
        const std::string shades = "fx=palette,colors:gameboy,match:brightness";
        EXPECT_LE(count_colors(render(shades, poor)), 2);
        EXPECT_GE(count_colors(render("fx=fit-tones&" + shades, poor)), darkest == 0 ? 4 : 3);
    }
}

TEST(FitTones, OpensTheShadeInFrontOfABrightSkyAndKeepsTheOrderOfTones) {
    const Image backlit =
        drawn_by({96, 96}, [](int x, int y) { return y < 60 ? 245 : 10 + x % 12 * 4; });
    const std::vector<int> shade = greys_of(render("fx=fit-tones", backlit), 80);
    EXPECT_GT(shade[11] - shade[0], 2 * 44);
    EXPECT_TRUE(std::is_sorted(shade.begin(), shade.begin() + 12));
}

TEST(FitTones, LeavesOneToneAloneAndIgnoresWhatIsClear) {
    EXPECT_EQ(render("fx=fit-tones", rgb(0x336699)), rgb(0x336699));
    const auto beside = [](Color hidden) {
        Image image = drawn_by({48, 48}, [](int x, int) { return 60 + x; });
        for (int y = 0; y < 24; ++y) std::ranges::fill(image.row(y), hidden);
        return greys_of(render("fx=fit-tones", image), 40);
    };
    EXPECT_EQ(beside({255, 0, 255, 0}), beside({0, 0, 0, 0}));
}

TEST(GradientDither, LeavesFlatAreasFlatAndEdgesClean) {
    const Image halves = drawn_by({32, 16}, [](int x, int) { return x < 16 ? 110 : 190; });
    EXPECT_EQ(render("fx=palette,dither:gradients", halves), render("fx=palette", halves));
}

TEST(GradientDither, InterlocksOnlyNeighbouringShadesWhereTheyMeet) {
    const Image ramp = render("fx=palette,colors:2bit,dither:gradients,match:brightness",
                              drawn_by({128, 8}, [](int x, int) { return 2 * x; }));
    int dithered = 0;
    for (int x = 0; x < 128; ++x) {
        const int apart = std::abs(ramp.at(x, 4).g - ramp.at(x, 5).g);
        EXPECT_LE(apart, 85) << x;
        dithered += apart > 0;
        // The shades meet at 42½, 127½ and 212½.
        if (std::abs(2 * x % 85 - 42) > 18) {
            EXPECT_EQ(apart, 0) << x;
        }
    }
    EXPECT_GE(dithered, 3 * 6);
}

TEST(HueMatch, KeepsSkinWarmAndThePalettesOwnColours) {
    EXPECT_EQ(render("fx=palette", rgb(0xd8b49c)), rgb(0xc2c3c7));
    EXPECT_EQ(render("fx=palette,match:hue", rgb(0xd8b49c)), rgb(0xffccaa));
    const Image art = render("fx=palette,colors:db32", random_image({16, 16}, 4));
    EXPECT_EQ(render("fx=palette,colors:db32,match:hue", art), art);
}

TEST(HueMatch, SpreadsBlackToWhiteOverAPaletteOfNarrowRange) {
    const Image ramp = drawn_by({3, 1}, [](int x, int) { return 20 + 110 * x; });
    EXPECT_THAT(greys_of(render("fx=palette,colors:a0a0a0-b8b8b8-d0d0d0,match:hue", ramp), 0),
                ElementsAre(0xa0, 0xb8, 0xd0));
}

TEST(Despeckle, RemovesStraysAndSparesDitherLinesAndGlints) {
    const auto kept = [](int x, int y) {
        if (x == 3 && y == 8) return 255;
        const bool dither = x >= 12 && x % 2 == 0 && y % 2 == 0;
        return dither || (x == y + 4 && y < 5) ? 120 : 40;
    };
    Image speckled = drawn_by({20, 12}, kept);
    speckled.at(7, 9) = speckled.at(0, 0) = rgb(0x787878);
    EXPECT_EQ(render("fx=despeckle", speckled), drawn_by({20, 12}, kept));
}

}  // namespace
}  // namespace afterglow
