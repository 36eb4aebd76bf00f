// The effects that draw from a palette: palette, hardware-fade and attribute-clash.
#include <cmath>
#include <random>
#include <set>

#include "console/fade.hpp"
#include "image/colors.hpp"
#include "image/rect.hpp"
#include "palette/builtin.hpp"
#include "palette/color_space.hpp"
#include "palette/files/palette_file.hpp"
#include "plan/plan.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

using testing::IsSubsetOf;

const std::vector<std::string>& dithers_of(std::string_view effect) {
    const Definition& definition = *builtin_catalogue().find_effect(effect);
    return definition.params[*definition.find_param("dither")].choices;
}

Palette colors_of(const Image& image) { return list_colors(image).value(); }

Palette builtin(std::string_view id) { return ok(parse_palette(id)); }

Image attribute_block(const Image& image, int left, int top) {
    return cut_rect(
        image, {left, top, {std::min(8, image.width() - left), std::min(8, image.height() - top)}});
}

Color mean_of(const Image& image) {
    std::array<double, 3> sum{};
    for (const Color c : image.pixels()) sum = {sum[0] + c.r, sum[1] + c.g, sum[2] + c.b};
    const double full = 255.0 * static_cast<double>(image.size().area());
    return {to_byte(sum[0] / full), to_byte(sum[1] / full), to_byte(sum[2] / full)};
}

int levels_apart(Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

TEST(PaletteEffect, EveryDitherKeepsAlphaAndLeavesNoOtherColour) {
    const Image source = random_image({37, 23}, 1, true);
    for (const std::string& dither : dithers_of("palette")) {
        for (const char* rest :
             {"", ",strength:0.4,light:linear", ",match:brightness,cycle:1&time=1"}) {
            SCOPED_TRACE(dither + rest);
            const Image result = render("fx=palette,dither:" + dither + rest, source);
            EXPECT_THAT(colors_of(result), IsSubsetOf(builtin("pico8")));
            EXPECT_TRUE(alphas_match(result, source));
        }
    }
}

TEST(PaletteEffect, APaletteOfOneColourGivesOnlyThat) {
    for (const std::string dither : {"none", "bayer4", "sierra"}) {
        EXPECT_EQ(render("fx=palette,colors:123456,dither:" + dither, random_image({5, 5}, 1)),
                  Image({5, 5}, rgb(0x123456)));
    }
}

TEST(PaletteEffect, ArtInThePaletteIsLeftAloneByEveryDither) {
    const Image art = render("fx=palette", random_image({32, 32}, 2));
    for (const std::string& dither : dithers_of("palette")) {
        EXPECT_EQ(render("fx=palette,dither:" + dither, art), art) << dither;
    }
}

TEST(PaletteEffect, NeighboursOneLevelApartStayApart) {
    Palette close;
    for (int i = 0; i < 256; ++i)
        close.push_back(rgb(0xf87e00 + (i / 32 << 16 | i / 8 % 4 << 8 | i % 8)));
    const Image strip = palette_strip(close);
    EXPECT_EQ(render("fx=palette,colors:" + format_palette(close), strip), strip);
    EXPECT_EQ(render("fx=palette,colors:auto,count:256", strip), strip);
}

TEST(PaletteEffect, TheNearestColourIsJudgedInOklab) {
    // Oklab's lightness is ½ at 636363, well below the stored middle.
    EXPECT_EQ(render("fx=palette,colors:1bit", rgb(0x606060)), rgb(0x000000));
    EXPECT_EQ(render("fx=palette,colors:1bit", rgb(0x686868)), rgb(0xffffff));

    const Image source = random_image({48, 48}, 3);
    const Palette palette = builtin("db32");
    Image expected = source;
    for (Color& pixel : expected.pixels()) {
        const Opponent wanted = to_oklab(pixel);
        pixel = std::ranges::min(palette, {},
                                 [&](Color c) { return distance_squared(to_oklab(c), wanted); });
    }
    EXPECT_TRUE(images_match(render("fx=palette,colors:db32", source), expected, 0, 0.96));
}

TEST(PaletteEffect, MidGreyIsHalfWhiteInSrgbAndAFifthInLinearLight) {
    const Image grey({64, 64}, rgb(0x808080));
    for (const std::string dither : {"bayer8", "blue-noise", "clustered-dot", "floyd-steinberg"}) {
        const std::string link = "fx=palette,colors:1bit,dither:" + dither;
        EXPECT_NEAR(mean_of(render(link, grey)).g / 255.0, 0.5, 0.006) << dither;
        EXPECT_NEAR(mean_of(render(link + ",light:linear", grey)).g / 255.0, 0.216, 0.006)
            << dither;
    }
}

TEST(PaletteEffect, Bayer4LightsItsCellsInTheUsualOrder) {
    const std::array ranks = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    for (int lit = 1; lit < 16; ++lit) {
        const Image result =
            render("fx=palette,colors:1bit,dither:bayer4", Image({4, 4}, rgb(0x101010 * lit)));
        for (int i = 0; i < 16; ++i) EXPECT_EQ(result.pixels()[i].g == 255, ranks[i] < lit);
    }
}

TEST(PaletteEffect, FlatTonesInsideTheGamutKeepTheirMeanUnderBayer8) {
    constexpr int tones = 400;
    for (const std::string id :
         {"pico8", "nes", "zx", "c64", "cga", "ega", "db16", "db32", "web"}) {
        // A mean of palette colours is inside the gamut by definition.
        const Palette palette = builtin(id);
        std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed): the same tones each run
        Image source({8, 8 * tones});
        for (int tone = 0; tone < tones; ++tone) {
            Image parts({3 + tone % 5, 1});
            for (Color& part : parts.pixels()) part = palette[random() % palette.size()];
            std::ranges::fill(source.pixels().subspan(64 * tone, 64), mean_of(parts));
        }
        const Image result = render("fx=palette,dither:bayer8,colors:" + id, source);
        for (int y = 0; y < source.height(); y += 8) {
            EXPECT_LE(levels_apart(mean_of(attribute_block(result, 0, y)), source.at(0, y)), 6)
                << id << ' ' << source.at(0, y);
        }
    }
}

TEST(PaletteEffect, FoliageStaysGreenUnderEveryDither) {
    for (const std::string& dither : dithers_of("palette")) {
        if (dither == "none") continue;
        const Color mean =
            mean_of(render("fx=palette,dither:" + dither, Image({64, 64}, rgb(0x4a7832))));
        EXPECT_GT(mean.g, std::max(mean.r, mean.b) + 10) << dither;
    }
}

TEST(PaletteEffect, ARampMixesOnlyNeighbouringShades) {
    const Palette shades = builtin("gameboy");
    const Image result =
        render("fx=palette,colors:gameboy,dither:bayer8", Image({8, 8}, rgb(0x808080)));
    EXPECT_THAT(colors_of(result), testing::UnorderedElementsAre(shades[1], shades[2]));
}

TEST(PaletteEffect, MatchingByBrightnessSpreadsThePaletteFromBlackToWhite) {
    const Image greys = image_of({4, 1}, {rgb(0xffffff), rgb(0xaaaaaa), rgb(0x555555), rgb(0)});
    for (const std::string dither : {"none", "bayer2", "burkes"}) {
        EXPECT_EQ(render("fx=palette,colors:gameboy-dmg,match:brightness,dither:" + dither, greys),
                  palette_strip(builtin("gameboy-dmg")));
    }
}

TEST(PaletteEffect, AWeakerDitherFlattensTonesNearAPaletteColour) {
    const Image dark({8, 8}, rgb(0x303030));
    EXPECT_EQ(count_colors(render("fx=palette,colors:1bit,dither:bayer8", dark)), 2);
    EXPECT_EQ(render("fx=palette,colors:1bit,dither:bayer8,strength:0.5", dark),
              Image({8, 8}, rgb(0)));
}

TEST(PaletteEffect, CyclingRotatesItsRangeOnceALoop) {
    const Palette p = builtin("pico8");
    const Image strip = palette_strip(std::span(p).first(6));
    for (const std::string dither : {"none", "floyd-steinberg"}) {
        const std::string link = "fx=palette,cycle:1,cycle-first:1,cycle-last:4,dither:" + dither;
        EXPECT_EQ(render(link + "&time=0.9", strip), strip);
        EXPECT_EQ(render(link + "&time=1", strip),
                  image_of({6, 1}, {p[0], p[2], p[3], p[4], p[1], p[5]}));
        EXPECT_EQ(render(link + ",cycle-turns:-1&time=1", strip),
                  image_of({6, 1}, {p[0], p[4], p[1], p[2], p[3], p[5]}));
        EXPECT_EQ(render(link + "&time=4", strip), strip);
    }
    EXPECT_TRUE(moves(look_of("fx=palette,cycle:1")));
    EXPECT_FALSE(moves(look_of("fx=palette")));
}

TEST(PaletteEffect, DiffusionAloneNeedsNoGpu) {
    const Look look = look_of("fx=palette,dither:floyd-steinberg");
    EXPECT_FALSE(ok(make_plan(look, {8, 8}, 0)).needs_gpu());
}

TEST(HardwareFade, EachStepShowsItsRowOfTheTable) {
    const std::array names = {"nes", "gameboy", "megadrive", "snes", "pico8", "c64"};
    for (int machine = 0; machine < 6; ++machine) {
        for (const bool to_white : {false, true}) {
            const Image table = hardware_fade_table({FadeMachine(machine), to_white}).colors;
            Image source = palette_strip(table.row(0));
            const int steps = table.height() - 1;
            for (int step = 0; step <= steps; ++step) {
                Image expected = palette_strip(table.row(step));
                if (machine == 0) expected.at(0x20, 0) = expected.at(0x30, 0);  // both are white
                EXPECT_EQ(render(concat("fx=hardware-fade,machine:", names[machine],
                                        ",to:", to_white ? "white" : "black",
                                        ",brightness:", 1 - 1.0 * step / steps),
                                 source),
                          expected)
                    << names[machine] << " step " << step;
            }
        }
    }
}

TEST(HardwareFade, TheMegaDriveHasUnevenLevelsAndFadesThroughBlue) {
    const std::string link = "fx=hardware-fade,machine:megadrive,brightness:";
    EXPECT_EQ(render(link + "1", Color{25, 80, 231}), (Color{0, 87, 255}));
    // Half of 21 steps rounds up to 11: seven of red and four of green.
    EXPECT_EQ(render(link + "0.5", rgb(0xffffff)), (Color{0, 116, 255}));
    EXPECT_EQ(render(link + "0.5", Color{116, 116, 116}), rgb(0x000000));
    EXPECT_EQ(render(link + "0.2,direction:in", Color{116, 116, 116}), (Color{0, 52, 116}));
}

TEST(HardwareFade, TheSnesScalesFiveBitsInSixteenths) {
    const std::string link = "fx=hardware-fade,machine:snes,brightness:";
    EXPECT_EQ(render(link + "1", Color{3, 130, 253}), (Color{0, 132, 255}));
    EXPECT_EQ(render(link + "0.2", Color{0, 132, 255}), (Color{0, 33, 64}));
    EXPECT_EQ(render(link + "0", rgb(0xffffff)), rgb(0x000000));
}

TEST(HardwareFade, TheNesTakesAnEmulatorsColours) {
    const Image entries = random_image({64, 1}, 4);
    const std::string link = "fx=hardware-fade,colors:" + format_palette(entries.pixels());
    EXPECT_EQ(render(link, entries.at(0x27, 0)), entries.at(0x07, 0));
    EXPECT_EQ(render(link, entries.at(0x17, 0)), entries.at(0x0f, 0));
    EXPECT_EQ(render("fx=hardware-fade,colors:100000-f0f0ff,brightness:1", rgb(0xffffff)),
              rgb(0xf0f0ff));
}

TEST(FadeTable, ThatOfPaletteFadeIsWhatTheEffectDraws) {
    for (const bool soft : {false, true}) {
        const FadeTable table = palette_fade_table({.soft = soft}, 16);
        const Image source = palette_strip(table.colors.row(0));
        for (int step = 0; step <= 16; ++step) {
            const Image drawn =
                render(concat("fx=palette-fade,soft:", int{soft}, ",brightness:", 1 - step / 16.0),
                       source);
            EXPECT_EQ(drawn, palette_strip(table.colors.row(step))) << step;
            for (int x = 0; x < 27; ++x) {
                EXPECT_EQ(source.at(table.entries[27 * step + x], 0), drawn.at(x, 0));
            }
        }
    }
}

void expect_within_limits(const Image& block, std::string_view machine) {
    Palette inks = colors_of(block);
    EXPECT_THAT(inks, IsSubsetOf(builtin(machine == "zx" ? "zx" : "c64")));
    if (machine == "c64-multicolor") {
        std::erase(inks, builtin("c64")[6]);
        for (int i = 0; i + 1 < block.size().area() && block.width() == 8; i += 2) {
            EXPECT_EQ(block.pixels()[i], block.pixels()[i + 1]);
        }
    }
    EXPECT_LE(inks.size(), machine == "c64-multicolor" ? 3U : 2U);
    std::set<int> tops;
    for (const Color ink : inks) tops.insert(std::max({ink.r, ink.g, ink.b}));
    EXPECT_FALSE(machine == "zx" && tops.contains(0xd7) && tops.contains(0xff));
}

TEST(AttributeClash, EveryBlockKeepsItsMachinesLimits) {
    Image source = random_image({61, 43}, 5);
    for (int i = 0; Color& pixel : source.pixels()) pixel.g = i++ / 11;
    for (const std::string machine : {"zx", "c64-hires", "c64-multicolor"}) {
        for (const std::string& dither : dithers_of("attribute-clash")) {
            const std::string link =
                concat("fx=attribute-clash,backdrop:6,machine:", machine, ",dither:", dither);
            SCOPED_TRACE(link);
            const Image result = render(link, source);
            for (int i = 0; i < 8 * 6; ++i)
                expect_within_limits(attribute_block(result, i % 8 * 8, i / 8 * 8), machine);
        }
    }
}

TEST(AttributeClash, APictureWithinTheLimitsIsLeftAlone) {
    const Image source = random_image({96, 96}, 6);
    Image art = source;
    for (const std::string machine : {"zx", "c64-hires", "c64-multicolor"}) {
        const Palette palette = builtin(machine == "zx" ? "zx" : "c64");
        const bool wide = machine == "c64-multicolor";
        for (int i = 0; i < 96 * 96; ++i) {
            const Color block = source.at(i % 96 / 8, i / 96 / 8);
            const std::array<int, 4> inks = {block.r, block.g, block.b, 0};
            const int ink = inks[source.pixels()[wide ? i & ~1 : i].g % (wide ? 4 : 2)];
            art.pixels()[i] = palette[machine == "zx" ? 1 + ink % 7 + block.b % 2 * 7 : ink % 16];
        }
        EXPECT_TRUE(images_match(render("fx=attribute-clash,machine:" + machine, art), art))
            << machine;
    }
}

TEST(AttributeClash, ClearPixelsStayClearAndHaveNoSayInTheInks) {
    Image source({8, 8}, {255, 0, 255, 0});
    source.at(2, 2) = rgb(0x00d700);
    source.at(5, 6) = rgb(0x0000d7);
    const Image result = render("fx=attribute-clash", source);
    EXPECT_EQ(colors_of(result), colors_of(source));
    EXPECT_TRUE(alphas_match(result, source));
}

}  // namespace
}  // namespace afterglow
