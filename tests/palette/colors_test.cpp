#include <cmath>
#include <set>

#include "console/fade.hpp"
#include "image/colors.hpp"
#include "palette/builtin.hpp"
#include "palette/dither/diffusion.hpp"
#include "palette/dither/thresholds.hpp"
#include "palette/extract.hpp"
#include "palette/match/nearest.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"

namespace afterglow {
namespace {

const Palette one_bit = {rgb(0x000000), rgb(0xffffff)};

double mean_green(std::span<const Color> pixels) {
    double sum = 0;
    for (const Color pixel : pixels) sum += pixel.g;
    return sum / static_cast<double>(pixels.size());
}

Image diffused(Image image, const Palette& palette, const Diffusion& options = {}) {
    diffuse(image, palette, options);
    return image;
}

/// One colour's entries, step by step.
std::vector<int> course(const FadeTable& table, int entry) {
    std::vector<int> entries;
    for (size_t at = entry; at < table.entries.size(); at += table.colors.width()) {
        entries.push_back(table.entries[at]);
    }
    return entries;
}

TEST(BuiltinPalettes, EachHasItsOwnIdAndACredit) {
    EXPECT_GE(builtin_palettes().size(), 16U);
    for (const BuiltinPalette& palette : builtin_palettes()) {
        EXPECT_EQ(find_builtin_palette(palette.id), &palette);
        EXPECT_FALSE(palette.credit.empty()) << palette.id;
    }
}

TEST(BuiltinPalettes, TheNesIsCloseToACapturedOne) {
    const Palette nes = ok(parse_palette("nes"));
    ASSERT_EQ(nes.size(), 64U);
    EXPECT_EQ(nes[0x00], rgb(0x626262));  // (0.616 − 0.312) / (1.1 − 0.312)
    EXPECT_EQ(nes[0x0f], rgb(0x000000));
    EXPECT_EQ(nes[0x30], rgb(0xffffff));
    const auto corpus = corpus_folder();
    if (!corpus) GTEST_SKIP();
    const Bytes captured = file_bytes(*corpus / "palettes/nes/Smooth_FBX.pal");
    for (size_t i = 0; i < 64; ++i) {
        const Color other{captured[3 * i], captured[3 * i + 1], captured[3 * i + 2]};
        EXPECT_LT(std::sqrt(distance_squared(to_oklab(nes[i]), to_oklab(other))), 0.07) << i;
    }
}

TEST(ColorSpace, OklabAgreesWithItsPublishedValues) {
    EXPECT_LT(distance_squared(to_oklab(rgb(0xffffff)), {1, 0, 0}), 1e-10);
    EXPECT_LT(distance_squared(to_oklab(rgb(0xff0000)), {0.627955F, 0.224863F, 0.125846F}), 1e-10);
    EXPECT_LT(distance_squared(to_oklab(rgb(0x0000ff)), {0.452014F, -0.032457F, -0.311528F}),
              1e-10);
}

TEST(ColorSpace, LinearLightAgreesWithTheStandardAndComesBack) {
    for (int value = 11; value < 256; ++value) {
        const float light = decode_channel(value, Light::linear);
        EXPECT_NEAR(light, std::pow((value / 255.0 + 0.055) / 1.055, 2.4), 1e-7);
        EXPECT_EQ(encode_channel(light, Light::linear), value);
    }
}

TEST(NearestSearch, FindsWhatTryingEveryPointFinds) {
    std::vector<Opponent> points;
    const Image palette = random_image({10, 10}, 1);
    for (const Color color : palette.pixels()) points.push_back(to_oklab(color));
    const NearestSearch search(points);
    const Image picture = random_image({30, 30}, 2);
    for (const Color color : picture.pixels()) {
        const Opponent target = to_oklab(color);
        const auto distance = [&](Opponent point) { return distance_squared(point, target); };
        EXPECT_EQ(search.find(target),
                  std::ranges::min_element(points, {}, distance) - points.begin());
    }
}

TEST(Thresholds, BlueNoiseUsesEveryLevelAlikeAndNeverClumps) {
    const Image tile = threshold_tile(Pattern::blue_noise);
    for (int level = 0; level < 256; ++level) {
        EXPECT_EQ(std::ranges::count(tile.pixels(), level, &Color::r), 16);
    }
    // White noise would give about 3% of these dots a neighbour on each side.
    for (int i = 0; i < 64 * 64; ++i) {
        if (tile.pixels()[i].r >= 8) continue;
        EXPECT_GE(tile.at((i + 1) % 64, i / 64).r, 8);
        EXPECT_GE(tile.at(i % 64, (i / 64 + 1) % 64).r, 8);
    }
}

TEST(Extraction, APictureOfFewColoursGivesExactlyThose) {
    const Image image =
        image_of({4, 1}, {rgb(0x818181), {255, 0, 255, 0}, rgb(0x808080), {1, 2, 3, 9}});
    EXPECT_EQ(format_palette(extract_palette(image, 3)), "010203-808080-818181");
    EXPECT_EQ(format_palette(extract_palette(Image({2, 2}), 3)), "000000");
}

TEST(Extraction, FindsEachClusterEvenASmallOne) {
    Image image = random_image({64, 64}, 3);
    const Palette centres = {rgb(0x102040), rgb(0xe01010), rgb(0x60a060), rgb(0xe0e0c0)};
    for (int i = 0; Color& c : image.pixels()) {
        const Color centre = centres[i < 40 ? 1 : i % 3 == 1 ? 3 : i % 3];
        c = {uint8_t(centre.r + c.r % 9 - 4), uint8_t(centre.g + c.g % 9 - 4),
             uint8_t(centre.b + c.b % 9 - 4)};
        ++i;
    }
    const Palette found = extract_palette(image, 4);
    ASSERT_EQ(found.size(), 4U);
    for (size_t i = 0; i < 4; ++i) {
        EXPECT_TRUE(images_match(Image({1, 1}, found[i]), Image({1, 1}, centres[i]), 2));
    }
    EXPECT_EQ(extract_palette(random_image({64, 64}, 4), 256).size(), 256U);
}

struct KernelRows {
    Kernel kernel;
    double total;
    std::array<std::array<int, 5>, 3> rows;
};

/// The textbook form: each pixel pushes its error forwards, in doubles. Within a level of a tie,
/// it keeps the pixel that `result` has.
Image pushed_forwards(const Image& image, const KernelRows& kernel, bool serpentine, Image result) {
    std::vector<std::vector<double>> error(image.height() + 2,
                                           std::vector<double>(image.width() + 4));
    for (int y = 0; y < image.height(); ++y) {
        const int step = serpentine && y % 2 == 1 ? -1 : 1;
        for (int n = 0; n < image.width(); ++n) {
            const int x = step > 0 ? n : image.width() - 1 - n;
            const double value = image.at(x, y).g + error[y][x + 2];
            if (std::abs(value - 127.5) > 1) result.at(x, y) = one_bit[value > 127.5];
            for (int i = 0; i < 15; ++i) {
                error[y + i / 5][x + 2 + (i % 5 - 2) * step] +=
                    (value - result.at(x, y).g) * kernel.rows[i / 5][i % 5] / kernel.total;
            }
        }
    }
    return result;
}

TEST(Diffusion, EachKernelGivesTheTextbooksPixels) {
    const std::vector<KernelRows> kernels = {
        {Kernel::floyd_steinberg, 16, {{{0, 0, 0, 7, 0}, {0, 3, 5, 1, 0}, {}}}},
        {Kernel::atkinson, 8, {{{0, 0, 0, 1, 1}, {0, 1, 1, 1, 0}, {0, 0, 1, 0, 0}}}},
        {Kernel::jarvis, 48, {{{0, 0, 0, 7, 5}, {3, 5, 7, 5, 3}, {1, 3, 5, 3, 1}}}},
        {Kernel::stucki, 42, {{{0, 0, 0, 8, 4}, {2, 4, 8, 4, 2}, {1, 2, 4, 2, 1}}}},
        {Kernel::burkes, 32, {{{0, 0, 0, 8, 4}, {2, 4, 8, 4, 2}, {}}}},
        {Kernel::sierra, 32, {{{0, 0, 0, 5, 3}, {2, 4, 5, 4, 2}, {0, 2, 3, 2, 0}}}},
    };
    Image image = random_image({29, 17}, 5);
    for (Color& c : image.pixels()) c = rgb(0x010101 * (20 + c.g % 216));
    for (const KernelRows& kernel : kernels) {
        for (const bool serpentine : {false, true}) {
            const Image result = diffused(image, one_bit, {kernel.kernel, serpentine});
            EXPECT_EQ(result, pushed_forwards(image, kernel, serpentine, result));
        }
    }
}

TEST(Diffusion, ErrorCrossesFromOneStripOfALargePictureToTheNext) {
    Image image = random_image({50000, 5}, 7);
    for (Color& c : image.pixels()) c = rgb(0x010101 * (20 + c.g % 216));
    const KernelRows kernel{Kernel::floyd_steinberg, 16, {{{0, 0, 0, 7, 0}, {0, 3, 5, 1, 0}, {}}}};
    const Image result = diffused(image, one_bit);
    EXPECT_TRUE(images_match(result, pushed_forwards(image, kernel, true, result)));
}

TEST(Diffusion, ReachesTheLastEntryOfAFullPalette) {
    Palette palette(256);
    for (int i = 0; i < 255; ++i) palette[i] = rgb(i);
    palette[255] = rgb(0xffffff);
    EXPECT_EQ(diffused(Image({4, 4}, rgb(0xfefefe)), palette), Image({4, 4}, rgb(0xffffff)));
}

TEST(Diffusion, FlatGreyKeepsItsMeanInBothHalves) {
    for (const int grey : {12, 64, 128, 200, 245}) {
        const Image result = diffused(Image({128, 128}, rgb(0x010101 * grey)), one_bit);
        EXPECT_NEAR(mean_green(result.pixels().first(8192)), grey, 2) << grey;
        EXPECT_NEAR(mean_green(result.pixels().last(8192)), grey, 2) << grey;
    }
}

TEST(Diffusion, NoErrorSpreadsFromAClearPixel) {
    // An opaque 707070 would tip its neighbour over to white.
    const Image result = diffused(image_of({2, 1}, {{112, 112, 112, 0}, rgb(0x707070)}), one_bit);
    EXPECT_EQ(result, image_of({2, 1}, {{0, 0, 0, 0}, rgb(0x000000)}));
    EXPECT_EQ(diffused(Image({2, 1}, rgb(0x707070)), one_bit).at(1, 0), rgb(0xffffff));
}

TEST(Diffusion, AColourOutOfReachDoesNotSmearIntoItsNeighbours) {
    Image image({64, 64}, rgb(0x808080));
    std::ranges::fill(image.pixels().first(2048), rgb(0xffffff));
    const Image result = diffused(image, {rgb(0x606060), rgb(0xa0a0a0)});
    EXPECT_NEAR(mean_green(result.row(32)), 128, 2);
}

TEST(Diffusion, NoStrengthMeansNoPattern) {
    EXPECT_EQ(count_colors(diffused(Image({16, 16}, rgb(0x606060)), one_bit, {.strength = 0})), 1);
}

TEST(FadeTable, TheNesDropsARowEachStepAndAvoids0D) {
    const FadeTable table = hardware_fade_table({FadeMachine::nes});
    EXPECT_THAT(course(table, 0x36), ElementsAre(0x36, 0x26, 0x16, 0x06, 0x0f));
    EXPECT_THAT(course(table, 0x2d), ElementsAre(0x2d, 0x1d, 0x0f, 0x0f, 0x0f));
    const FadeTable up = hardware_fade_table({FadeMachine::nes, true});
    EXPECT_THAT(course(up, 0x0f), ElementsAre(0x0f, 0x00, 0x10, 0x20, 0x30));
    EXPECT_THAT(course(up, 0x16), ElementsAre(0x16, 0x26, 0x36, 0x30, 0x30));
}

TEST(FadeTable, TheGameBoysRowsAreItsPaletteRegister) {
    const auto registers = [](bool to_white) {
        std::vector<int> values(4);
        const FadeTable table = hardware_fade_table({FadeMachine::gameboy, to_white});
        for (int i = 0; i < 16; ++i) values[i / 4] |= table.entries.at(i) << 2 * (i % 4);
        return values;
    };
    EXPECT_THAT(registers(false), ElementsAre(0xe4, 0xf9, 0xfe, 0xff));
    EXPECT_THAT(registers(true), ElementsAre(0xe4, 0x90, 0x40, 0x00));
}

TEST(FadeTable, TheMegaDriveDrainsRedFirstAndFillsBlueFirst) {
    const auto out = course(hardware_fade_table({FadeMachine::megadrive}), 0212);
    const auto in = course(hardware_fade_table({FadeMachine::megadrive, false, true}), 0212);
    ASSERT_EQ(out.size(), 22U);
    EXPECT_THAT(std::span(out).first(7), ElementsAre(0212, 0211, 0210, 0200, 0100, 0, 0));
    EXPECT_THAT(std::span(in).last(7), ElementsAre(0212, 0212, 0211, 0210, 0200, 0100, 0));
}

TEST(FadeTable, Pico8FollowsTheUsualTable) {
    const FadeTable table = hardware_fade_table({FadeMachine::pico8});
    EXPECT_THAT(std::span(table.entries).subspan(17, 15),
                ElementsAre(0, 1, 1, 2, 1, 13, 6, 4, 4, 9, 3, 13, 1, 13, 14));
    EXPECT_THAT(course(table, 10), ElementsAre(10, 9, 4, 2, 1, 0));
}

TEST(FadeTable, TheC64StepsDownOneRungAtATime) {
    const std::vector<std::set<int>> rungs = {{0},     {6, 9},  {11, 2}, {8, 4}, {12, 14},
                                              {5, 10}, {15, 3}, {13, 7}, {1}};
    const FadeTable table = hardware_fade_table({FadeMachine::c64});
    for (int rung = 0; rung < 9; ++rung) {
        for (const int entry : rungs[rung]) {
            for (int step = 0; const int shown : course(table, entry)) {
                EXPECT_TRUE(rungs[std::max(0, rung - step++)].contains(shown)) << entry;
            }
        }
    }
    EXPECT_EQ(course(table, 14)[1], 4);  // light blue to purple, not to orange
    EXPECT_EQ(course(table, 2)[1], 9);   // red to brown, not to blue
}

TEST(FadeTable, EveryFadeEndsInOneColour) {
    for (int machine = 0; machine < 6; ++machine) {
        for (const bool to_white : {false, true}) {
            const Image colors = hardware_fade_table({FadeMachine(machine), to_white}).colors;
            const auto last = colors.row(colors.height() - 1);
            EXPECT_THAT(last, Each(last[0])) << machine;
            EXPECT_EQ(luma(last[0]) > 128, to_white) << machine;
        }
    }
}

}  // namespace
}  // namespace afterglow
