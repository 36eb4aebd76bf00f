// Lenses and detail, and the promises about alpha and looping that screens share with them.

#include <cmath>
#include <numbers>

#include "support/rendering.hpp"

namespace afterglow {
namespace {

constexpr Color black = rgb(0x000000);
constexpr Color white = rgb(0xffffff);
constexpr Color mid_grey = rgb(0x808080);
constexpr Color hidden_magenta = {255, 0, 255, 0};

Image halves(Size size, Color left, Color right) {
    return paint(size, [&](int x, int) { return x < size.width / 2 ? left : right; });
}

/// A square in the middle of a square picture.
Image spot(int side, int spot_side, Color color, Color around) {
    Image image({side, side}, around);
    const int first = (side - spot_side) / 2;
    for (int y = first; y < first + spot_side; ++y) {
        std::ranges::fill(image.row(y).subspan(first, spot_side), color);
    }
    return image;
}

TEST(Blur, TurnsAnEdgeIntoTheIntegralOfAGaussian) {
    for (const double sigma : {1.0, 1.5, 3.0, 7.0, 20.0}) {
        const Image result =
            render(concat("fx=blur,unit:cells,radius:", sigma), halves({200, 3}, black, white));
        for (int x = 0; x < 200; ++x) {
            const double expected = 127.5 * std::erfc((99.5 - x) / sigma / std::numbers::sqrt2);
            // The narrowest blur that is done on a copy follows the curve least well.
            ASSERT_NEAR(result.at(x, 1).g, expected, sigma == 1.5 ? 14 : 4) << sigma << " at " << x;
        }
    }
}

TEST(Blur, MeasuresPercentOnTheShorterSide) {
    const Image picture = random_image({80, 50}, 1);
    EXPECT_TRUE(images_match(render("fx=blur,radius:10", picture),
                             render("fx=blur,unit:cells,radius:5", picture), 1));
}

TEST(Blur, KeepsAFlatColourUpToTheEdges) {
    const Image picture({37, 23}, rgb(0xc86432));
    EXPECT_EQ(render("fx=blur,radius:30", picture), picture);
}

TEST(Blur, SpreadsAlphaWithoutDarkeningTheColour) {
    const Image result =
        render("fx=blur,unit:cells,radius:4", halves({40, 4}, white, {0, 0, 0, 0}));
    EXPECT_EQ(format_color(result.at(22, 2)), "ffffff");
    EXPECT_NEAR(result.at(22, 2).a, 68, 2);  // 2.5 cells out: 26.6% of a Gaussian
}

TEST(Bloom, RepeatsTheEdgeOfALargePicture) {
    const auto glow_beside_edge = [](int width) {
        Image source({width, 1024}, rgb(0));
        for (int y = 0; y < 1024; ++y)
            std::ranges::fill(source.row(y).subspan(1027), rgb(0xffffff));
        return render("fx=bloom", source).at(1010, 500).r;
    };
    EXPECT_GT(glow_beside_edge(1032), 50);
    EXPECT_NEAR(glow_beside_edge(1028), glow_beside_edge(1032), 1);
}

TEST(Bloom, LeavesAloneWhatIsBelowTheThreshold) {
    const Image dim = halves({32, 32}, rgb(0x996633), rgb(0x010203));
    EXPECT_EQ(render("fx=bloom", dim), dim);
}

TEST(Bloom, FillsAShareOfWhatAColourLacks) {
    // 0.8 is halfway from the threshold to white, so it sheds 0.32: √(0.64 + 0.32 · 0.36) = 0.869.
    EXPECT_TRUE(images_match(render("fx=bloom,strength:1", Image({21, 13}, rgb(0xcccccc))),
                             Image({21, 13}, rgb(0xdedede)), 1));
}

TEST(Bloom, GlowsEvenlyInItsTintAndFadesWithDistance) {
    const Image result = render("fx=bloom,radius:8,tint:ff0000", spot(128, 16, white, black));
    EXPECT_EQ(result.at(64, 64), white);
    EXPECT_EQ(result.at(0, 64), black);
    EXPECT_GT(result.at(48, 64).r, result.at(40, 64).r);
    EXPECT_GT(result.at(40, 64).r, 20);
    EXPECT_EQ(result.at(48, 64).g, 0);
    EXPECT_NEAR(result.at(48, 64).r, result.at(64, 79).r, 1);
}

TEST(Bloom, ReachesAsFarOnALargePictureAsOnASmallOne) {
    const Image small = render("fx=bloom", spot(256, 32, white, black));
    const Image large = render("fx=bloom", spot(768, 96, white, black));
    for (const int x : {96, 100, 104})
        EXPECT_NEAR(small.at(x, 128).g, large.at(3 * x + 1, 384).g, 6);
}

TEST(Bloom, SpreadsAlphaInTheColourOfTheGlow) {
    const Color glow =
        render("fx=bloom,radius:8", spot(64, 16, rgb(0x00ff00), hidden_magenta)).at(20, 32);
    EXPECT_EQ(format_color(glow), "00ff00");
    EXPECT_GT(glow.a, 40);
}

TEST(Sharpen, PushesCellsAwayFromTheMeanOfTheirNeighbours) {
    // Beside the edge the means are 110 and 130.
    const Image result =
        render("fx=sharpen,amount:2", halves({4, 1}, rgb(0x640000), rgb(0x8c0000)));
    EXPECT_EQ(result, image_of({4, 1}, {{100, 0, 0}, {80, 0, 0}, {160, 0, 0}, {140, 0, 0}}));
}

TEST(Outline, GrowsASpriteByItsWidth) {
    const Image sprite = spot(5, 1, white, hidden_magenta);
    EXPECT_EQ(map_of(render("fx=outline", sprite), black), "..... ..#.. .#.#. ..#.. .....");
    EXPECT_EQ(map_of(render("fx=outline,corners:1", sprite), black),
              "..... .###. .#.#. .###. .....");
    EXPECT_EQ(map_of(render("fx=outline,width:2", sprite), black), ".###. ##### ##.## ##### .###.");
    EXPECT_EQ(render("fx=outline", sprite).at(2, 2), white);
    EXPECT_EQ(render("fx=outline", sprite).at(0, 0).a, 0);
}

TEST(Outline, InksTheDarkerSideOfAnEdgeInAnOpaquePicture) {
    const Image edge = halves({6, 1}, mid_grey, white);
    EXPECT_EQ(map_of(render("fx=outline,color:ff0000", edge), rgb(0xff0000)), "..#...");
    EXPECT_EQ(render("fx=outline,threshold:0.5", edge), edge);
    EXPECT_EQ(render("fx=outline,around:shape", edge), edge);
}

TEST(Vignette, FadesFromItsRadiusOutwards) {
    // The corner cells of 2x2 lie halfway to the corners, where the smoothstep is ½.
    EXPECT_EQ(
        render("fx=vignette,amount:0.8,radius:0.25,softness:0.5", Image({2, 2}, rgb(0xc8c8c8))),
        Image({2, 2}, rgb(0x787878)));
    EXPECT_EQ(render("fx=vignette", mid_grey), mid_grey);
}

TEST(Grain, ScattersMidTonesEvenlyAboutTheirValue) {
    const Image result = render("fx=grain,amount:1,colorful:0", Image({128, 128}, mid_grey));
    double sum = 0;
    double squares = 0;
    for (const Color color : result.pixels()) {
        ASSERT_EQ(color.r, color.b);
        sum += color.g - 128;
        squares += (color.g - 128) * (color.g - 128);
    }
    EXPECT_NEAR(sum / (128 * 128), 0, 1.5);
    // Uniform noise that reaches 0.35 either way.
    EXPECT_NEAR(std::sqrt(squares / (128 * 128)), 0.35 * 255 / std::numbers::sqrt3, 1);
}

TEST(Grain, LeavesBlackAndWhiteAlone) {
    const Image picture = halves({8, 8}, black, white);
    EXPECT_EQ(render("fx=grain,amount:1", picture), picture);
}

TEST(Grain, ChangesWithEachFrameOfFilmAndWithTheSeed) {
    const Image picture({8, 8}, mid_grey);
    const Image first = render("fx=grain,rate:10", picture);
    EXPECT_EQ(render("fx=grain,rate:10&time=0.08", picture), first);
    EXPECT_NE(render("fx=grain,rate:10&time=0.1", picture), first);
    EXPECT_NE(render("fx=grain,rate:10&seed=1", picture), first);
}

TEST(Aberration, ShiftsRedAndBlueOppositeWays) {
    const Image result = render("fx=aberration,mode:shift,amount:8", spot(25, 1, white, black));
    EXPECT_EQ(result.at(14, 12), rgb(0xff0000));
    EXPECT_EQ(result.at(12, 12), rgb(0x00ff00));
    EXPECT_EQ(result.at(10, 12), rgb(0x0000ff));
}

TEST(Aberration, DrawsRedLargerThanBlueAroundAStillCentre) {
    const Image result = render("fx=aberration,amount:10", spot(41, 21, white, black));
    EXPECT_EQ(result.at(20, 20), white);
    EXPECT_EQ(result.at(9, 20), rgb(0xff0000));
    EXPECT_EQ(result.at(30, 20), rgb(0xffff00));
}

TEST(Wave, ShiftsEachRowByASine) {
    // One wave down four rows of a shorter side of 4: 25% · 4 · sin(45°, 135°, …) rounds to ±1.
    const Image edge = halves({6, 4}, white, black);
    const auto swayed = [&](const char* more) {
        return map_of(render(concat("fx=wave,amount:25,count:1", more), edge), white);
    };
    EXPECT_EQ(swayed(""), "####.. ####.. ##.... ##....");
    EXPECT_EQ(swayed("&time=1"), "##.... ##.... ####.. ####..");
    EXPECT_EQ(swayed(",mode:interlaced"), "####.. ##.... ##.... ####..");
    EXPECT_EQ(swayed(",mode:columns"), map_of(edge, white));
}

TEST(Lenses, DoNothingAtZero) {
    const Image picture = random_image({19, 11}, 3);
    for (const char* effect :
         {"blur,radius:0", "bloom,strength:0", "sharpen,amount:0", "vignette,amount:0",
          "grain,amount:0", "aberration,amount:0", "wave,amount:0", "scanlines,strength:0"}) {
        EXPECT_EQ(render(concat("fx=", effect), picture), picture) << effect;
    }
}

TEST(Lenses, LoopInFourSecondsWithoutASeam) {
    const Image picture = random_image({48, 48}, 4);
    for (const char* effect : {"vhs", "grain", "wave"}) {
        const auto at = [&](double time) {
            Look look = look_of(concat("fx=", effect));
            look.time = time;
            return render(look, picture);
        };
        EXPECT_TRUE(images_match(at(4), at(0), 1)) << effect;
        EXPECT_NE(at(1), at(0)) << effect;
    }
}

Image with_clear_cells_as(Color clear, Image image) {
    std::ranges::replace(image.pixels(), 0, clear, &Color::a);
    return image;
}

TEST(Lenses, NeverShowTheColourUnderClearCells) {
    const Image picture = random_image({40, 30}, 5, true);
    const Color nothing = {0, 0, 0, 0};
    for (const char* effect :
         {"resize,width:13", "crt", "crt&scale=3", "lcd", "lcd,panel:reflective", "vhs", "bloom",
          "blur,radius:3", "blur,radius:9", "sharpen", "outline", "outline,around:edges", "ascii",
          "aberration,amount:5"}) {
        const auto seen = [&](Color clear) {
            return with_clear_cells_as(
                nothing, render(concat("fx=", effect), with_clear_cells_as(clear, picture)));
        };
        EXPECT_EQ(seen(hidden_magenta), seen({0, 255, 0, 0})) << effect;
    }
}

TEST(Lenses, LeaveAlphaAloneUnlessTheyMoveOrSpreadCells) {
    const Image picture = random_image({24, 16}, 6, true);
    for (const char* effect :
         {"scanlines", "crt,curvature:0", "lcd", "vhs,jitter:0,tracking:0", "sharpen",
          "outline,around:edges", "halftone", "ascii", "vignette", "grain", "aberration"}) {
        EXPECT_TRUE(alphas_match(render(concat("fx=", effect), picture), picture)) << effect;
    }
}

}  // namespace
}  // namespace afterglow
