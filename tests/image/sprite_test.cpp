// Aseprite files.
#include "image/animation.hpp"
#include "image/plain_colors.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"
#include "support/programs.hpp"
#include "support/sprite_file.hpp"

namespace afterglow {
namespace {

Image dot(Color color) { return Image({1, 1}, color); }
Image first_frame(const SpriteFile& file) { return blacken_clear(image_in(file.bytes())); }

TEST(Aseprite, ReadsGreyAndIndexedPixelsAndClipsACelToTheCanvas) {
    EXPECT_EQ(
        first_frame(
            SpriteFile({2, 1}, 16).frame().layer({}).cel(0, {2, 1}, Bytes{9, 9, 70, 200}, -1)),
        image_of({2, 1}, {{70, 70, 70, 200}, clear}));
    for (const bool background : {false, true}) {
        SpriteFile file({2, 1}, 8);
        file.frame()
            .palette({red, green})
            .layer({.flags = background ? 9 : 1})
            .cel(0, {2, 1}, Bytes{0, 1});
        EXPECT_EQ(first_frame(file), image_of({2, 1}, {background ? red : clear, green}));
    }
}

TEST(Aseprite, LeavesOutHiddenGroupsAndReferenceLayers) {
    SpriteFile file({1, 1});
    file.frame()
        .layer({})
        .layer({.flags = 0, .type = 1})
        .layer({.type = 1, .depth = 1})
        .layer({.depth = 2})
        .layer({.flags = 65});
    EXPECT_EQ(first_frame(file.cel(0, dot(red)).cel(3, dot(green)).cel(4, dot(blue))), dot(red));
}

TEST(Aseprite, BlendsAGroupAsOneLayerWhereTheFileSaysSo) {
    for (const int flags : {1, 3}) {
        SpriteFile file({1, 1}, 32, flags);
        file.frame()
            .layer({})
            .layer({.type = 1, .opacity = 51})
            .layer({.depth = 1})
            .layer({.depth = 1});
        file.cel(0, dot(red)).cel(2, dot(green)).cel(3, dot(blue));
        EXPECT_EQ(first_frame(file), dot(flags == 3 ? rgb(0xcc0033) : blue));
    }
}

TEST(Aseprite, AZIndexMovesACelInOneFrameAndALinkRepeatsOne) {
    SpriteFile file({1, 1});
    file.frame(7)
        .layer({})
        .layer({})
        .cel(0, dot(red), 0, 1)
        .cel(1, dot(green))
        .frame(250)
        .link(0, 0)
        .link(1, 0);
    Animation animation = ok(Animation::open(file.bytes()));
    EXPECT_THAT(animation.delays(), ElementsAre(7, 250));
    EXPECT_EQ(ok(animation.frame(0)), dot(red));
    EXPECT_EQ(ok(animation.frame(1)), dot(green));
}

Image blended(int mode, Color below, Color above) {
    SpriteFile file({1, 1});
    return first_frame(
        file.frame().layer({}).layer({.blend = mode}).cel(0, dot(below)).cel(1, dot(above)));
}

TEST(Aseprite, AGreyStaysGreyUnderASaturationLayerAndGreysWhatIsUnderItsHue) {
    constexpr int hue = 12, saturation = 13;
    EXPECT_TRUE(images_match(blended(saturation, rgb(0x808080), red), dot(rgb(0x808080)), 1));
    EXPECT_TRUE(images_match(blended(hue, red, rgb(0x808080)), dot(rgb(0x4c4c4c)), 1));
    // Two equal channels stay equal.
    const Color pale = blended(saturation, rgb(0xc04040), rgb(0x606080)).at(0, 0);
    EXPECT_EQ(pale.g, pale.b);
    EXPECT_NEAR(pale.r - pale.g, 0x20, 1);
}

TEST(Aseprite, EachBlendModeFollowsItsFormula) {
    // Of 0.4 below and 0.8 above; and for the last four, of red under a grey of 0.8 or over it.
    const std::vector<std::pair<int, int>> greys = {
        {1, 82},  {2, 224}, {3, 163},  {4, 102},  {5, 204},  {6, 255}, {7, 64},
        {8, 194}, {9, 138}, {10, 102}, {11, 143}, {16, 255}, {17, 0},  {18, 128}};
    const Color light = rgb(0xcccccc);
    for (const auto& [mode, level] : greys)
        EXPECT_TRUE(
            images_match(blended(mode, rgb(0x666666), light), dot(rgb(0x010101 * level)), 1))
            << mode;
    EXPECT_TRUE(images_match(blended(12, light, red), dot(light), 1));
    EXPECT_TRUE(images_match(blended(13, red, light), dot(rgb(0x4c4c4c)), 1));
    EXPECT_TRUE(images_match(blended(14, light, red), dot(rgb(0xffb6b6)), 1));
    EXPECT_TRUE(images_match(blended(15, red, light), dot(rgb(0xffb6b6)), 1));
}

TEST(Aseprite, ATilemapFlipsItsTiles) {
    SpriteFile file({8, 2});
    file.frame()
        .tileset(image_of({2, 4}, {clear, clear, clear, clear, red, green, blue, clear}))
        .layer({.type = 2});
    file.tilemap(0, {1, 0x80000001, 0x40000001, 0x20000001});
    EXPECT_EQ(first_frame(file),
              image_of({8, 2}, {red, green, green, red, blue, clear, red, blue, blue, clear, clear,
                                blue, red, green, green, clear}));
}

TEST(Aseprite, ATagHasADirectionAndRepeats) {
    const auto played = [](int direction, int repeats) {
        const Tag tag = ok(Animation::open(SpriteFile({1, 1})
                                               .frame()
                                               .tag("a", 1, 3, direction, repeats)
                                               .frame()
                                               .frame()
                                               .frame()
                                               .bytes()))
                            .motion()
                            .tags.at(0);
        return concat(join(tag.frames, ""), " x", tag.plays);
    };
    EXPECT_EQ(played(0, 0), "123 x0");
    EXPECT_EQ(played(1, 3), "321 x3");
    EXPECT_EQ(played(2, 0), "1232 x0");
    EXPECT_EQ(played(3, 0), "3212 x0");
    EXPECT_EQ(played(2, 3), "1232123 x1");
}

TEST(Aseprite, AFileThatIsCutShortOrContradictsItselfIsRefused) {
    const Bytes whole = SpriteFile({1, 1}).frame().layer({}).cel(0, dot(red)).bytes();
    for (size_t size = 6; size < whole.size(); ++size)
        EXPECT_THAT(error_of(decode({whole.data(), size})), HasSubstr("cut short")) << size;
    for (const SpriteFile& file :
         {SpriteFile({1, 1}).frame().cel(0, dot(red)),
          SpriteFile({1, 1}).frame().layer({}).link(0, 0),
          SpriteFile({1, 1}).frame().tag("a", 0, 1, 0),
          SpriteFile({1, 1}).frame().layer({}).cel(0, {9000, 9000}, Bytes(4))}) {
        EXPECT_THAT(error_of(decode(file.bytes())), HasSubstr("damaged"));
    }
}

TEST(Aseprite, EveryFrameOfTheCorpusOpensAndEqualsItsExport) {
    if (!corpus_folder()) GTEST_SKIP();
    int compared = 0;
    for (const auto& entry : std::filesystem::directory_iterator(*corpus_folder() / "aseprite")) {
        if (entry.path().extension() != ".aseprite") continue;
        SCOPED_TRACE(entry.path());
        // Before 1.3.15.1, Aseprite got these wrong where two channels are equal: 1 pixel in 100.
        const std::string stem = entry.path().stem();
        const double share = stem == "blend_hue" || stem == "blend_saturation" ? 0.99 : 1;
        Animation animation = ok(Animation::open(file_bytes(entry)));
        for (int i = 0; i < std::ssize(animation.delays()); ++i) {
            const Image frame = blacken_clear(ok(animation.frame(i)));
            for (const std::string& ending :
                 {concat("_0", i + 1, ".png"), concat(i == 0 ? ".png" : ".none")}) {
                const auto path =
                    entry.path().parent_path() / (entry.path().stem().string() + ending);
                if (!std::filesystem::exists(path)) continue;
                EXPECT_TRUE(
                    images_match(frame, blacken_clear(image_in(file_bytes(path))), 1, share))
                    << ending;
                ++compared;
            }
        }
    }
    EXPECT_GE(compared, 21);
}

}  // namespace
}  // namespace afterglow
