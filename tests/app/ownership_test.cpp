// What is the source's goes with the source, and what is the look's with the look.
#include "app/editing.hpp"
#include "effect/pictures/sample.hpp"
#include "effect/pictures/sprite.hpp"
#include "image/resample.hpp"

namespace afterglow {
namespace {

class Ownership : public Editing {
protected:
    void adopt(std::string_view id) {
        session.adopt_link(std::ranges::find(catalogue.looks, id, &NamedLook::id)->link);
    }

    void set(LayerId id, std::string_view name, std::string_view text,
             std::string_view gesture = {}) {
        ok(session.set_text(id, session.layer(id)->definition->find_param(name).value(), text,
                            gesture));
    }

    /// The file in the link that is sent.
    Image travelling() {
        session.sharing.wanted = true;
        settle();
        const std::string name = session.sent_look().picture;
        return name.empty() ? Image() : image_in(inline_asset_file(name));
    }

    Image photo = random_image({60, 40}, 1);
};

TEST_F(Ownership, TheOpeningLookGoesOnAPhotoAndNotOnArt) {
    session.open_link("");
    open(sprite_picture());
    EXPECT_EQ(link(), "#v=1&keep-pixels=1");
    session.editor.undo();
    open(photo);
    EXPECT_THAT(link(), HasSubstr("&scale=4"));
    open(sprite_picture());
    EXPECT_EQ(link(), "#v=1&keep-pixels=1");

    adopt("afterglow");
    open(resample_nearest(sprite_picture(), {31, 31}));
    EXPECT_THAT(link(), HasSubstr("fx=scanlines"));
}

TEST_F(Ownership, AScaleGoesWithTheCellsThatItEnlarged) {
    open(photo);
    adopt("pixel-art");
    remove_effect(session.editor, 0);
    EXPECT_EQ(shown().size(), photo.size());
    adopt("hit-flash");
    remove_effect(session.editor, 0);
    EXPECT_EQ(link(), "#v=1");
    EXPECT_EQ(shown(), photo);
}

TEST_F(Ownership, AGridGoesWithItsPicture) {
    open(resample_nearest(photo, {240, 160}));
    ok(use_original_pixels(session.editor, {{4}, {4}}, catalogue));
    EXPECT_EQ(shown().size(), photo.size());
    const Look in_batch = with_source(session.editor.document(), {}, make_picture(photo)).look;
    EXPECT_EQ(format_link(in_batch), "#v=1&fx=unscale");
    open(random_image({64, 112}, 2));
    EXPECT_EQ(shown().size(), (Size{64, 112}));
    EXPECT_EQ(link(), "#v=1");
}

TEST_F(Ownership, ALookKeepsPixelsOnlyForItselfAndArtForAnyLook) {
    open(photo);
    adopt("hit-flash");
    EXPECT_TRUE(session.look().keep_pixels);
    adopt("pixel-art");
    EXPECT_FALSE(session.look().keep_pixels);
    open(sprite_picture());
    adopt("hit-flash");
    adopt("pixel-art");
    EXPECT_TRUE(session.look().keep_pixels);
    open(photo);
    EXPECT_FALSE(session.look().keep_pixels);
}

TEST_F(Ownership, ThePreviewPlaysACutWithTheKeyframesAcrossIt) {
    open(counting_footage(30));
    set(source_layer, "start", "1");
    set(source_layer, "end", "2");
    session.seek(0.5);
    EXPECT_EQ(session.look().loop, 1);
    EXPECT_EQ(shown().at(0, 0), rgb(0x0f0f0f));
    open(counting_footage(30));
    EXPECT_EQ(session.look().loop, 3);
}

TEST_F(Ownership, ADragDoesWithTheLastMeasurementUntilItEnds) {
    open(Image({2, 2}, rgb(0xc02020)));
    session.open_link("#fx=adjust&fx=palette,colors:auto");
    const Image before = shown();
    set(0, "hue", "120", "drag");
    EXPECT_EQ(shown(), before);
    session.editor.end_gesture();
    EXPECT_EQ(shown(), render("fx=adjust,hue:120", before));
}

TEST_F(Ownership, ARegionStaysOnWhatItCoveredThroughAnyCrop) {
    open(photo);
    const std::string hide =
        "#v=1&fx=dye,mode:flat,region:ellipse,region-x:0.8,region-y:0.3,region-width:0.25,region-"
        "height:0.4";
    session.open_link(hide);
    const Image whole = shown();
    add("crop");
    EXPECT_EQ(shown(), cut_rect(whole, {10, 0, {40, 40}}));
    // On the way, the region lies far outside the frame.
    for (const char* width : {"30", "3", "8"}) set(0, "width", width, "drag");
    session.editor.end_gesture();
    set(0, "x", "38");
    EXPECT_EQ(shown(), cut_rect(whole, {38, 0, {8, 40}}));
    EXPECT_EQ(render(link(), photo), shown());
    set(0, "x", "10~50");
    session.seek(0.75);
    EXPECT_EQ(shown(), cut_rect(whole, {40, 0, {8, 40}}));
    remove_effect(session.editor, 0);
    EXPECT_EQ(link(), hide + "&time=3");
}

TEST_F(Ownership, WhatARegionHidesStaysHiddenInALinkUnlessTheSenderSaysOtherwise) {
    for (const char* stack :
         {"#fx=pixelate,size:10,region:box&fx=adjust,hue:30",
          "#fx=pixelate,size:2&fx=blur,region:ellipse&fx=crt&scale=3",
          "#fx=crop,x:4&fx=scanlines&fx=pixelate,size:9,region:ellipse&scale=2"}) {
        open(photo);
        session.open_link(stack);
        const Image sent = travelling();
        const Image result = shown();
        EXPECT_NE(sent.at(sent.width() / 2, sent.height() / 2), photo.at(30, 20)) << stack;
        EXPECT_THAT(link(), Not(HasSubstr("picture=")));
        const std::string hidden = sent_link();
        session.sharing.reveals = true;
        EXPECT_EQ(travelling(), photo);
        session.open_link(hidden);
        EXPECT_EQ(shown(), result) << stack;
    }
}

TEST_F(Ownership, AScenesLinkHasNoSharperCopyThanItShows) {
    open(sample_picture());
    session.playback.hold();
    session.open_link("#scene=lagoon&size=64x36&fx=pixelate,blocks:32");
    EXPECT_THAT(travelling().width(), AllOf(testing::Gt(0), testing::Le(32)));
    session.open_link("#scene=spinner&size=64x36");
    EXPECT_TRUE(travelling().empty());
    EXPECT_THAT(why_picture_stays(session), HasSubstr("does not show"));
}

}  // namespace
}  // namespace afterglow
