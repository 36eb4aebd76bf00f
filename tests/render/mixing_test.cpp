// Opacity, blend modes and regions.

#include <cmath>
#include <numbers>

#include "effect/asset_name.hpp"
#include "effect/grid.hpp"
#include "image/png.hpp"
#include "image/resample.hpp"
#include "support/programs.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

/// An effect that paints everything in one colour.
std::string flood(std::string_view color) {
    return concat("fx=gradient-map,gradient:duotone,shadows:", color, ",highlights:", color);
}

/// The region as greys, from black outside to white inside.
Image mask_of(std::string_view region, Size size = {100, 60}) {
    return render(concat(flood("ffffff"), ",region:", region), Image(size, rgb(0)));
}

int count_inside(const Image& mask) {
    return static_cast<int>(std::ranges::count(mask.pixels(), rgb(0xffffff)));
}

/// From the W3C's "Compositing and Blending Level 1".
double separable(std::string_view mode, double b, double s) {
    if (mode == "multiply") return b * s;
    if (mode == "screen") return 1 - (1 - b) * (1 - s);
    if (mode == "overlay") return b <= 0.5 ? s * 2 * b : separable("screen", s, 2 * b - 1);
    if (mode == "add") return std::min(b + s, 1.0);
    if (mode == "difference") return std::abs(b - s);
    if (mode != "soft-light") return s;
    if (s <= 0.5) return b - (1 - 2 * s) * b * (1 - b);
    return b + (2 * s - 1) * ((b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b)) - b);
}

TEST(Mixing, FollowsTheUsualArithmeticWithinOneLevel) {
    const Image under = random_image({32, 32}, 1);
    for (const char* effect : {"fx=adjust,hue:120,gamma:2", "fx=blur,radius:1,unit:cells"}) {
        const Image over = render(effect, under);
        for (const char* mode :
             {"normal", "multiply", "screen", "overlay", "soft-light", "add", "difference"}) {
            Image expected = under;
            for (size_t i = 0; i < expected.pixels().size(); ++i) {
                for (uint8_t Color::* channel : {&Color::r, &Color::g, &Color::b}) {
                    const double b = under.pixels()[i].*channel / 255.0;
                    const double s = over.pixels()[i].*channel / 255.0;
                    expected.pixels()[i].*channel =
                        to_byte(std::lerp(b, separable(mode, b, s), 0.7));
                }
            }
            EXPECT_TRUE(images_match(render(concat(effect, ",opacity:0.7,blend:", mode), under),
                                     expected, 1))
                << effect << ' ' << mode;
        }
    }
}

TEST(Mixing, TakesColourFromOneAndBrightnessFromTheOther) {
    // Red's luminosity is 0.3. Raised to grey's 0.502 it is (1.202, 0.202, 0.202), and is then
    // drawn towards that grey until red is 1.
    EXPECT_EQ(render(flood("ff0000") + ",blend:color", rgb(0x808080)), rgb(0xff4a4a));
    EXPECT_EQ(render(flood("808080") + ",blend:Luminosity", rgb(0xff0000)), rgb(0xff4a4a));
    EXPECT_EQ(look_of("fx=grain,blend:Soft light&fx=grain,blend:colour"),
              look_of("fx=grain,blend:soft-light&fx=grain,blend:color"));
}

TEST(Mixing, GivesTheInputAtNoOpacityForEveryEffectThatKeepsItsFrame) {
    const Image source = random_image({24, 18}, 2, true);
    for (const SharedDefinition& effect : builtin_catalogue().effects) {
        if (effect->grid && effect->grid->reframes) continue;
        Layer layer = example_layer(effect);
        layer["opacity"] = {{0.0}};
        EXPECT_EQ(blacken_clear(render({.effects = {layer}}, source)), blacken_clear(source))
            << effect->id;
    }
}

TEST(Mixing, MixesANewFrameWithTheInputInThatFrame) {
    const Image source = random_image({24, 18}, 2);
    EXPECT_EQ(render("fx=resize,width:8,opacity:0", source),
              render("fx=resize,width:8,sample:nearest", source));
    EXPECT_EQ(render("fx=crop,x:5,y:2,width:9,blend:difference", source), Image({9, 16}, rgb(0)));
}

TEST(Mixing, WeighsColourByAlpha) {
    const Image keyed =
        render("fx=color-key,color:ff00ff,opacity:0.25", Image({1, 1}, rgb(0xff00ff)));
    EXPECT_EQ(keyed.at(0, 0), (Color{255, 0, 255, 191}));
}

TEST(Mixing, YieldsToAnEffectsOwnParameter) {
    Image sprite({4, 4}, Color{0, 0, 0, 0});
    sprite.at(0, 0) = rgb(0xffffff);
    EXPECT_EQ(render("fx=shadow,opacity:0.25,blend:multiply", sprite).at(2, 2),
              (Color{0, 0, 0, 64}));
}

TEST(Mixing, CostsNothingAtItsDefaultsAndFusesForPointEffects) {
    const auto plan_of = [](std::string_view link) {
        return ok(make_plan(look_of(link), {9, 9}, 0));
    };
    EXPECT_EQ(plan_of("fx=grayscale,opacity:1,region-x:0.2").passes.at(0).steps.size(), 1);
    EXPECT_EQ(plan_of("fx=adjust&fx=grayscale,region:box&fx=grain,opacity:0.5").passes.size(), 1);
    EXPECT_EQ(plan_of("fx=blur,opacity:0.5&fx=grain").passes.size(),
              plan_of("fx=blur&fx=grain").passes.size());
}

TEST(Region, IsCentredAndHasItsShapesArea) {
    const Image ellipse = mask_of("ellipse");
    EXPECT_NEAR(count_inside(ellipse), std::numbers::pi * 30 * 18, 12);
    Image turned = ellipse;
    std::ranges::reverse(turned.pixels());
    EXPECT_EQ(turned, ellipse);
    EXPECT_EQ(count_inside(mask_of("ellipse,region-invert:1")), 6000 - count_inside(ellipse));

    const Image box = mask_of("box,region-x:0.2,region-width:0.2,region-height:0.5");
    EXPECT_EQ(count_inside(box), 20 * 30);
    EXPECT_EQ(box.at(10, 15), rgb(0xffffff));
    EXPECT_EQ(mask_of("box,region-width:0.4,region-height:0.5,region-angle:90"),
              mask_of("box,region-width:0.3,region-height:0.6667"));
}

TEST(Region, FeathersAboutItsEdgeAndCanDitherThat) {
    const Image soft = mask_of("box,region-feather:0.5");
    EXPECT_EQ(soft.at(10, 30), rgb(0));
    EXPECT_NEAR(soft.at(19, 30).r + soft.at(20, 30).r, 255, 2);
    EXPECT_EQ(soft.at(30, 30), rgb(0xffffff));
    const Image dithered = mask_of("gradient,region-dither:1", {64, 64});
    EXPECT_EQ(count_inside(dithered) + std::ranges::count(dithered.pixels(), rgb(0)), 64 * 64);
    EXPECT_NEAR(count_inside(dithered), 32 * 64, 32);
}

TEST(Region, AsAGradientRisesEvenlyAndWithKeyframesIsAWipe) {
    const Image ramp = mask_of("gradient");
    for (int x = 0; x < 100; ++x) EXPECT_NEAR(ramp.at(x, 7).r, 2.55 * (x + 0.5), 1);
    for (const int second : {0, 1, 4}) {
        EXPECT_EQ(
            count_inside(mask_of(concat("gradient,region-length:0,region-x:1~0&time=", second))),
            second * 1500);
    }
}

TEST(Region, GoesByBrightnessOrByColourInLightAndShade) {
    const Image greys = image_of({3, 1}, {rgb(0x101010), rgb(0x909090), rgb(0xffffff)});
    EXPECT_EQ(render(flood("ff0000") + ",region:brightness", greys),
              image_of({3, 1}, {rgb(0x101010), rgb(0xff0000), rgb(0xff0000)}));

    const std::string splash = "fx=grayscale,region:color,region-color:d02828,region-invert:1";
    for (const uint32_t red : {0xd02828, 0x801818, 0xf04040})
        EXPECT_EQ(render(splash, rgb(red)), rgb(red));
    for (const uint32_t other : {0x28d028, 0x2828d0, 0xe0b090, 0xe0a020})
        EXPECT_EQ(render(splash, rgb(other)), render("fx=grayscale", rgb(other)));
}

TEST(Region, IsAPictureStretchedOverTheGrid) {
    const Image mask = image_of({2, 2}, {rgb(0xffffff), rgb(0), rgb(0x808080), {255, 255, 255, 0}});
    const std::string named = "picture,region-picture:" + inline_asset_name(encode_png(mask));
    EXPECT_EQ(mask_of(named),
              resample_nearest(image_of({2, 2}, {rgb(0xffffff), rgb(0), rgb(0x808080), rgb(0)}),
                               {100, 60}));
    EXPECT_NEAR(mask_of(named + ",region-feather:1").at(50, 10).r, 120, 30);
}

TEST(Region, PixelatesAFaceAndLeavesTheRestSharp) {
    const Image source = random_image({40, 40}, 3);
    const Image face = render("fx=pixelate,size:4,sample:average,region:ellipse", source);
    EXPECT_EQ(face.at(21, 22), render("fx=pixelate,size:4,sample:average", source).at(21, 22));
    EXPECT_TRUE(std::ranges::equal(face.row(3), source.row(3)));
}

}  // namespace
}  // namespace afterglow
