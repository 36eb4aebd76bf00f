// The effects that map each colour to another: posterize, adjust, gradient-map and lut.
#include <cmath>

#include "effect/asset_name.hpp"
#include "image/png.hpp"
#include "support/programs.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

/// Every level of every channel, and colours at random.
Image test_card() {
    Image card = random_image({256, 16}, 1);
    for (int x = 0; x < 256; ++x) card.at(x, 0) = rgb(0x010101 * x);
    return card;
}

Image through_lut(ByteView file, const Image& source) {
    Look look = look_of("fx=lut,table:data-AAAA");
    look.effects[0].tracks[0] = {{inline_asset_name(file)}};
    return render(look, source);
}

Color through_cube(std::string_view text, Color color) {
    return through_lut(bytes_of(text), Image({1, 1}, color)).at(0, 0);
}

std::string identity_rows(int side) {
    std::string rows;
    const double top = side - 1;
    for (int i = 0; i < side * side * side; ++i) {
        const std::array node = {i % side, i / side % side, i / side / side};
        for (const int at : node) rows += std::to_string(at / top) + ' ';
        rows += '\n';
    }
    return rows;
}

TEST(Posterize, RoundsEachChannelToEvenLevels) {
    const Image source = test_card();
    for (int bits = 1; bits <= 8; ++bits) {
        const double top = (1 << bits) - 1;
        const auto level = [top](int value) {
            return to_byte(std::round(value * top / 255) / top);
        };
        Image expected = source;
        for (Color& c : expected.pixels()) c = {level(c.r), level(c.g), level(c.b)};
        EXPECT_EQ(render(concat("fx=posterize,bits:", bits), source), expected) << bits;
    }
    EXPECT_EQ(render("fx=posterize,bits:1,green-bits:8,blue-bits:2", rgb(0x909090)), rgb(0xff90aa));
}

TEST(Posterize, DithersInTheSamePatternAsAPalette) {
    Image greys({8, 8 * 8});
    for (int i = 0; Color& c : greys.pixels()) c = rgb(0x010101 * (i++ / 64 * 28 + 12));
    for (const std::string dither : {"bayer2", "bayer4", "bayer8"}) {
        EXPECT_EQ(render("fx=posterize,bits:1,dither:" + dither, greys),
                  render("fx=palette,colors:1bit,dither:" + dither, greys));
    }
    EXPECT_EQ(render("fx=posterize,bits:8,dither:bayer8", test_card()), test_card());
}

TEST(Adjust, ChangesNothingUntilAsked) { EXPECT_EQ(render("fx=adjust", test_card()), test_card()); }

TEST(Adjust, FollowsItsFormulas) {
    // 808080 is 21.59% light, and twice that is stored as 175.6.
    EXPECT_EQ(render("fx=adjust,exposure:1", rgb(0x808080)), rgb(0xb0b0b0));
    EXPECT_EQ(render("fx=adjust,contrast:3", Color{100, 150, 200}), (Color{45, 195, 255}));
    EXPECT_EQ(render("fx=adjust,saturation:0", rgb(0xc86432)), rgb(0x7c7c7c));
    EXPECT_EQ(render("fx=adjust,gamma:2", Color{0, 64, 255}), (Color{0, 128, 255}));
    // Half a turn mirrors each channel about the luma, 124.2.
    EXPECT_EQ(render("fx=adjust,hue:180", Color{200, 100, 50}), (Color{48, 148, 198}));
    const Color turned = render("fx=adjust,hue:60", rgb(0xc04040));
    EXPECT_GT(turned.g, turned.b + 60);
}

TEST(GradientMap, RunsFromTheFirstColourToTheLastByBrightness) {
    const std::string custom = "fx=gradient-map,gradient:custom,colors:0000ff-ff0000-00ff00-ffffff";
    EXPECT_EQ(render(custom, rgb(0x000000)), rgb(0x0000ff));
    EXPECT_EQ(render(custom, rgb(0x555555)), rgb(0xff0000));
    EXPECT_EQ(render(custom, rgb(0x666666)), rgb(0xcc3300));
    EXPECT_EQ(render(custom, rgb(0xffffff)), rgb(0xffffff));
    EXPECT_EQ(
        render("fx=gradient-map,gradient:duotone,shadows:000000,highlights:ff0000", rgb(0xc86432)),
        rgb(0x7c0000));
    EXPECT_EQ(render("fx=gradient-map,amount:0", test_card()), test_card());
}

TEST(GradientMap, EveryNamedGradientIsItsOwn) {
    std::vector<Color> middles;
    for (const std::string& name :
         builtin_catalogue().find_effect("gradient-map")->params[0].choices) {
        const Color middle = render("fx=gradient-map,gradient:" + name, rgb(0x808080));
        EXPECT_THAT(middles, Not(testing::Contains(middle))) << name;
        middles.push_back(middle);
    }
}

TEST(Lut, AnIdentityChangesNothing) {
    const Image source = test_card();
    EXPECT_EQ(render("fx=lut,table:identity", source), source);
    EXPECT_EQ(through_lut(bytes_of("LUT_1D_SIZE 2\n0 0 0\n1 1 1"), source), source);
    for (const int side : {2, 3, 17, 33, 65}) {
        const std::string cube = concat("LUT_3D_SIZE ", side, '\n', identity_rows(side));
        EXPECT_EQ(through_lut(bytes_of(cube), source), source) << side;
    }
    for (const int level : {4, 8}) {
        const int side = level * level;
        const auto value = [side](int node) { return to_byte(node % side / (side - 1.0)); };
        Image hald({level * side, level * side});
        for (int i = 0; Color& c : hald.pixels()) {
            c = {value(i), value(i / side), value(i / side / side)};
            ++i;
        }
        EXPECT_EQ(through_lut(encode_png(hald), source), source) << level;
    }
}

TEST(Lut, DomainsAndCurvesComeBeforeTheCube) {
    const Color grey{100, 100, 100};
    EXPECT_EQ(
        through_cube("LUT_3D_SIZE 2\nDOMAIN_MIN 0 -1 0.2\nDOMAIN_MAX 2 4 1.2\n" + identity_rows(2),
                     grey),
        (Color{50, 71, 49}));
    EXPECT_EQ(through_cube("LUT_1D_SIZE 3\n0 1 0\n1 0.5 0.25\n1 0 1\n", grey),
              (Color{200, 155, 50}));
    // The curve makes the value 4 times as large, and the cube's range is 8 times as wide.
    EXPECT_EQ(through_cube("LUT_1D_SIZE 2\nLUT_1D_INPUT_RANGE 0 2\nLUT_3D_SIZE 2\n"
                           "LUT_3D_INPUT_RANGE 0 8\n0 0 0\n8 8 8\n" +
                               identity_rows(2),
                           grey),
              (Color{50, 50, 50}));
}

TEST(Lut, ResultsOutsideTheRangeAreBlendedBeforeTheyAreClamped) {
    const std::string doubled = "LUT_3D_SIZE 2\n" + replace_all(identity_rows(2), "1.0", "2.0");
    EXPECT_EQ(through_cube(doubled, {10, 100, 200}), (Color{20, 200, 255}));
}

TEST(Lut, TheCorpusAgreesWithOtherPrograms) {
    const auto corpus = corpus_folder();
    if (!corpus) GTEST_SKIP();
    const auto graded = [&](const char* name, const Image& source) {
        return through_lut(file_bytes(*corpus / "luts" / name), source);
    };
    const Image source = test_card();
    EXPECT_EQ(graded("hald.4.png", source), source);
    // Its domain and its rows cancel out.
    EXPECT_EQ(graded("1d-domain-comment.cube", source), source);
    // These two are worked from the files' rows.
    EXPECT_EQ(graded("shaper-1d-plus-3d.cube", source).at(0, 0), (Color{237, 231, 230}));
    EXPECT_EQ(graded("3d8-domain.cube", source).at(128, 0), (Color{59, 58, 70}));

    const Scratch scratch;
    scratch.save("in.png", source);
    for (const std::string name :
         {"3d17-resolve-crlf.cube", "3d4-nuke-out-of-range.cube", "hald.6.hefe.png"}) {
        const bool hald = name.ends_with("png");
        scratch.write(name, file_bytes(*corpus / "luts" / name));
        scratch.check(concat("ffmpeg -v error -y -i in.png ", hald ? "-i " + name : "",
                             " -filter_complex ", hald ? "haldclut" : "lut3d=" + name, " out.png"));
        EXPECT_TRUE(
            images_match(graded(name.c_str(), source), scratch.play("out.png").frames.at(0), 1))
            << name;
    }
}

}  // namespace
}  // namespace afterglow
