#include "app/editing/region.hpp"

#include "app/editing.hpp"

namespace afterglow {
namespace {

using Grip = RegionShape::Grip;

std::optional<RegionShape> shape_in(std::string_view link, size_t effect) {
    const Look look = look_of(link);
    return RegionShape::of(ok(make_plan(look, {200, 100}, 0)), effect,
                           evaluate(look.effects[effect], 0));
}

Point place_of(const RegionShape& shape, Grip grip) {
    const auto handles = shape.handles(10);
    return std::ranges::find(handles, grip, &RegionShape::Handle::grip)->place;
}

std::string pairs_of(const std::vector<Change>& changes) {
    std::string text;
    for (const auto& [param, value] : changes) text += concat(',', param, ':', format_value(value));
    return text;
}

TEST(RegionShape, LiesWhereItsEffectShowsAfterALaterCropAndScale) {
    const auto shape =
        shape_in("fx=pixelate,size:2&fx=grayscale,region:box&fx=crop,x:10,y:5&scale=3", 1).value();
    EXPECT_NEAR(place_of(shape, Grip::center).x, (50 - 10) * 3, 1e-6);
    EXPECT_NEAR(place_of(shape, Grip::down).y, (25 + 15 - 5) * 3, 1e-6);
    EXPECT_EQ(pairs_of(shape.drag(Grip::center, {0, 0})), ",region-x:0.1,region-y:0.1");
    EXPECT_FALSE(shape_in("fx=grayscale,region:color", 0));
}

TEST(RegionShape, BringsEachHandleToWhereItIsDragged) {
    for (const char* link : {"fx=grayscale,region:ellipse,region-angle:90",
                             "fx=grayscale,region:gradient,region-angle:90"}) {
        const auto dragged = [&](Grip grip, Point to) {
            return place_of(*shape_in(link + pairs_of(shape_in(link, 0)->drag(grip, to)), 0), grip);
        };
        EXPECT_NEAR(dragged(Grip::across, {100, 90}).y, 90, 0.1);
        EXPECT_NEAR(dragged(Grip::center, {30, 20}).x, 30, 0.1);
        EXPECT_EQ(pairs_of(shape_in(link, 0)->drag(Grip::turn, {0, 50})), ",region-angle:-90");
    }
    EXPECT_EQ(pairs_of(shape_in("fx=grain,region:box", 0)->drag(Grip::down, {0, 9000})),
              ",region-height:3");
}

TEST_F(Editing, AClickPicksTheColourOfARegion) {
    open(image_of({2, 1}, {rgb(0x123456), rgb(0x20c040)}));
    session.open_link("fx=grayscale,region:color");
    EXPECT_TRUE(session.steer({Gesture::Kind::click, 0.9, 0.5}));
    EXPECT_EQ(link(), "#v=1&fx=grayscale,region:color,region-color:20c040");
}

TEST_F(Editing, ADragMovesOnlyWhatHasAPlace) {
    open(random_image({24, 16}, 1));
    const auto dragged = [&](std::string_view spec) {
        session.open_link(concat("fx=", spec));
        session.steer({Gesture::Kind::drag, 0.75, 0.25, 0.125, -0.25});
        return link().substr(std::string_view("#v=1&fx=").size());
    };
    EXPECT_EQ(dragged("text,anchor:top"), "text,x:0.75,y:0.25");
    EXPECT_EQ(dragged("console"), "console,x:0.375,y:0.75");
    EXPECT_FALSE(session.steer({Gesture::Kind::click, 0.75, 0.25}));
    for (const auto* spec : {"console,check:1", "console,layer:map", "transition,kind:wipe"})
        EXPECT_EQ(dragged(spec), spec);
}

TEST(RegionShape, KeepsTheHandlesOfASmallShapeClearOfItsCentre) {
    const auto handles =
        shape_in("fx=blur,region:ellipse,region-width:0.02,region-height:0.02", 0)->handles(30);
    const auto across = *std::ranges::find(handles, Grip::across, &RegionShape::Handle::grip);
    EXPECT_NEAR(across.place.x, 130, 1e-6);
    EXPECT_NEAR(across.held.x, 102, 1e-6);
    EXPECT_NEAR(std::ranges::find(handles, Grip::down, &RegionShape::Handle::grip)->place.y, 80,
                1e-6);
}

}  // namespace
}  // namespace afterglow
