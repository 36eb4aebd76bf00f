// The five founding effects against plain CPU versions of their formulas, in double precision.

#include <algorithm>
#include <cmath>

#include "core/hash.hpp"
#include "effect/asset_name.hpp"
#include "image/png.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

constexpr std::array sizes = {Size{1, 1}, Size{37, 23}, Size{3, 50}, Size{64, 4}};

/// Checks `link` against formula(source, x, y) on random pictures with alpha.
template <class Formula>
void expect_formula(const std::string& link, Formula formula, int levels = 0, double share = 1) {
    for (const Size size : sizes) {
        const Image source = random_image(size, size.width, true);
        const Image expected = paint(size, [&](int x, int y) { return formula(source, x, y); });
        const Image actual = render(link, source);
        EXPECT_TRUE(images_match(actual, expected, levels)) << link << " on " << size;
        EXPECT_TRUE(images_match(actual, expected, 0, share)) << link << " on " << size;
    }
}

/// Halves go up, also where a double has just missed one.
uint8_t level(double unit) { return to_byte(unit + 1e-9); }

TEST(Grayscale, FollowsItsFormula) {
    for (const double amount : {1.0, 0.5, -1.0, 0.0}) {
        expect_formula(concat("fx=grayscale,amount:", amount),
                       [&](const Image& source, int x, int y) {
                           const Color c = source.at(x, y);
                           const double grey = 0.299 * c.r + 0.587 * c.g + 0.114 * c.b;
                           const auto mixed = [&](double own) {
                               return level(std::lerp(own, grey, amount) / 255);
                           };
                           return Color{mixed(c.r), mixed(c.g), mixed(c.b), c.a};
                       });
    }
}

/// The block of a pixel and the pixel that it shows, for blocks of side `side`.
int block_of(int x, double side) { return static_cast<int>((x + 0.5) / side + 1e-9); }
int shown_for(int x, double side, int length) {
    return std::min(length - 1, static_cast<int>((block_of(x, side) + 0.5) * side + 1e-9));
}

TEST(Pixelate, ShowsEachBlocksCentre) {
    for (const int blocks : {2, 3, 7, 16, 256}) {
        expect_formula(
            concat("fx=pixelate,blocks:", blocks), [&](const Image& source, int x, int y) {
                const double side = double(source.width()) / std::min(blocks, source.width());
                return source.at(shown_for(x, side, source.width()),
                                 shown_for(y, side, source.height()));
            });
    }
}

TEST(Pixelate, AveragesEachBlockWeightedByAlpha) {
    for (const int blocks : {2, 7, 16}) {
        expect_formula(
            concat("fx=pixelate,sample:average,blocks:", blocks),
            [&](const Image& source, int x, int y) {
                const double side = double(source.width()) / std::min(blocks, source.width());
                double r = 0, g = 0, b = 0, a = 0, count = 0;
                for (int v = 0; v < source.height(); ++v) {
                    for (int u = 0; u < source.width() && block_of(v, side) == block_of(y, side);
                         ++u) {
                        if (block_of(u, side) != block_of(x, side)) continue;
                        const Color c = source.at(u, v);
                        r += c.r * c.a, g += c.g * c.a, b += c.b * c.a, a += c.a, ++count;
                    }
                }
                const double weight = 255 * std::max(a, 1.0);
                return Color{level(r / weight), level(g / weight), level(b / weight),
                             level(a / count / 255)};
            },
            1, 0.99);
    }
}

TEST(Pixelate, OffsetsLineUpWithArtThatWasEnlargedAndCropped) {
    const Image art = random_image({5, 4}, 1);
    const Image cropped =
        paint({13, 11}, [&](int x, int y) { return art.at((x + 2) / 3, (y + 1) / 3); });
    EXPECT_EQ(render("fx=pixelate,size:3,offset-x:1,offset-y:2&scale=1", cropped), art);
    EXPECT_EQ(render("fx=pixelate,size:3,offset-x:-2,offset-y:5", cropped), cropped);
}

TEST(Pixelate, LeavesNoGreyBorderAndNoHiddenColour) {
    const Image white({10, 10}, rgb(0xffffff));
    EXPECT_EQ(render("fx=pixelate,size:3", white), white);
    EXPECT_EQ(render("fx=pixelate,size:3,sample:average", white), white);
    EXPECT_EQ(render("fx=pixelate,size:2,sample:average&scale=1",
                     image_of({2, 1}, {rgb(0xffffff), {0, 0, 0, 0}}))
                  .at(0, 0),
              (Color{255, 255, 255, 128}));
}

TEST(Pixelate, AveragesABlockOfAnySize) {
    const Image halves =
        paint({1200, 600}, [](int, int y) { return rgb(y < 300 ? 0xc80000 : 0x000064); });
    EXPECT_EQ(render("fx=pixelate,blocks:2,sample:average&scale=1", halves),
              Image({2, 1}, rgb(0x640032)));
}

TEST(Pixelate, IsExactAtTheWidestGrid) {
    const Image source = random_image({8191, 2}, 3);
    const double side = 8191.0 / 2047;
    EXPECT_TRUE(images_match(
        render("fx=pixelate,blocks:2047", source),
        paint(source.size(), [&](int x, int) { return source.at(shown_for(x, side, 8191), 1); })));
}

TEST(Chunky, FollowsItsFormula) {
    constexpr std::array ranks = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    for (const Color tint : {rgb(0xffffff), rgb(0xff80c0)}) {
        expect_formula(
            "fx=chunky,paper:ffd700,ink:102030,tint:" + format_color(tint),
            [&](const Image& source, int x, int y) {
                const Color c =
                    source.at(shown_for(x, 4, source.width()), shown_for(y, 4, source.height()));
                const double brightness =
                    (0.3 * (c.r + tint.r) + 0.59 * (c.g + tint.g) + 0.11 * (c.b + tint.b)) / 255 -
                    1;
                const int sprite =
                    std::min(15, static_cast<int>(16 * std::max(brightness, 0.0) + 1e-9));
                Color color =
                    rgb(ranks.at(y % 4 * 4 + x % 4) < std::round(16.0 * sprite / 15) ? 0xffd700
                                                                                     : 0x102030);
                color.a = source.at(x, y).a;
                return color;
            });
    }
}

TEST(Chunky, DrawsTheUsersOwnSpritesAsTheyAre) {
    const Image strip = random_image({15, 3}, 9);
    expect_formula(
        "fx=chunky,sprites:" + inline_asset_name(encode_png(strip)),
        [&](const Image& source, int x, int y) {
            const Color c =
                source.at(shown_for(x, 3, source.width()), shown_for(y, 3, source.height()));
            const int sprite = std::min(
                4, static_cast<int>(5 * (0.3 * c.r + 0.59 * c.g + 0.11 * c.b) / 255 + 1e-9));
            Color color = strip.at(3 * sprite + x % 3, y % 3);
            color.a = source.at(x, y).a;
            return color;
        });
}

Color faded(Color c, double brightness, double snap, int levels, double red) {
    const auto light = [](double r, double g, double b) { return 0.21 * r + 0.72 * g + 0.07 * b; };
    const auto light_of = [&](Color color) { return light(color.r, color.g, color.b) / 255; };
    const auto cell = [&](double own) {
        return std::min(15.0, std::floor(16 * own / 255 * brightness + 1e-9));
    };
    const double wanted = light(cell(c.r), cell(c.g), cell(c.b)) / 15;
    Color found;
    for (int n = 0; n < levels * levels * levels; ++n) {
        const auto shade = [&](int index, double most) {
            return level(most * (index % levels) / (levels - 1));
        };
        const Color entry{shade(n / levels / levels, red), shade(n / levels, 1), shade(n, 1)};
        if (std::abs(light_of(entry) - wanted) < std::abs(light_of(found) - wanted) - 1e-9)
            found = entry;
    }
    found.a = c.a;
    if (brightness == 0) return {0, 0, 0, c.a};
    return brightness == 1 || std::abs(light_of(c) - light_of(found)) < snap - 1e-9 ? c : found;
}

TEST(PaletteFade, FollowsItsFormula) {
    for (const double brightness : {0.0, 0.1, 0.3, 0.5, 0.85, 1.0}) {
        expect_formula(concat("fx=palette-fade,brightness:", brightness),
                       [&](const Image& source, int x, int y) {
                           return faded(source.at(x, y), brightness, 0.15, 3, 0.5);
                       });
        expect_formula(
            concat("fx=palette-fade,levels:5,red:1,snap:0.4,soft:1,brightness:", brightness),
            [&](const Image& source, int x, int y) {
                return faded(source.at(x, y), brightness, 0.4 * brightness, 5, 1);
            });
    }
}

TEST(PaletteFade, CanMatchByColourInAnyPalette) {
    constexpr auto link = "fx=palette-fade,snap:0,colors:000000-800000-0040ff";
    EXPECT_EQ(render(concat(link, ",match:color"), rgb(0xffa000)), rgb(0x800000));
    EXPECT_EQ(render(link, rgb(0xffa000)), rgb(0x0040ff));
}

double smoothstep(double from, double to, double x) {
    const double t = std::clamp((x - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

TEST(NightVision, FollowsItsFormula) {
    constexpr double time = 0.35;
    constexpr uint32_t seed = 7;
    expect_formula(
        "fx=night-vision&time=0.35&seed=7",
        [&](const Image& source, int x, int y) {
            const Color own = source.at(x, y);
            const Color corner = source.at(x / 3 * 3, y / 3 * 3);
            const Color s = corner.a > 0 ? corner : own;
            const uint32_t salt =
                (scramble(seed) >> 2) + static_cast<uint32_t>(std::round(60 * time));
            const double gain = 1 + (scramble((x + y * 65537U) ^ scramble(salt)) >> 8) / 16777216.0;
            const double height = source.height();
            const double phase = 5 * (1 - (y + 0.5) / height) + 3 * time + 1e-9;
            const double scan =
                std::min(1.0, smoothstep(0.1, 0.2, phase - std::floor(phase)) + 0.3);
            const auto lens = [&](double side) {
                const double dx = (x + 0.5 - source.width() / 2.0) / height - side * 0.7 * 0.42;
                return 1 - smoothstep(0.39, 0.42, std::hypot(dx, (y + 0.5) / height - 0.5));
            };
            const auto channel = [&](double sensed, double tint, double plain) {
                const double green =
                    gain * std::lerp(sensed, (s.r + s.g + s.b) / 3.0 * tint / 255, 0.9);
                return level(std::lerp(plain / 2, green, scan) / 255 *
                             std::min(1.0, lens(-1) + lens(1)));
            };
            return Color{channel(s.r, 0x33, own.r), channel(s.g, 0xff, own.g),
                         channel(s.b, 0x55, own.b), own.a};
        },
        1, 0.99);
}

TEST(NightVision, CanFitItsLensesToANarrowPicture) {
    const Image white({50, 100}, rgb(0xffffff));
    EXPECT_NE(render("fx=night-vision", white).at(0, 40), rgb(0));
    EXPECT_EQ(render("fx=night-vision,fit:1", white).at(0, 40), rgb(0));
    EXPECT_NE(render("fx=night-vision,fit:1", white).at(3, 50), rgb(0));
}

TEST(WorkedValues, OfSingleColours) {
    EXPECT_EQ(render("fx=grayscale,amount:1", rgb(0xc86432)), rgb(0x7c7c7c));
    EXPECT_EQ(render("fx=grayscale,amount:-0.5", rgb(0xc86432)), rgb(0xee580d));
    EXPECT_EQ(render("fx=palette-fade,brightness:0.1", rgb(0xffff00)), rgb(0x0000ff));
    EXPECT_EQ(render("fx=palette-fade,brightness:0.2", rgb(0xffff00)), rgb(0x8000ff));
    EXPECT_EQ(render("fx=palette-fade,brightness:0.6", rgb(0xffff00)), rgb(0x8080ff));
    EXPECT_EQ(render("fx=palette-fade,brightness:0.95", rgb(0xffff00)), rgb(0xffff00));
    EXPECT_EQ(render("fx=palette-fade,brightness:0.3", rgb(0xff0000)), rgb(0x400000));
    EXPECT_EQ(render("fx=night-vision,noise:0", Image({100, 100}, rgb(0x808080))).at(50, 50),
              rgb(0x248033));
}

TEST(WorkedValues, OfPixelateAndChunky) {
    const auto greys = [](std::string_view digits) {
        return paint({10, 1}, [&](int x, int) { return rgb(0x010101 * (digits[x] - '0')); });
    };
    EXPECT_EQ(render("fx=pixelate,size:4", greys("0123456789")), greys("2222666699"));
    EXPECT_EQ(render("fx=pixelate,blocks:3", greys("0123456789")), greys("1115555888"));
    for (const auto& [color, lit] : {std::pair{0xffffffU, 16}, {0x858585U, 9}, {0xff0000U, 4}}) {
        const Image block = render("fx=chunky", Image({4, 4}, rgb(color)));
        EXPECT_EQ(std::ranges::count(block.pixels(), rgb(0xffffff)), lit);
    }
}

}  // namespace
}  // namespace afterglow
