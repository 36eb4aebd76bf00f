// Finding the grid of enlarged art, and picking a sprite's colours.
#include "app/drawing/thumbnails.hpp"
#include "app/editing.hpp"
#include "image/rect.hpp"
#include "image/resample.hpp"
#include "look/spec.hpp"

namespace afterglow {
namespace {

class GameArt : public Editing {
protected:
    [[nodiscard]] Image enlarged(int factor) const {
        return resample_nearest(art, {art.width() * factor, art.height() * factor});
    }

    /// On a pixel of a result of that size.
    bool click(int x, int y, Size result) {
        return session.steer(
            {Gesture::Kind::click, (x + 0.5) / result.width, (y + 0.5) / result.height});
    }

    [[nodiscard]] std::string stack() const {
        std::vector<std::string> specs;
        for (const Layer& effect : session.editor.look().effects)
            specs.push_back(format_spec(effect));
        return join(specs, " ");
    }

    [[nodiscard]] std::string key_of(int x, int y) const {
        return "color-key,color:" + format_color(art.at(x, y));
    }

    Image art = random_image({24, 16}, 1);
};

TEST_F(GameArt, ALinkCanNameTheBuiltInSprite) {
    const ParsedLink parsed = ok(parse_link("#v=1&picture=Sprite", catalogue));
    EXPECT_TRUE(parsed.problems.empty());
    EXPECT_EQ(format_link(parsed.look), "#v=1&picture=sprite");
}

TEST_F(GameArt, NothingIsDrawnOrSavedUntilTheGridIsFound) {
    open(enlarged(5));
    session.open_link("#v=1&fx=unscale");
    EXPECT_TRUE(session.measuring());
    EXPECT_EQ(shown(), art);
    EXPECT_EQ(link(), "#v=1&fx=unscale");
    EXPECT_FALSE(session.editor.look().found_grid);
    EXPECT_TRUE(session.notices.empty());

    // The next picture comes while the grid of the one before is still being looked for.
    open(enlarged(3));
    open(enlarged(7));
    EXPECT_EQ(shown(), art);
}

TEST_F(GameArt, APictureWithNoGridIsLeftAloneAndThatIsSaidOnce) {
    open(art);
    session.open_link("#v=1&fx=unscale");
    EXPECT_EQ(shown(), art);
    add("vignette");
    settle();
    EXPECT_THAT(session.notices, ElementsAre(HasSubstr("no grid")));
}

TEST_F(GameArt, AFoundGridCanBeWrittenInAndCorrected) {
    open(cut_rect(enlarged(6), {2, 1, {142, 95}}));
    session.open_link("#v=1&fx=unscale");
    settle();
    session.freeze_grid(0);
    EXPECT_EQ(stack(), "unscale,size:6,offset-x:4,offset-y:5");
    EXPECT_EQ(shown(), art);
    ok(session.set_text(0, 0, "12"));
    EXPECT_EQ(shown().width(), 13);
}

TEST_F(GameArt, OriginalPixelsAreKeptThroughTheNextLook) {
    open(enlarged(4));
    session.open_link("#v=1&fx=vignette&fx=unscale,size:9");
    ok(use_original_pixels(session.editor, {{4, 0}, {4, 0}}, catalogue));
    EXPECT_EQ(stack(), "unscale,size:4 vignette");
    session.adopt_link("#v=1&fx=pixelate,blocks:8");
    EXPECT_EQ(stack(), "unscale,size:4 pixelate,blocks:8");
    EXPECT_EQ(shown(), art);
    EXPECT_EQ(session.editor.selection(), source_layer) << "the look's one effect rests";
    session.adopt_link("#v=1&fx=vignette");
    EXPECT_EQ(session.editor.selection(), 1);
}

TEST_F(GameArt, AThumbnailShowsTheBusiestPartOfTheUnscaledArt) {
    Image screen({120, 80}, rgb(0x808080));
    copy_rect(art, {0, 0, art.size()}, screen, 96, 0);
    open(resample_nearest(screen, {480, 320}));
    ok(use_original_pixels(session.editor, {{4, 0}, {4, 0}}, catalogue));
    settle();
    EXPECT_EQ(thumbnail_source(graphics.viewer, *graphics.preview.frame(), {48, 32}), art);
}

TEST_F(GameArt, WhatPreparesThePictureComesBeforeResamplingAndStaysWithItsCrop) {
    session.open_link("#v=1&fx=crop,x:3&fx=resize");
    add("unscale");
    add("color-key");
    EXPECT_EQ(stack(), "crop,x:3 unscale color-key resize");
    session.adopt_link("#v=1&fx=color-key,tolerance:9&fx=vignette");
    EXPECT_EQ(stack(), "crop,x:3 unscale color-key,tolerance:9 vignette");
}

TEST_F(GameArt, AClickPicksTheColourThatTheSourceHasThere) {
    open(art);
    session.open_link("#v=1&fx=color-key&fx=crop,x:5,y:2,width:10,height:8&fx=vignette&scale=3");
    EXPECT_TRUE(click(7, 22, {30, 24}));
    EXPECT_THAT(stack(), testing::StartsWith(key_of(5 + 2, 2 + 7)));
    EXPECT_EQ(shown().at(7, 22).a, 0);
    EXPECT_FALSE(session.steer({Gesture::Kind::drag, 0.5, 0.5}));
    session.editor.select(2);
    EXPECT_FALSE(click(1, 1, {30, 24}));
}

TEST_F(GameArt, AClickFindsItsFrameOnASheetAndInAnAnimation) {
    open(art);
    session.open_link("#v=1&fx=color-key&fx=crop,x:1,y:2,width:4,height:4&sheet=8x8");
    click(9, 7, shown().size());
    EXPECT_THAT(stack(), testing::StartsWith(key_of(16 + 1 + 1, 8 + 2 + 3)));

    open(counting_footage(5));
    session.open_link("#v=1&fx=color-key&time=0.35");
    click(0, 0, {4, 4});
    EXPECT_EQ(stack(), "color-key,color:030303");
}

TEST_F(GameArt, AClickFindsItsPixelOnARotatedFrameAndInEnlargedArt) {
    open(art);
    session.open_link("#v=1&fx=color-key");
    ok(session.use_atlas(
        R"({"frames": [{"frame": {"x": 2, "y": 1, "w": 6, "h": 4}, "rotated": true}]})"));
    session.editor.select(0);
    click(3, 5, art.size());
    EXPECT_EQ(stack(), key_of(3, 5));

    open(enlarged(5));
    session.open_link("#v=1&fx=color-key&fx=unscale");
    click(20, 3, shown().size());
    EXPECT_EQ(stack(), key_of(20, 3) + " unscale");
}

TEST_F(GameArt, PickedColoursCanTradePlaces) {
    const Color one = rgb(0x102030), two = rgb(0xa0b0c0), clear{0, 0, 0, 0};
    open(image_of({3, 1}, {one, two, clear}));
    add("swap");
    for (const int x : {0, 1, 0, 2}) EXPECT_TRUE(click(x, 0, {3, 1}));
    EXPECT_EQ(stack(), "swap,from:102030-a0b0c0,to:102030-a0b0c0");
    session.set_value(0, 2, "a0b0c0-102030");
    EXPECT_EQ(shown(), image_of({3, 1}, {two, one, clear}));
}

TEST_F(GameArt, ASwapGoesWhereThePickedColoursStillAre) {
    open(image_of({1, 1}, {rgb(0x102030)}));
    session.open_link("#v=1&fx=color-key&fx=adjust&fx=posterize");
    add("swap");
    EXPECT_EQ(stack(), "color-key swap adjust posterize");
}

TEST_F(GameArt, ADroppedPaletteIsASwapsNewRampAndNotAFades) {
    open(image_of({2, 1}, {rgb(0x004000), rgb(0x00c000)}));
    session.open_link("#v=1&fx=swap&fx=palette-fade");
    ok(use_file(session.editor, Type::palette, "400000-800000-c00000", catalogue));
    for (const int x : {0, 1}) click(x, 0, {2, 1});
    EXPECT_EQ(stack(), "swap,from:004000-00c000,to:400000-800000-c00000 palette-fade");
    bypass_effect(session.editor, 1, true);
    EXPECT_EQ(shown(), image_of({2, 1}, {rgb(0x400000), rgb(0xc00000)}));
}

TEST_F(GameArt, APickAfterUnscaleTakesTheCleanColour) {
    Image noisy = enlarged(8);
    for (int y = 3; y < 6; ++y) {
        for (int x = 3; x < 6; ++x) noisy.at(x, y).g ^= x + y == 8 ? 6 : 0;
    }
    open(noisy);
    session.open_link("fx=unscale,size:8&fx=color-key");
    session.editor.select(1);
    session.editor.set_track(1, 0, {{rgb(0x010203)}});
    const Color clean = shown().at(0, 0);
    ASSERT_NE(clean, noisy.at(4, 4));
    session.steer({Gesture::Kind::click, 0.001, 0.001}, graphics.preview.frame()->unscaled);
    EXPECT_THAT(stack(), HasSubstr("color:" + format_color(clean)));
}

}  // namespace
}  // namespace afterglow
