// Shading in ramps: of a palette, of a fade, and of the pictures that a console is given.
#include "palette/ramps.hpp"

#include <set>

#include "effect/pictures/sample.hpp"
#include "image/colors.hpp"
#include "palette/builtin.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

TEST(Ramps, AreThoseThatThePalettesAuthorLaidOut) {
    // Endesga 32 lists its greens, its blues and its greys each in a run.
    const Palette& colors = find_builtin_palette("endesga32")->colors;
    const Image shades = ramp_shades(colors);
    const auto ramp_from = [&](uint32_t top) {
        Palette ramp;
        for (int row = 0; row < shades.height(); ++row)
            ramp.push_back(shades.at(
                static_cast<int>(std::ranges::find(colors, rgb(top)) - colors.begin()), row));
        ramp.erase(std::unique(ramp.begin(), ramp.end()), ramp.end());
        return format_palette(ramp);
    };
    EXPECT_THAT(ramp_from(0x63c74d), testing::StartsWith("63c74d-3e8948-265c42-"));
    EXPECT_THAT(ramp_from(0x0099db), testing::StartsWith("0099db-124e89-"));
    EXPECT_EQ(ramp_from(0xc0cbdc), "c0cbdc-8b9bb4-5a6988-3a4466-262b44-181425");
}

/// Skin from shadow to light, blotched with pink and with yellow.
Image blotched_cheek() {
    return paint({120, 24}, [](int x, int y) {
        const int blotch = (x / 5 + y / 4) % 3 - 1;
        const auto lit = [x](int level) { return uint8_t(level * (x + 40) / 160); };
        return Color{lit(250), lit(185 + 12 * blotch), lit(150 - 12 * blotch)};
    });
}

TEST(Ramps, ShadeSkinInOneRunOfColours) {
    for (const char* palette : {"pico8", "nes", "endesga32", "db32"}) {
        const Image art = render(concat("fx=materials&fx=palette,match:ramps,colors:", palette),
                                 blotched_cheek());
        // No two colours share a stretch of more than a few columns.
        int mixed = 0;
        for (int x = 0; x < art.width(); ++x)
            mixed += count_colors(cut_rect(art, {x, 0, {1, art.height()}})) > 1 ? 1 : 0;
        const Image plain =
            render(concat("fx=palette,match:hue,colors:", palette), blotched_cheek());
        int plainly_mixed = 0;
        for (int x = 0; x < art.width(); ++x)
            plainly_mixed += count_colors(cut_rect(plain, {x, 0, {1, art.height()}})) > 1 ? 1 : 0;
        EXPECT_LT(2 * mixed, plainly_mixed) << palette;
        EXPECT_GE(count_colors(art), 3) << palette;
    }
    // PICO-8's pink and its orange.
    EXPECT_THAT(render("fx=materials&fx=palette,match:ramps", blotched_cheek()).pixels(),
                Each(testing::Not(testing::AnyOf(rgb(0xff77a8), rgb(0xffa300)))));
}

TEST(Materials, KeepTheBorderBetweenTwoColoursAndAllGreys) {
    const Image flags =
        paint({24, 12}, [](int x, int) { return rgb(x < 12 ? 0xc03020 : 0x2060c0); });
    EXPECT_TRUE(images_match(render("fx=materials", flags), flags, 1));
    const Image greys =
        paint({64, 8}, [](int x, int y) { return rgb(0x010101 * (3 * x + 7 * y)); });
    EXPECT_EQ(render("fx=materials,relief:0", greys), greys);
}

TEST(RampFade, OnlyDarkensAndFlashesNoOtherHue) {
    const Palette& colors = find_builtin_palette("endesga32")->colors;
    const Image row = paint({32, 1}, [&](int x, int) { return colors[x]; });
    Image last = row;
    for (int step = 16; step > 0; --step) {
        const Image now = render(
            concat("fx=palette-fade,match:ramps,colors:endesga32,brightness:", step / 16.0), row);
        for (int x = 0; x < 32; ++x) {
            const Color shown = now.at(x, 0);
            EXPECT_LE(to_oklab(shown).lightness, to_oklab(last.at(x, 0)).lightness);
            // Its lime, which no other colour may pass through, and its magenta, which only a pink
            // may.
            EXPECT_TRUE(shown != rgb(0x63c74d) || shown == colors[x]) << colors[x];
            EXPECT_TRUE(shown != rgb(0xb55088) || shown == colors[x] || colors[x] == rgb(0xf6757a))
                << colors[x];
        }
        last = now;
    }
    EXPECT_EQ(render("fx=palette-fade,match:ramps,colors:endesga32,brightness:0", row),
              Image({32, 1}, rgb(0)));
    EXPECT_EQ(render("fx=palette-fade,match:ramps", row), render("fx=palette-fade", row));
}

/// The mean step across the borders of cells, over the mean step inside them.
double seams_of(const Image& image, int cell) {
    std::array<double, 2> sums{};
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 1; x < image.width(); ++x)
            sums.at(x % cell == 0) +=
                std::sqrt(distance_squared(to_oklab(image.at(x, y)), to_oklab(image.at(x - 1, y))));
    }
    return sums[1] / sums[0] * (cell - 1);
}

TEST(ConsoleSeams, ShowLessWhenTheyHaveACost) {
    for (const auto& [machine, cell] : {std::pair("gbc", 8), std::pair("nes", 16)}) {
        const std::string link = concat("fx=console,dither:none,machine:", machine);
        const double plain = seams_of(render(link, sample_picture()), cell);
        EXPECT_LT(seams_of(render(link + ",seams:1", sample_picture()), cell) - 1,
                  0.7 * (plain - 1))
            << machine;
    }
}

TEST(ConsoleCrop, KeepsAFaceThatIsFarFromTheMiddle) {
    const Image portrait = paint({320, 900}, [](int x, int y) {
        const bool is_face = std::hypot(x - 160, y - 700) < 80;
        return is_face ? rgb((x / 6 + y / 6) % 4 == 0 ? 0x503020 : 0xe0a880)
                       : Color{40, uint8_t(60 + y / 8), uint8_t(100 + x / 3)};
    });
    const auto skin_in = [&](std::string_view values) {
        const Image shown =
            render(concat("fx=console,machine:gbc,dither:none,sample:nearest", values), portrait);
        return double(
            std::ranges::count_if(shown.pixels(), [](Color color) { return color.r > color.b; }));
    };
    EXPECT_EQ(skin_in(""), 0);
    EXPECT_NEAR(skin_in(",aim:subject"), 3.14 * 40 * 40, 100);
    EXPECT_EQ(skin_in(",aim:subject,y:0"), 0);
}

TEST(ConsoleHalfTones, AreAChequerOfTwoInks) {
    Image picture({256, 240}, rgb(0xc98964));
    copy_rect(random_image({64, 16}, 1), {0, 0, {64, 16}}, picture, 0, 224);
    EXPECT_EQ(cut_rect(render("fx=console,dither:bayer2,strength:0", picture), {0, 0, {256, 224}}),
              paint({256, 224},
                    [](int x, int y) { return rgb((x + y) % 2 == 0 ? 0xf3d7b1 : 0x9f3c18); }));
}

TEST(TeamColours, DyeTheMainColourWhicheverItIs) {
    constexpr std::array inks = {0xa04808, 0xe07818, 0xe07818, 0xf8a850, 0x40a050, 0x181818};
    const Image fox = paint({12, 4}, [&](int x, int) { return rgb(inks.at(x / 2)); });
    const std::string_view link =
        std::ranges::find(builtin_catalogue().looks, "team-colors", &NamedLook::id)->link;
    const Image dyed = render(link.substr(0, link.find("&picture")), fox);
    EXPECT_EQ(dyed.at(2, 0), rgb(0x3068e0));
    for (const int x : {0, 6}) EXPECT_GT(dyed.at(x, 0).b, dyed.at(x, 0).r + 40);
    for (const int x : {8, 10}) EXPECT_EQ(dyed.at(x, 0), fox.at(x, 0));
    EXPECT_EQ(link.find('~'), link.npos);

    // A red shirt below a larger, pale face, on a key colour.
    const Image hero = paint({16, 16}, [](int x, int y) {
        return rgb(x < 5 || x > 10 || y < 2 || y > 13 ? 0xff00ff : y < 10 ? 0xfcbcb0 : 0xd82800);
    });
    const Image player = render(link.substr(0, link.find("&picture")), hero);
    EXPECT_EQ(player.at(8, 12), rgb(0x3068e0));
    EXPECT_EQ(player.at(0, 0), rgb(0xff00ff));
}

}  // namespace
}  // namespace afterglow
