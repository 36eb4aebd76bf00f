#include "app/drawing/advice.hpp"
#include "app/editing.hpp"
#include "app/editing/slider_scale.hpp"

namespace afterglow {
namespace {

TEST_F(Editing, OneDragIsOneStepOfTheHistory) {
    session.open_link("#fx=grayscale");
    for (const double amount : {0.9, 0.8, 0.7}) session.set_value(0, 0, amount, "drag");
    session.editor.end_gesture();
    session.set_value(0, 0, 0.1, "drag");
    session.editor.undo();
    EXPECT_EQ(link(), "#v=1&fx=grayscale,amount:0.7");
    session.editor.undo();
    EXPECT_EQ(link(), "#v=1&fx=grayscale");
    session.editor.redo();
    EXPECT_EQ(link(), "#v=1&fx=grayscale,amount:0.7");
    session.set_value(0, 0, 0.2);
    EXPECT_FALSE(session.editor.can_redo());
}

TEST_F(Editing, ANewEffectLandsWhereItWorksBest) {
    for (const char* id : {"vignette", "crt", "palette", "pixelate", "grayscale"}) add(id);
    EXPECT_EQ(link(), "#v=1&fx=pixelate&fx=grayscale&fx=palette&fx=crt&fx=vignette");
    EXPECT_EQ(session.editor.selection(), 1);
}

TEST_F(Editing, AScreenEffectOnASmallPicturePicksAScale) {
    add("crt", {256, 224});
    EXPECT_EQ(session.editor.look().scale, catalogue.find_effect("crt")->screen_pitch);
}

TEST_F(Editing, OpeningAPictureKeepsTheStackAndLeavesTheScene) {
    session.open_link("#scene=lagoon&fx=chunky");
    open(random_image({24, 16}, 1));
    EXPECT_EQ(link(), "#v=1&fx=chunky");
}

TEST_F(Editing, AValueOnAKeyedTrackGoesToThePlayheadAndPauses) {
    session.open_link("#fx=grayscale,amount:0~1");
    session.tick(10);
    session.tick(11);
    session.set_value(0, 0, -1.0);
    EXPECT_EQ(link(), "#v=1&fx=grayscale,amount:0~-1@0.25~1&time=1");
}

TEST_F(Editing, AFadeHoldsBlackAndTheWholePictureAndLoopsWithoutASeam) {
    const Image picture = random_image({8, 8}, 2);
    session.add_fade(Fade::there_and_back);
    Look look = session.editor.look();
    EXPECT_FALSE(is_one_shot(look));
    EXPECT_EQ(render(look, picture), Image({8, 8}, rgb(0)));
    for (const double time : {1.5, 2.5}) {
        look.time = time;
        EXPECT_EQ(render(look, picture), picture);
    }
}

TEST_F(Editing, ADamagedFileInALinkBypassesItsEffectAlone) {
    const Image picture = random_image({8, 8}, 4);
    open(picture);
    session.open_link("#fx=chunky,sprites:data-AAAA&fx=grayscale");
    settle();
    EXPECT_EQ(shown(), render("fx=grayscale", picture));
    EXPECT_THAT(session.notices, ElementsAre(HasSubstr("Chunky was bypassed")));
}

TEST_F(Editing, APictureTravelsOnlyIfWantedAndAsAGridIfThatAloneFits) {
    open(random_image({300, 200}, 5));
    session.open_link("#fx=pixelate,blocks:40&fx=grayscale");
    settle();
    EXPECT_THAT(sent_link(), Not(HasSubstr("picture")));
    session.sharing.wanted = true;
    settle();
    const std::string sent = sent_link();
    const Image seen = shown();
    EXPECT_THAT(sent, HasSubstr("&picture-size=300x200&picture=data-"));

    remove_effect(session.editor, 0);
    settle();
    EXPECT_THAT(sent_link(), HasSubstr("grayscale&picture-stretch=300x200&picture=data-"));

    session.forget();
    session.open_link(sent);
    settle();
    EXPECT_EQ(shown(), seen);
    EXPECT_EQ(link(), sent);
}

TEST_F(Editing, AGridThatIsTooLargeTravelsWithItsPaletteApplied) {
    for (const char* dither : {"bayer4", "atkinson"}) {
        open(random_image({300, 200}, 5));
        session.open_link(
            concat("#fx=pixelate,blocks:150&fx=grain,rate:0&fx=palette,colors:gameboy,",
                   "dither:", dither, "&fx=scanlines&scale=3&seed=7"));
        const std::string own = link();
        session.sharing.wanted = true;
        settle();
        EXPECT_EQ(link(), own);
        ok(session.set_text(2, 0, "1bit"));
        settle();
        const std::string sent = format_link(session.sent_look());
        const Image seen = shown();
        EXPECT_THAT(sent, HasSubstr("off:picture&fx=scanlines&"));

        session.forget();
        session.open_link(sent);
        settle();
        EXPECT_EQ(shown(), seen);
    }
}

TEST_F(Editing, APaletteGoesToTheEffectThatUsesItAndToLaterFades) {
    session.open_link("#fx=palette&fx=gradient-map&fx=hardware-fade");
    session.editor.select(2);
    ok(use_file(session.editor, Type::palette, "db32", catalogue));
    EXPECT_EQ(link(), "#v=1&fx=palette,colors:db32&fx=gradient-map&fx=hardware-fade,colors:db32");
}

TEST_F(Editing, ANewFadeStaysInTheStacksPalette) {
    session.open_link("#fx=palette,colors:gameboy");
    session.add_fade(Fade::in);
    EXPECT_THAT(link(), testing::EndsWith("soft:1,match:ramps,colors:gameboy"));
}

TEST_F(Editing, PixelArtKeepsItsPixelsFromLookToLookAndAPhotographDoesNot) {
    Image art({40, 2}, rgb(0xffccaa));
    art.at(7, 1) = rgb(0x1d2b53);
    open(art);
    EXPECT_TRUE(session.picture_is_pixel_art());
    for (const char* link :
         {"#fx=pixelate,blocks:32&fx=sharpen&fx=palette", "#fx=resize,width:20"}) {
        session.adopt_link(link);
        settle();
        EXPECT_EQ(shown(), art);
        EXPECT_TRUE(format_link(session.address_look()).ends_with("&keep-pixels=1"));
    }
    open(random_image({40, 40}, 1));
    EXPECT_FALSE(session.look().keep_pixels);
    EXPECT_FALSE(session.picture_is_pixel_art());
}

TEST_F(Editing, ALookOnPixelArtOpensAtItsFirstEffectThatWorks) {
    Image art({40, 2}, rgb(0xffccaa));
    art.at(7, 1) = rgb(0x1d2b53);
    open(art);
    session.adopt_link("#fx=pixelate,blocks:32&fx=sharpen&fx=palette");
    EXPECT_EQ(session.editor.selection(), 2);
    session.adopt_link("#fx=pixelate,blocks:32");
    EXPECT_EQ(session.editor.selection(), source_layer);
}

TEST_F(Editing, ColoursAreCountedAndAnEffectThatLeavesThePaletteIsNamed) {
    open(random_image({32, 32}, 6));
    const auto stray = [&] { return graphics.preview.census()->leaves_palette.get(); };
    session.open_link("#fx=palette,colors:000000-ff0000-ffffff");
    settle();
    EXPECT_EQ(graphics.preview.census()->colors, 3);
    EXPECT_EQ(stray(), nullptr);
    add("vignette");
    settle();
    EXPECT_EQ(stray(), catalogue.find_effect("vignette").get());
    session.open_link("#fx=palette&fx=grayscale,amount:0&fx=adjust&fx=vignette&fx=adjust,gamma:2");
    settle();
    EXPECT_EQ(stray(), catalogue.find_effect("vignette").get());
}

TEST_F(Editing, TheCountOfColoursIsOfTheMomentThatIsShown) {
    open(random_image({32, 32}, 6));
    session.open_link("#fx=palette,colors:gameboy&fx=hardware-fade,machine:snes,brightness:0~1");
    session.seek(0);
    settle();
    EXPECT_EQ(graphics.preview.census()->colors, 1);
    session.seek(0.9);
    graphics.preview.update(session, 0);
    EXPECT_FALSE(graphics.preview.census());
    settle();
    EXPECT_EQ(graphics.preview.census()->colors, 4);
}

TEST_F(Editing, APatternOnALargePictureIsTooFineToSeeUntilItIsPixelated) {
    open(Image({800, 8}));
    session.open_link("#fx=chunky");
    settle();
    EXPECT_EQ(too_fine_to_see(*graphics.preview.frame(), 0.2),
              catalogue.find_effect("chunky").get());
    EXPECT_EQ(too_fine_to_see(*graphics.preview.frame(), 1), nullptr);
    add("pixelate");
    settle();
    EXPECT_EQ(too_fine_to_see(*graphics.preview.frame(), 0.2), nullptr);
}

TEST_F(Editing, ABuiltInLookIsWrittenAsThePageWritesItSoThatTheGalleryKnowsIt) {
    for (const NamedLook& look : catalogue.looks) {
        session.open_link(look.link);
        EXPECT_EQ(link(), replace_all(look.link, "&picture=sprite", ""));
    }
}

TEST(Keyframes, AreAddedWithoutChangingTheMotionAndStayInOrder) {
    const Param param{.min = 0, .max = 1};
    const Track ramp = ok(parse_track(param, "0~1"));
    EXPECT_EQ(format_track(with_key(param, ramp, 0.25)), "0~0.25@0.25~1");
    EXPECT_EQ(format_track(with_key(param, {{0.3}}, 0)), "0.3~0.3");
    EXPECT_EQ(format_track(with_key_moved(ok(parse_track(param, "0~1@0.4~0")), 0, 0.9)),
              "0@0.4~1@0.4~0");
    EXPECT_EQ(without_key(ramp, 0), Track{{1.0}});
}

TEST(Slider, ReachesEveryEndAndLandsOnSteps) {
    const Param blocks{.type = Type::integer, .min = 2, .max = 2048, .logarithmic = true};
    for (const double value : {2, 3, 160, 2048})
        EXPECT_EQ(slider_value(blocks, slider_position(blocks, value)), value);
    EXPECT_EQ(slider_value({.min = 0, .max = 1, .step = 0.1}, 0.31), 0.3);
}

TEST(View, KeepsThePointUnderThePointerWhileZooming) {
    View view;
    view.arrange({100, 50, 800, 600}, 0, {200, 100});
    EXPECT_EQ(view.placement(), (Rect{100, 150, 800, 400}));
    view.zoom_to(16, {300, 250});
    EXPECT_EQ(view.placement(), (Rect{300 - 50 * 16, 250 - 25 * 16, 3200, 1600}));
}

TEST(FrameCounter, DividesFramesByRealTimeOnceASecond) {
    FrameCounter counter;
    EXPECT_TRUE(counter.idle(0));
    for (int i = 0; i < 32; ++i) counter.count(5 + i / 32.0);
    EXPECT_EQ(counter.rate(5.99), std::nullopt);
    counter.count(6);
    EXPECT_EQ(counter.rate(6), 32);
    counter.count(6.75);
    EXPECT_EQ(counter.rate(6.75), 32);
    counter.count(7.25);
    EXPECT_EQ(counter.rate(7.25), 2 / 1.25);
    counter.rest();
    EXPECT_TRUE(counter.idle(7.25));
    EXPECT_EQ(counter.rate(7.25), std::nullopt);
}

TEST_F(Editing, AFieldTakesADecimalCommaAndAPercentage) {
    const auto typed = [this](std::string_view effect, std::string_view param,
                              std::string_view text) {
        session.open_link(concat("fx=", effect));
        const size_t index = session.look().effects[0].definition->find_param(param).value();
        const Result<> set = session.set_text(0, index, text);
        return set ? format_track(session.look().effects[0].tracks[index]) : set.error().message;
    };
    for (const char* half : {"0,5", "50%", " 50 % ", ",5", "0,500"})
        EXPECT_EQ(typed("grayscale", "amount", half), "0.5") << half;
    EXPECT_EQ(typed("grayscale", "amount", "0~12,5%@0,25~1"), "0~0.125@0.25~1");
    EXPECT_EQ(typed("blur", "radius", "2%"), "2");
    EXPECT_EQ(typed("resize", "width", "1,200"), "1200");
    EXPECT_THAT(typed("resize", "width", "50%"), HasSubstr("leave the % out"));
}

TEST_F(Editing, ResettingTheLoopGivesAClipItsOwnLength) {
    open(counting_footage(7));
    const auto output = session.editor.layer(output_layer)->definition;
    const size_t loop = output->find_param("loop").value();
    session.set_value(output_layer, loop, 2.0);
    session.editor.set_track(output_layer, loop, {{output->params[loop].initial}});
    EXPECT_EQ(session.look().loop_length(), 0.7);
}

TEST_F(Editing, WhatASharedPictureHadBeenThroughRunsOnAnother) {
    const std::string stack = "#v=1&fx=grayscale,off:picture&fx=vignette,off:1";
    session.open_link(stack + "&picture=sprite");
    settle();
    EXPECT_EQ(link(), stack + "&picture=sprite");
    open(random_image({300, 300}, 2));
    session.restore_look(stack, open(random_image({300, 300}, 1)));
    EXPECT_THAT(link(), HasSubstr("&fx=grayscale&fx=vignette,off:1"));
}

}  // namespace
}  // namespace afterglow
