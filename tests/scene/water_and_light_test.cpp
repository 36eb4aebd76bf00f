// The lagoon and the vault, and the two effects that share their shader code.

#include "measure.hpp"

namespace afterglow {
namespace {

const Image black({4, 4}, rgb(0x000000));
const Image white({4, 4}, rgb(0xffffff));

/// A picture for the billboard, 32x20, with a square of 4 in one colour.
Image poster(int left, int top, uint32_t color) {
    Image image({32, 20}, rgb(0x000000));
    for (int i = 0; i < 16; ++i) image.at(left + i % 4, top + i / 4) = rgb(color);
    return image;
}

/// The lagoon with a flat sea, without and with a green square on the billboard.
std::pair<Image, Image> calm_lagoon(std::string_view params, int left, int top) {
    const std::string link =
        concat("scene=lagoon,wave:0,ripple:0,sway:0,foam:0,antialias:0,", params);
    return {render(link, poster(left, top, 0x000000)), render(link, poster(left, top, 0x00c000))};
}

Pinhole lagoon_camera(double tilt) {
    return {14 + 185 * std::sin(tilt * degree), 185 * std::cos(tilt * degree), tilt * degree,
            36 * degree};
}

TEST(Lagoon, AReflectionLiesWhereTheMirrorPutsIt) {
    // The billboard is 36 wide, with its centre at (2, 18.5, 25).
    const double x = 2 + (22 - 16) * 36.0 / 32;
    const double y = 18.5 + (10 - 4) * 36.0 / 32;
    for (const double tilt : {3, 10}) {
        const auto [plain, marked] = calm_lagoon(concat("tilt:", tilt), 20, 2);
        const Pinhole camera = lagoon_camera(tilt);
        const int waterline = static_cast<int>(camera.project(x, 0, 25).y);
        EXPECT_TRUE(
            lies_at(difference(plain, marked, 0, waterline).center, camera.project(x, y, 25), 0.5));
        EXPECT_TRUE(
            lies_at(difference(plain, marked, waterline).center, camera.project(x, -y, 25), 1));
    }
}

TEST(Lagoon, NothingUnderWaterIsReflectedAndNothingAboveIsRefracted) {
    const auto shown = [](std::string_view params) {
        const auto [plain, marked] = calm_lagoon(params, 14, 8);
        return difference(plain, marked).weight;
    };
    // The square stands from 16 to 21 above the lowest tide.
    EXPECT_GT(shown("show:reflection,tide:14"), 5000);
    EXPECT_EQ(shown("show:refraction,tide:14"), 0);
    EXPECT_EQ(shown("show:reflection,tide:22"), 0);
    EXPECT_GT(shown("show:refraction,tide:22"), 5000);
}

TEST(Lagoon, LookingDownShowsMoreOfTheBottomThanAGrazingView) {
    const auto share_seen = [](double tilt) {
        const auto weight = [tilt](std::string_view show) {
            const auto [plain, marked] =
                calm_lagoon(concat("tide:22,tilt:", tilt, ",show:", show), 14, 8);
            return difference(plain, marked).weight;
        };
        return weight("scene") / weight("refraction");
    };
    for (const double tilt : {8, 45}) {
        const Pinhole camera = lagoon_camera(tilt);
        const double steepness = std::sin(std::atan2(camera.eye_y + 3.5, camera.eye_z - 25));
        EXPECT_NEAR(share_seen(tilt), steepness, 0.15 * steepness) << tilt;
    }
}

/// Both UV lamps, as the start of a link.
class UvLamp : public testing::TestWithParam<const char*> {
protected:
    /// How much the hidden layer adds to a black picture, which is also what `opened` names.
    static double glow(std::string_view params) {
        const std::string link = concat("size=160x90&", GetParam(), ',', params);
        const Image source({160, 90}, rgb(0x000000));
        return difference(render(link, source), render(link + ",highlight:0", source)).weight;
    }
};

INSTANTIATE_TEST_SUITE_P(SceneAndEffect, UvLamp, testing::Values("scene=vault", "fx=uv-reveal"));

TEST_P(UvLamp, AMatchingPointOrSpotLampRevealsTheHiddenLayer) {
    EXPECT_GT(glow("light:point"), 5000);
    EXPECT_GT(glow("light:spot"), 5000);
    EXPECT_GT(glow("lamp:00ff40,key:008020"), 5000);
}

TEST_P(UvLamp, ADirectionalLightRevealsNothing) { EXPECT_EQ(glow("light:directional"), 0); }

TEST_P(UvLamp, AWrongColourRevealsNothing) {
    for (const char* params :
         {"lamp:ffffff", "lamp:ff0000", "key:00ff00", "key:000000", "lamp:000000,key:000000"}) {
        EXPECT_EQ(glow(params), 0) << params;
    }
}

TEST_P(UvLamp, TheThresholdSaysHowFarTheColourMayStray) {
    // 1 − cos(atan(0xb0 / 255) − atan(0x7f / 255)) is 0.01006.
    EXPECT_EQ(glow("lamp:b000ff,threshold:0.01"), 0);
    EXPECT_GT(glow("lamp:b000ff,threshold:0.0102"), 5000);
    EXPECT_GT(glow("lamp:13579b,key:13579b,threshold:0"), 5000);
    EXPECT_EQ(glow("lamp:8000ff,threshold:0"), 0);
}

TEST(Vault, ABlackMaskHidesEveryMark) {
    const auto glow = [](const Image& mask) {
        return difference(render("scene=vault,mask:opened&size=160x90", mask),
                          render("scene=vault,highlight:0&size=160x90"))
            .weight;
    };
    EXPECT_GT(glow(white), 5000);
    EXPECT_EQ(glow(black), 0);
}

TEST(Vault, AShadowHidesTheMarks) {
    const Pinhole camera{9, 16.4, std::atan2(6.9, 17.4), 31 * degree};
    const auto glow_at = [&](std::string_view lamp, double x, double y) {
        const std::string link = concat("scene=vault,hidden:opened,", lamp);
        const Point pixel = camera.project(x, y, -4);
        return levels_apart(render(link, white).at(pixel.x, pixel.y),
                            render(link, black).at(pixel.x, pixel.y));
    };
    // From the lamp at (0, 2.6, 0.26), the hourglass's sand at (-3, 2.35, -1.7) lies before this.
    EXPECT_EQ(glow_at("x:0.5,y:0.5", -6.5, 2.06), 0);
    // A spot that is as far from the lamp glows, and so does the same one under another lamp.
    EXPECT_GT(glow_at("x:0.5,y:0.5", -4.5, 6.5), 40);
    EXPECT_GT(glow_at("x:0.27,y:0.42", -6.5, 2.06), 40);
}

/// A look whose effect reads the user's own picture for one parameter.
Image render_with(std::string_view link, std::string_view param, const Image& own,
                  const Image& source) {
    const std::string name = "asset-0123456789abcdef";
    Look look = look_of(link);
    look.effects[0][param] = Track{{name}};
    Job job(test_renderer());
    return ok(render_image(job, look, {make_picture(source), {{name, make_picture(own)}}},
                           look.time.value_or(0)));
}

TEST(UvReveal, FollowsTheFormulaUnderTheLamp) {
    // base 0.2, lit (0.2, 0, 0.4), hidden 0.6, glow 0.56 · (sin(π/2) + 1.5) = 1.4:
    // 0.2 · 0.35 + (0.2 + 0.6 · 1.4) · lit = (0.278, 0.07, 0.486).
    const Image image =
        render_with("fx=uv-reveal,lamp:330066,mask:none,flame:none&time=1", "hidden",
                    Image({1, 1}, rgb(0x999999)), Image({21, 21}, {51, 51, 51, 99}));
    EXPECT_EQ(image.at(10, 10), (Color{71, 18, 124, 99}));
    EXPECT_EQ(image.at(10, 1), (Color{18, 18, 18, 99}));
}

TEST(UvReveal, ABlackMaskOrFlameHidesTheLayer) {
    const Image source = random_image({40, 30}, 1);
    for (const char* param : {"mask", "flame", "hidden"}) {
        EXPECT_TRUE(images_match(render_with("fx=uv-reveal", param, black, source),
                                 render("fx=uv-reveal,highlight:0", source)))
            << param;
    }
}

TEST(UvReveal, EachPictureHasItsOwnTilingAndOffsetAndTheFlameScrolls) {
    const Image stripe = image_of({4, 1}, {rgb(0xffffff), rgb(0), rgb(0), rgb(0)});
    const auto lit_columns = [&](std::string_view param, std::string_view more) {
        const std::string others =
            param == "hidden"
                ? "mask:none,flame:none"
                : concat("hidden:opened,", param == "mask" ? "flame" : "mask", ":none");
        const std::string link = concat("fx=uv-reveal,light:spot,radius:2,ambient:0,", others, ',',
                                        param, "-tiling:2,", more);
        const Image image = render_with(link, param, stripe, Image({8, 8}, rgb(0x404040)));
        std::string columns;
        for (const Color pixel : image.row(4)) columns += pixel.b > 0x48 ? '#' : '.';
        return columns;
    };
    EXPECT_EQ(lit_columns("hidden", "hidden-offset-x:0"), "#...#...");
    EXPECT_EQ(lit_columns("mask", "mask-offset-x:0.25"), "...#...#");
    EXPECT_EQ(lit_columns("flame", "flame-offset-x:0.25,speed:0.5&time=0.5"), "..#...#.");
}

TEST(Water, LeavesWhatStandsAboveAndMirrorsItBelow) {
    Image source({100, 100}, rgb(0x000000));
    source.at(20, 55) = rgb(0xffffff);
    const std::string link = "fx=water,wave:0,ripple:0";
    const Image flooded = render(link, source);
    const Image plain = render(link, Image({100, 100}, rgb(0x000000)));
    EXPECT_EQ(difference(flooded, source, 0, 65).weight, 0);
    EXPECT_TRUE(lies_at(difference(flooded, plain, 65).center, {20.5, 2 * 65 - 55.5}, 0));
}

TEST(Water, ShowsMoreOfTheBottomTheFurtherDownYouLook) {
    Image source({60, 100}, rgb(0x000000));
    std::ranges::fill(source.pixels().subspan(60 * 50), rgb(0xffffff));
    const Image flooded = render("fx=water,level:0.5,murk:0,sun:2", source);
    for (int y = 51; y < 100; ++y) EXPECT_GT(flooded.at(30, y).g, flooded.at(30, y - 1).g) << y;
}

TEST(Water, NeverShowsTheColourUnderClearPixels) {
    Image source = random_image({40, 40}, 2, true);
    const Image flooded = render("fx=water,level:0.4", source);
    for (Color& pixel : source.pixels()) pixel = pixel.a == 0 ? Color{255, 0, 255, 0} : pixel;
    EXPECT_EQ(difference(render("fx=water,level:0.4", source), flooded, 16).weight, 0);
}

}  // namespace
}  // namespace afterglow
