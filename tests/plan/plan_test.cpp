#include "plan/pass_code.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

Plan plan_of(std::string_view link, Size source = {640, 360}, bool fuse = true) {
    return ok(make_plan(look_of(link), source, 0, {fuse}));
}

/// Each pass as "effect+effect WxH".
std::vector<std::string> outline(const Plan& plan) {
    std::vector<std::string> passes;
    for (const Pass& pass : plan.passes) {
        std::vector<std::string> ids;
        ids.reserve(pass.steps.size());
        for (const Step& step : pass.steps) ids.push_back(step.settings.definition->id);
        passes.push_back(concat(join(ids, "+"), ' ', format_size(pass.size())));
    }
    return passes;
}

TEST(Plan, FusesPointAndRemapStagesAndWorksAtTheGridsResolution) {
    constexpr auto link = "fx=grayscale&fx=pixelate,size:4&fx=palette-fade&fx=scanlines";
    EXPECT_THAT(outline(plan_of(link)), ElementsAre("grayscale+pixelate+palette-fade 160x90",
                                                    "enlargement+scanlines 640x360"));
    EXPECT_EQ(plan_of(link, {640, 360}, false).passes.size(), 5);
}

TEST(Plan, ASampleStageStartsAPassAndACpuStageStandsAlone) {
    EXPECT_THAT(
        outline(plan_of(
            "fx=grayscale&fx=chunky&fx=grayscale&fx=palette,dither:atkinson&fx=grayscale", {8, 8})),
        ElementsAre("grayscale 8x8", "chunky+grayscale 8x8", "palette 8x8", "grayscale 8x8"));
    EXPECT_FALSE(plan_of("fx=palette,dither:atkinson&fx=grayscale,off:1").needs_gpu());
}

TEST(Plan, EnlargesOnceByScaleOrToTheSourcesSize) {
    EXPECT_EQ(plan_of("fx=pixelate,blocks:100").size, (Size{640, 360}));
    EXPECT_EQ(plan_of("fx=pixelate,blocks:100&scale=1").size, (Size{100, 57}));
    EXPECT_EQ(plan_of("fx=crt&fx=scanlines&scale=4", {320, 180}).size, (Size{1280, 720}));
    EXPECT_EQ(plan_of("fx=crt&fx=pixelate,size:7&scale=4", {320, 180}).size, (Size{1280, 720}));
}

TEST(Plan, LaterScreenEffectsKeepThePitch) {
    const Plan plan = plan_of("fx=pixelate,size:5&fx=crt&fx=scanlines");
    const Pair& pitch = plan.passes.back().steps.back().pitch.size;
    EXPECT_THAT((std::array{pitch.x.value(), pitch.y.value()}), ElementsAre(5, 5));
}

TEST(Plan, NamesTheLargestScaleThatFits) {
    const auto plan = make_plan(look_of("scale=13"), {640, 360}, 0, {true, 8192});
    EXPECT_THAT(error_of(plan), HasSubstr("the largest scale that fits is 12"));
}

TEST(Plan, ANumberNeverChangesTheCodeButAChoiceMay) {
    const auto code = [](std::string_view link) { return code_signature(plan_of(link).passes[0]); };
    EXPECT_EQ(code("fx=pixelate&fx=palette-fade"),
              code("fx=pixelate,size:9&fx=palette-fade,brightness:1"));
    EXPECT_NE(code("fx=palette-fade"), code("fx=palette-fade,soft:1"));
}

}  // namespace
}  // namespace afterglow
