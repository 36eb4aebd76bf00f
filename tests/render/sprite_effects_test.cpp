// Dissolve, shadow, glint, dye and cycle, and the gallery's looks for sprites.

#include <algorithm>
#include <set>

#include "effect/pictures/sprite.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

constexpr Color no_pixel{0, 0, 0, 0};

/// One row of opaque pixels.
Image opaque_row(std::initializer_list<uint32_t> colors) {
    Image row({static_cast<int>(colors.size()), 1});
    std::ranges::transform(colors, row.pixels().begin(), rgb);
    return row;
}

double share_in(const Image& image, Color color) {
    return double(std::ranges::count(image.pixels(), color)) / double(image.pixels().size());
}

TEST(Dissolve, LeavesEverythingAtZeroAndNothingAtOne) {
    const Image source = random_image({70, 50}, 1, true);
    for (const char* pattern : {"noise", "noise,size:0", "noise,edge:1", "dither", "fade"}) {
        SCOPED_TRACE(pattern);
        const std::string effect = concat("fx=dissolve,pattern:", pattern);
        EXPECT_EQ(render(effect + ",amount:0", source), source);
        EXPECT_TRUE(alphas_match(render(effect + ",amount:1", source), Image(source.size())));
    }
}

TEST(Dissolve, DithersInBayersOrder) {
    constexpr std::array bayer = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    const Image source({8, 8}, rgb(0x336699));
    for (int gone = 0; gone <= 16; ++gone) {
        Image expected = source;
        for (int i = 0; i < 64; ++i) {
            if (bayer.at(i / 8 % 4 * 4 + i % 4) < gone) expected.pixels()[i] = no_pixel;
        }
        EXPECT_EQ(render(concat("fx=dissolve,pattern:dither,amount:", gone / 16.0), source),
                  expected);
    }
}

TEST(Dissolve, FadesAlphaAndLeavesColour) {
    EXPECT_EQ(render("fx=dissolve,pattern:fade,amount:0.2",
                     image_of({2, 1}, {{10, 20, 30, 255}, {40, 50, 60, 100}})),
              image_of({2, 1}, {{10, 20, 30, 204}, {40, 50, 60, 80}}));
}

TEST(Dissolve, BurnsAboutItsAmountAndNeverBringsACellBack) {
    const Image source({200, 200}, rgb(0x336699));
    for (const int size : {0, 1, 4}) {
        Image before = source;
        for (const double amount : {0.2, 0.4, 0.6, 0.8}) {
            const Image after =
                render(concat("fx=dissolve,edge:0,size:", size, ",amount:", amount), source);
            EXPECT_NEAR(share_in(after, no_pixel), amount, 0.06) << "size " << size;
            EXPECT_TRUE(std::ranges::equal(after.pixels(), before.pixels(), std::less_equal(),
                                           &Color::a, &Color::a));
            before = after;
        }
    }
}

TEST(Dissolve, GlowsWhereItIsAboutToBurn) {
    // With an edge of 0.2, the amount 0.5 has burnt to 0.4, is hot to 0.5 and glows to 0.6.
    const Image source({64, 64}, rgb(0x336699));
    Image expected = source;
    for (const auto& [amount, color] :
         {std::pair{0.6, rgb(0xc83200)}, {0.5, rgb(0xff7933)}, {0.4, no_pixel}}) {
        const Image burnt = render(concat("fx=dissolve,edge:0,amount:", amount), source);
        for (size_t i = 0; i < burnt.pixels().size(); ++i) {
            if (burnt.pixels()[i] == no_pixel) expected.pixels()[i] = color;
        }
    }
    EXPECT_GT(share_in(expected, rgb(0xc83200)), 0.03);
    EXPECT_EQ(render("fx=dissolve,color:c83200", source), expected);
    EXPECT_NE(render("fx=dissolve,color:c83200&seed=1", source), expected);
}

TEST(Shadow, FallsAtItsOffsetAndNotFromBeyondTheEdge) {
    Image source({5, 4});
    source.at(0, 0) = source.at(2, 1) = source.at(4, 3) = rgb(0xffffff);
    const Color shade{0x10, 0x20, 0x30, 102};
    const auto cast = [&](std::string_view offset) {
        const Image result = render(concat("fx=shadow,color:102030,opacity:0.4,", offset), source);
        EXPECT_EQ(map_of(result, rgb(0xffffff)), map_of(source, rgb(0xffffff)));
        return map_of(result, shade);
    };
    EXPECT_EQ(cast("x:1,y:2"), "..... ..... .#... ...#.");
    EXPECT_EQ(cast("x:-2,y:-1"), "..... ..... ..#.. .....");
}

TEST(Shadow, LiesUnderPartlyClearPixelsAndIsAsThinAsWhatCastsIt) {
    // 0.2 of red over 0.5 of blue covers 0.6: a third of it red and two thirds blue.
    EXPECT_EQ(render("fx=shadow,x:1,y:0,color:0000ff",
                     image_of({3, 1}, {rgb(0xffffff), {255, 0, 0, 51}, no_pixel})),
              image_of({3, 1}, {rgb(0xffffff), {85, 0, 170, 153}, {0, 0, 255, 26}}));
}

TEST(Glint, IsABroadBarAndAThinOneThatCrossAndThenRest) {
    // The streak is 10 cells wide, so its front has 30 to go, in the first 3 seconds of 4.
    const auto lit = [](std::string_view rest, Size size = {20, 1}) {
        return map_of(render(concat("fx=glint,strength:1,width:50,rest:0.25,", rest),
                             Image(size, rgb(0x808080))),
                      rgb(0xffffff));
    };
    EXPECT_EQ(lit("angle:0&time=0"), "....................");
    EXPECT_EQ(lit("angle:0&time=0.5"), "#####...............");
    EXPECT_EQ(lit("angle:0&time=1.5"), ".....##..######.....");
    EXPECT_EQ(lit("angle:0&time=3.5"), "....................");
    EXPECT_EQ(lit("angle:180&time=1.5"), ".....######..##.....");
    EXPECT_EQ(lit("angle:0,sweeps:2&time=2.75"), ".....##..######.....");
    EXPECT_EQ(lit("angle:0,sweeps:0,place:0.5&time=3"), ".....##..######.....");
    EXPECT_EQ(lit("angle:90&time=0.5", {2, 4}), "## .. .. ..");
}

TEST(Glint, SparesABlackOutlineAndKeepsAlpha) {
    const Image source = image_of({1, 3}, {rgb(0), {100, 100, 100, 77}, no_pixel});
    EXPECT_EQ(render("fx=glint,angle:0,width:100,place:0.4,strength:0.5,color:c8dc64", source),
              image_of({1, 3}, {rgb(0), {150, 160, 100, 77}, no_pixel}));
}

TEST(Dye, TurnsItsColourIntoTheNewOneAndKeepsTheShading) {
    // Half way to black, the colour itself, and a fifth of the way to white.
    EXPECT_EQ(render("fx=dye,from:32c850,to:c81e64", opaque_row({0x196428, 0x32c850, 0x5bd373})),
              opaque_row({0x640f32, 0xc81e64, 0xd34b83}));
}

TEST(Dye, LeavesGreysAndHuesOutsideItsRangeWhichWrapsRoundRed) {
    const auto dyes = [](uint32_t color) {
        return render("fx=dye,from:f00000,range:30,to:0000ff", rgb(color)) != rgb(color);
    };
    EXPECT_TRUE(dyes(0xf07800));   // 30 degrees
    EXPECT_TRUE(dyes(0xf00078));   // 330
    EXPECT_FALSE(dyes(0xf08c00));  // 35
    EXPECT_FALSE(dyes(0xf0008c));  // 325
    for (const uint32_t other : {0x00f000, 0x00f0f0, 0x000000, 0x848080, 0xffffff}) {
        EXPECT_FALSE(dyes(other)) << other;
    }
}

TEST(Dye, FlatPaintsTheWholeShapeAndKeepsAlpha) {
    const Image source = image_of({3, 1}, {rgb(0), {100, 0, 200, 77}, no_pixel});
    EXPECT_EQ(render("fx=dye,mode:flat,to:c8641e", source),
              image_of({3, 1}, {rgb(0xc8641e), {200, 100, 30, 77}, no_pixel}));
    EXPECT_EQ(render("fx=dye,mode:flat,to:c8641e,amount:0.5", source),
              image_of({3, 1}, {rgb(0x64320f), {150, 50, 115, 77}, no_pixel}));
}

TEST(Cycle, MovesEachListedColourOnAtEachStepAndNoOther) {
    const Image source = opaque_row({0x110000, 0x002200, 0x000033, 0x110001});
    const Image once = opaque_row({0x002200, 0x000033, 0x110000, 0x110001});
    const Image twice = opaque_row({0x000033, 0x110000, 0x002200, 0x110001});
    const auto cycled = [&](std::string_view rest) {
        return render(concat("loop=3&fx=cycle,colors:110000-002200-000033,", rest), source);
    };
    EXPECT_EQ(cycled("turns:1&time=0.98"), source);
    EXPECT_EQ(cycled("turns:1&time=1"), once);
    EXPECT_EQ(cycled("turns:1&time=2"), twice);
    EXPECT_EQ(cycled("turns:1&time=3"), source);
    EXPECT_EQ(cycled("turns:2&time=2"), once);
    EXPECT_EQ(cycled("turns:-1&time=0.98"), source);
    EXPECT_EQ(cycled("turns:-1&time=1"), twice);
    EXPECT_EQ(cycled("turns:0,shift:4&time=2"), once);
    EXPECT_EQ(cycled("shift:1,tolerance:1"), opaque_row({0x002200, 0x000033, 0x110000, 0x002200}));
}

TEST(Cycle, SwellsAndSinksThroughARampListedUpAndDown) {
    const auto at = [](int step) {
        return render(concat("fx=cycle,colors:100000-200000-300000-200000,turns:1&time=", step),
                      opaque_row({0x100000, 0x200000, 0x300000}));
    };
    EXPECT_EQ(at(1), opaque_row({0x200000, 0x300000, 0x200000}));
    EXPECT_EQ(at(2), opaque_row({0x300000, 0x200000, 0x100000}));
}

TEST(Cycle, KeepsAlphaAndDoesNothingWithoutColours) {
    const Image source = image_of({2, 1}, {{0, 0, 0, 77}, no_pixel});
    EXPECT_EQ(render("fx=cycle,colors:000000-ffffff,shift:1", source),
              image_of({2, 1}, {{255, 255, 255, 77}, no_pixel}));
    EXPECT_EQ(render("fx=cycle,shift:1,tolerance:255", opaque_row({0x336699})),
              opaque_row({0x336699}));
}

TEST(SpritePicture, IsSolidWithTwoClearPixelsOnEverySide) {
    const Image sprite = sprite_picture();
    ASSERT_EQ(sprite.size(), (Size{32, 32}));
    for (int y = 0; y < 32; ++y) {
        for (int x = 0; x < 32; ++x) {
            const bool inside = std::min(x, y) >= 2 && std::max(x, y) < 30;
            EXPECT_TRUE(sprite.at(x, y) == no_pixel || (inside && sprite.at(x, y).a == 255));
        }
    }
    EXPECT_LT(share_in(sprite, no_pixel), 0.6);
}

Image sprite_look_at(std::string_view id, double share_of_loop) {
    const auto& looks = builtin_catalogue().looks;
    Look look =
        look_of(looks.at(std::ranges::find(looks, id, &NamedLook::id) - looks.begin()).link);
    look.time = share_of_loop * look.loop_length();
    return render(look, sprite_picture());
}

TEST(SpriteLooks, ChangeTheSpriteKeepItsShapeAndEndAsTheyBegan) {
    const Image sprite = sprite_picture();
    const std::set<std::string> reshaping = {"dissolve", "selection-outline", "drop-shadow",
                                             "ghost"};
    int count = 0;
    for (const NamedLook& look : builtin_catalogue().looks) {
        if (look.category != "Sprites") continue;
        SCOPED_TRACE(look.id);
        const Image early = sprite_look_at(look.id, 0.22);
        EXPECT_NE(early, sprite);
        EXPECT_EQ(alphas_match(early, sprite), !reshaping.contains(look.id));
        EXPECT_EQ(sprite_look_at(look.id, 1), sprite_look_at(look.id, 0));
        ++count;
    }
    EXPECT_GE(count, 10);
}

TEST(SpriteLooks, TouchOnlyTheRampThatTheyAreFor) {
    const Image sprite = sprite_picture();
    const auto changed_by = [&](std::string_view id) {
        const Image result = sprite_look_at(id, 0.22);
        std::set<std::string> colors;
        for (size_t i = 0; i < sprite.pixels().size(); ++i) {
            const Color own = sprite.pixels()[i];
            if (result.pixels()[i] != own) colors.insert(format_color(own));
        }
        return join(colors, " ");
    };
    EXPECT_EQ(changed_by("team-colors"), "1c5c3c 38943c 86cc48");
    EXPECT_EQ(changed_by("water-cycling"), "2458b0 3084d4 54b8ec b4ecfc");
    EXPECT_EQ(changed_by("fire-cycling"), "ec5424 ff9028 ffcc44 fff4bc");
}

}  // namespace
}  // namespace afterglow
