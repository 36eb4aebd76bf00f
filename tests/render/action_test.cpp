// What games do to a whole screen: overlays, transitions, turns, hits, glitches and the torch.

#include <numbers>

#include "effect/pictures/sprite.hpp"
#include "image/resample.hpp"
#include "palette/builtin.hpp"
#include "palette/color_space.hpp"
#include "support/programs.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

const Image& first_screen() {
    static const Image image = random_image({61, 40}, 1);
    return image;
}

/// `spec` is an effect that takes `second` as its picture.
Image with_second(std::string_view spec, const Image& second,
                  const Image& source = first_screen()) {
    const std::string name = "asset-0123456789abcdef";
    Job job(test_renderer());
    return render(job, look_of(concat("fx=", spec, ",picture:", name)),
                  {make_picture(source), {{name, make_picture(second)}}}, 0);
}

bool has_only_colors_of(const Image& image, std::span<const Color> colors) {
    return std::ranges::all_of(image.pixels(), [&](Color color) {
        return color.a == 0 || std::ranges::count(colors, color) > 0;
    });
}

TEST(Overlay, LiesAtItsAnchorAtAWholeScale) {
    const Image logo = random_image({5, 3}, 2);
    EXPECT_EQ(with_second("overlay,anchor:bottom-right,margin:5,scale:2", logo),
              paint({61, 40}, [&](int x, int y) {
                  const bool is_on = x >= 49 && x < 59 && y >= 32 && y < 38;
                  return is_on ? logo.at((x - 49) / 2, (y - 32) / 2) : first_screen().at(x, y);
              }));
    const Image frame = random_image({61, 40}, 3);
    EXPECT_EQ(with_second("overlay", frame), frame);
    EXPECT_EQ(with_second("overlay", resample_nearest(frame, {183, 120})), frame);
}

TEST(Overlay, BlendsByItsAlphaAlsoOnAClearPicture) {
    const Image veil({1, 1}, Color{200, 100, 0, 51});
    EXPECT_EQ(with_second("overlay", veil, Image({1, 1}, rgb(0x0000ff))).at(0, 0),
              (Color{40, 20, 204}));
    EXPECT_EQ(with_second("overlay", veil, Image({1, 1}, Color{0, 255, 0, 0})), veil);
}

TEST(Transition, IsExactlyOnePictureAtEachEndAndMixesNoColorsBetween) {
    const Image second = random_image({61, 40}, 2, true);
    const Definition& effect = *builtin_catalogue().find_effect("transition");
    for (const std::string& kind : effect.params[0].choices) {
        SCOPED_TRACE(kind);
        const std::string spec = concat("transition,kind:", kind, ",progress:");
        EXPECT_EQ(with_second(spec + '0', second), first_screen());
        EXPECT_EQ(blacken_clear(with_second(spec + '1', second)), blacken_clear(second));
        std::ptrdiff_t last = 0;
        for (const char* progress : {"0.42", "0.6", "1"}) {
            const Image between = render(concat("fx=", spec, progress, ",color:ff0000"),
                                         Image({61, 40}, rgb(0x0000ff)));
            EXPECT_TRUE(has_only_colors_of(between, std::array{rgb(0xff0000), rgb(0x0000ff)}));
            const auto red = std::ranges::count(between.pixels(), rgb(0xff0000));
            EXPECT_GT(red, std::exchange(last, red));
        }
    }
}

TEST(Transform, MovesPixelsExactlyAtRightAnglesAndFlips) {
    const Image& own = first_screen();
    EXPECT_EQ(render("fx=transform", own), own);
    EXPECT_EQ(render("fx=transform,flip:x", own),
              paint({61, 40}, [&](int x, int y) { return own.at(60 - x, y); }));
    EXPECT_EQ(render("fx=transform,angle:180", own), render("fx=transform,flip:both", own));
    const Image turned = paint({40, 61}, [&](int x, int y) { return own.at(y, 39 - x); });
    for (const char* values :
         {"angle:90", "angle:-270", "angle:90,sample:smooth", "angle:90,frame:grow"})
        EXPECT_EQ(render(concat("fx=transform,", values), own), turned) << values;
    EXPECT_EQ(render("fx=transform,x:3,y:-2,edges:repeat", own),
              paint({61, 40}, [&](int x, int y) { return own.at((x + 58) % 61, (y + 2) % 40); }));
    EXPECT_EQ(render("fx=transform,angle:0~360&time=1", own).size(), own.size());
}

TEST(Transform, TurnsArtAsRotSpriteDoesWithNoNewColor) {
    // RotSprite: Scale2x three times over, and then the nearest pixel.
    const Image art = render("fx=transform,frame:grow,angle:0~1", sprite_picture());
    const Image large = render("fx=upscale&fx=upscale&fx=upscale", art);
    for (const int degrees : {10, 30, 45, 100}) {
        const double angle = degrees * std::numbers::pi / 180;
        const auto turned = [&](const Image& from, int zoom) {
            return paint(art.size(), [&](int x, int y) {
                const double u = x + 0.5 - art.width() / 2.0;
                const double v = y + 0.5 - art.height() / 2.0;
                const auto place = [&](double along, int side) {
                    return std::clamp(static_cast<int>((along + side / 2.0) * zoom), 0,
                                      side * zoom - 1);
                };
                return from.at(place(u * std::cos(angle) + v * std::sin(angle), art.width()),
                               place(v * std::cos(angle) - u * std::sin(angle), art.height()));
            });
        };
        const Image expected = blacken_clear(turned(large, 8));
        const auto faults = [&](const Image& image) {
            const Image own = blacken_clear(image);
            int count = 0;
            for (size_t i = 0; i < own.pixels().size(); ++i)
                count += own.pixels()[i] != expected.pixels()[i];
            return count;
        };
        const Image ours = render(concat("fx=transform,angle:", degrees), art);
        EXPECT_TRUE(has_only_colors_of(ours, art.pixels()));
        EXPECT_LT(2 * faults(ours), faults(turned(art, 1))) << degrees;
    }
}

TEST(Hits, ChangeNothingAtAnAmountOfZero) {
    for (const char* effect : {"shake", "shockwave", "glitch,tiles:1", "torch"})
        EXPECT_EQ(render(concat("fx=", effect, ",amount:0&time=0.1"), first_screen()),
                  first_screen())
            << effect;
}

TEST(Shake, MovesAllCellsAlikeByLessAndLessAndThenRests) {
    const Image places =
        paint({100, 100}, [](int x, int y) { return Color{uint8_t(x), uint8_t(y), 0}; });
    std::vector<int> shifts;
    for (const double time : {0.0, 0.25, 0.5, 0.75, 1.0, 4.0}) {
        const Image shaken =
            render(concat("fx=shake,amount:16,direction:x,jolts:4,duration:1&time=", time), places);
        shifts.push_back(50 - shaken.at(50, 50).r);
        EXPECT_EQ(shaken.at(30, 70), places.at(30 - shifts.back(), 70));
    }
    EXPECT_THAT(shifts, ElementsAre(16, -9, 4, -1, 0, 16));
}

TEST(Shockwave, BendsOnlyItsRing) {
    const Image places =
        paint({100, 100}, [](int x, int y) { return Color{uint8_t(x), uint8_t(y), 0}; });
    // Half way, the front has gone three quarters of its 40 cells.
    const Image bent =
        render("fx=shockwave,amount:8,radius:40,width:12,repeat:0,progress:0.5", places);
    for (int x = 50; x < 100; ++x) {
        if (x < 67 || x > 80) {
            EXPECT_EQ(bent.at(x, 50), places.at(x, 50)) << x;
        }
    }
    EXPECT_EQ(bent.at(76, 50).r, 72);
    EXPECT_EQ(bent.at(70, 50).r, 74);
}

TEST(Glitch, FollowsItsSeedAndLoopsAndSwapsWholeTiles) {
    const auto at = [](std::string_view more) {
        return render(concat("fx=glitch&loop=2&", more), first_screen());
    };
    EXPECT_EQ(at("time=0.5"), at("time=2.5"));
    EXPECT_NE(at("time=0.5"), at("time=1"));
    EXPECT_NE(at("time=0.5"), at("time=0.5&seed=1"));

    const Image places =
        paint({64, 64}, [](int x, int y) { return Color{uint8_t(x), uint8_t(y), 0}; });
    const Image bad = render("fx=glitch,amount:1,rows:0,blocks:0,split:0,tiles:1", places);
    EXPECT_NE(bad, places);
    EXPECT_EQ(bad, paint({64, 64}, [&](int x, int y) {
                  const Color corner = bad.at(x / 8 * 8, y / 8 * 8);
                  return places.at(corner.r / 8 * 8 + x % 8, corner.g / 8 * 8 + y % 8);
              }));
}

TEST(Torch, KeepsToThePicturesPaletteAndGetsOnlyDarkerOutwards) {
    const Palette& pico8 = find_builtin_palette("pico8")->colors;
    EXPECT_TRUE(has_only_colors_of(render("fx=palette&fx=torch", first_screen()), pico8));
    for (const Color color : pico8) {
        const Image lit = render("fx=torch,colors:pico8,x:0,radius:100,rings:16,dither:0,flicker:0",
                                 Image({60, 50}, color));
        EXPECT_EQ(lit.at(0, 25), color);
        EXPECT_EQ(lit.at(59, 25), rgb(0));
        for (int x = 1; x < 60; ++x)
            EXPECT_LE(to_oklab(lit.at(x, 25)).lightness, to_oklab(lit.at(x - 1, 25)).lightness);
    }
}

}  // namespace
}  // namespace afterglow
