// The source is part of the document, and nothing that it implies is written into the look.

#include "app/editing.hpp"
#include "effect/pictures/sample.hpp"
#include "image/png.hpp"
#include "image/resample.hpp"

namespace afterglow {
namespace {

const Image mine({6, 4}, rgb(0xc02020));
const Image other({5, 5}, rgb(0x20c020));
const Image theirs({3, 2}, rgb(0x2020c0));

std::string link_with(const Image& picture) {
    return "#v=1&picture=" + inline_asset_name(encode_png(picture));
}

TEST_F(Editing, UndoBringsBackThePictureBefore) {
    const std::string first = open(mine);
    const std::string second = open(other);
    session.editor.undo();
    EXPECT_EQ(shown(), mine);
    EXPECT_EQ(session.editor.files(), (FileNames{first, second}));
    session.editor.redo();
    EXPECT_EQ(shown(), other);
}

TEST_F(Editing, ConsentEndsWithItsPictureAndWithEachLink) {
    const auto after = [&](auto change) {
        open(mine);
        session.sharing.wanted = true;
        settle();
        EXPECT_EQ(sent_link(), link_with(mine));
        EXPECT_EQ(link(), "#v=1");
        change();
        settle();
        return sent_link();
    };
    EXPECT_EQ(after([&] { open(other); }), "#v=1");
    EXPECT_EQ(after([&] { open(other), session.editor.undo(); }), "#v=1");
    EXPECT_EQ(after([&] { session.open_link("#v=1"); }), "#v=1");
    EXPECT_EQ(after([&] { session.open_link(link(), session.source()); }), "#v=1");
    EXPECT_EQ(after([&] { session.open_link(link_with(theirs)); }), link_with(theirs));
    session.editor.undo();
    EXPECT_EQ(shown(), mine);
    EXPECT_EQ(link(), "#v=1");
}

TEST_F(Editing, AMissingSourceIsNamedAndTheSampleIsNotSentInItsPlace) {
    session.open_link("#v=1", Source{"asset-0123456789abcdef", "cat.jpg"});
    session.sharing.wanted = true;
    EXPECT_EQ(shown(), sample_picture());
    EXPECT_THAT(session.notices, ElementsAre("\"cat.jpg\" was not brought back: there is no copy"));
    EXPECT_EQ(link(), "#v=1");
}

TEST_F(Editing, ASavedPicturesLookGoesOnThePictureThatWasOpenBeforeIt) {
    open(mine);
    session.restore_look("#fx=grayscale", open(other));
    EXPECT_EQ(shown(), render("fx=grayscale", mine));
}

TEST_F(Editing, AScaleIsLoweredOnlyWhileItsPictureIsOpen) {
    session.open_link("#scale=100");
    open(random_image({2000, 1}, 3));
    EXPECT_EQ(shown().height(), std::min(gl::largest_texture(), limits::side) / 2000);
    EXPECT_THAT(session.notices.back(), HasSubstr("lowered from 100"));
    EXPECT_EQ(link(), "#v=1&scale=100");
    open(mine);
    EXPECT_EQ(shown().size(), (Size{600, 400}));
}

TEST_F(Editing, AnAnimationsLengthIsTheLoopOnlyWhileItIsOpenAndUntilTheUserSetsOne) {
    open(counting_footage(6));
    EXPECT_EQ(session.look().loop, 0.6);
    EXPECT_EQ(link(), "#v=1");
    session.seek(0.5);
    EXPECT_EQ(shown().at(0, 0), rgb(0x030303));
    const size_t loop = session.layer(output_layer)->definition->find_param("loop").value();
    ok(session.set_text(output_layer, loop, "4"));
    EXPECT_EQ(session.look().loop, 4);
    EXPECT_EQ(link(), "#v=1&loop=4&time=0.3");
    session.editor.undo();
    EXPECT_EQ(session.look().loop, 0.6);
    open(mine);
    EXPECT_EQ(session.look().loop, std::nullopt);
}

TEST_F(Editing, APhotographTravelsInEveryLook) {
    Image photo = resample_smooth(sample_picture(), {1600, 1000});
    const Image noise = random_image(photo.size(), 1);
    std::ranges::transform(
        photo.pixels(), noise.pixels(), photo.pixels().begin(), [](Color color, Color grain) {
            return Color{uint8_t(color.r ^ (grain.r & 7)), uint8_t(color.g ^ (grain.g & 7)),
                         uint8_t(color.b ^ (grain.b & 7))};
        });
    open(photo);
    session.sharing.wanted = true;
    for (const NamedLook& named : catalogue.looks) {
        session.adopt_link(named.link);
        do {
            if (session.measuring()) graphics.preview.update(session, 0);
            graphics.packer.update(session);
        } while (worker.reply_to_next());
        EXPECT_THAT(session.sent_look().picture, Not(testing::IsEmpty())) << named.id;
        EXPECT_LE(format_link(session.sent_look()).size(), limits::link_bytes) << named.id;
    }
    session.adopt_link("#v=1");
    settle();
    const std::string sent = sent_link();
    session.forget();
    session.open_link(sent);
    EXPECT_TRUE(images_match(shown(), photo, 24, 0.9));
    EXPECT_EQ(link(), sent);
}

TEST_F(Editing, AnAnimationTravelsAsItsFirstFrameAndACameraSaysWhyItDoesNot) {
    open(counting_footage(3));
    session.sharing.wanted = true;
    session.playback.hold();
    settle();
    EXPECT_EQ(sent_link(), link_with(Image({4, 4}, rgb(0))));
    open(Footage(make_picture(mine), {.live = true},
                 [](int, const Footage::Reply& reply) { reply(mine); }));
    session.sharing.wanted = true;
    settle();
    EXPECT_EQ(sent_link(), "#v=1");
    EXPECT_THAT(why_picture_stays(session), HasSubstr("camera"));
}

TEST_F(Editing, ALinkOverTheBudgetWaitsToBeAllowed) {
    session.open_link("#fx=grayscale");
    session.open_link("#scene=vault&size=9e3x9e3");
    EXPECT_EQ(link(), "#v=1&fx=grayscale");
    EXPECT_THAT(session.held_link().value().cause, HasSubstr("over the budget"));
    session.open_held_link();
    EXPECT_EQ(link(), "#v=1&scene=vault&size=9000x9000");
    EXPECT_FALSE(session.held_link());
}

TEST_F(Editing, ANewCatalogueKeepsTheHistoryAndReachesAllOfIt) {
    open(mine);
    add("grayscale");
    add("vignette");
    std::vector<SourceFile> files = builtin_sources();
    files.push_back({"grayscale.glsl",
                     "// @title G\n// @summary G\n// @category tone\n// @stage point f\n"
                     "vec4 f(vec4 color, ivec2 cell) { return color.bgra; }"});
    session.set_catalogue(ok(load_catalogue(files)));
    session.editor.undo();
    EXPECT_EQ(shown(), Image(mine.size(), rgb(0x2020c0)));
}

}  // namespace
}  // namespace afterglow
