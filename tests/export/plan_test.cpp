// What an export is to be, decided without drawing.

#include "export/export_plan.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

using testing::DoubleEq;
using testing::Field;

constexpr Size qvga{320, 240};

auto moment(double time, int delay) {
    return AllOf(Field(&Moment::time, DoubleEq(time)), Field(&Moment::delay_ms, delay));
}

/// A video's frames, whose times are rounded to milliseconds.
SourceFacts video(int frames, int fps) {
    Motion motion;
    for (int i = 1; i <= frames; ++i) motion.ends_ms.push_back(std::llround(1000.0 * i / fps));
    return {qvga, motion};
}

ExportPlan plan_of(std::string_view link, const SourceFacts& source,
                   const ExportSettings& settings) {
    return ok(plan_export(look_of(link), source, settings));
}

std::vector<int> source_frames(const ExportPlan& plan, const SourceFacts& source) {
    std::vector<int> frames(plan.moments.size());
    std::ranges::transform(plan.moments, frames.begin(), [&](const Moment& at) {
        return source.motion.frame_at(at.source_time);
    });
    return frames;
}

TEST(Schedule, ALoopStopsShortOfItsEndAndItsDelaysAddUp) {
    EXPECT_THAT(
        plan_of("fx=grayscale,amount:0~1~0&loop=0.1", {qvga}, {export_format_named("apng"), 30})
            .moments,
        ElementsAre(moment(0, 33), moment(0.1 / 3, 34), moment(0.2 / 3, 33)));
}

TEST(Schedule, AFadeArrivesOnItsLastFrame) {
    constexpr auto fade = "fx=grayscale,amount:0~1&loop=0.3";
    EXPECT_THAT(plan_of(fade, {qvga}, {export_format_named("apng"), 10}).moments,
                ElementsAre(moment(0, 100), moment(0.15, 100), moment(0.3, 100)));
    const SourceFacts source{qvga, motion_of(std::vector{100, 200})};
    const ExportPlan plan = plan_of(fade, source, {export_format_named("apng")});
    EXPECT_THAT(plan.moments, ElementsAre(moment(0, 100), moment(0.3, 200)));
    EXPECT_THAT(source_frames(plan, source), ElementsAre(0, 1));
    EXPECT_EQ(phase_of(look_of(fade), 0.3), 1);
}

TEST(Schedule, IsRefusedBeyondTheLimit) {
    EXPECT_THAT(error_of(plan_export(look_of("loop=145"), {qvga}, {export_format_named("gif")})),
                HasSubstr("3600"));
}

TEST(Schedule, ASecondAt60FpsIsAGifOf50EvenFrames) {
    const ExportPlan plan = plan_of("v=1", video(60, 60), {export_format_named("gif")});
    EXPECT_EQ(plan.file.frames, 50);
    EXPECT_THAT(plan.moments, Each(Field(&Moment::delay_ms, 20)));
    EXPECT_EQ(plan_of("v=1", video(60, 60), {export_format_named("apng")}).file.frames, 60);
}

TEST(Schedule, AFrameTooBriefForAGifGivesItsTimeToTheNext) {
    const SourceFacts source{qvga, motion_of(std::vector{12, 13, 12, 13, 150})};
    const ExportPlan plan = plan_of("v=1", source, {export_format_named("gif")});
    EXPECT_THAT(plan.moments, ElementsAre(moment(0.012, 25), moment(0.037, 25), moment(0.05, 150)));
    EXPECT_THAT(source_frames(plan, source), ElementsAre(1, 3, 4));
}

TEST(Schedule, PartOfALongVideoIsTakenAtItsOwnRateOrAnother) {
    // Each frame's colour is its number.
    const Footage whole =
        footage_of(video(5400, 30).motion, [](int i) { return Image({1, 1}, rgb(i)); });
    const auto frames_of = [&](TimeRange range, const ExportSettings& settings) {
        const Footage part = ok(whole.cut(range));
        const ExportPlan plan = plan_of("v=1", {qvga, part.motion()}, settings);
        std::vector<int> frames(plan.moments.size());
        std::ranges::transform(plan.moments, frames.begin(), [&](const Moment& at) {
            const Color number = picture_in(part.frame_at(at.source_time)).image->at(0, 0);
            return 256 * number.g + number.b;
        });
        return std::pair(frames, plan.file);
    };
    const auto [own, mp4] = frames_of({60, 60.1}, {export_format_named("mp4")});
    EXPECT_THAT(own, ElementsAre(1800, 1801, 1802));
    EXPECT_EQ(mp4.rate, 30);
    const auto [slow, gif] = frames_of({179.7, 999}, {export_format_named("gif"), 10});
    EXPECT_THAT(slow, ElementsAre(5391, 5394, 5397));
    EXPECT_EQ(gif.length_ms, 300);
    EXPECT_THAT(error_of(whole.cut({200})), HasSubstr("200 s, is not before the end, 180 s"));
}

TEST(Schedule, HoldsAScenesWholeActionInWholeLoops) {
    const auto span_for = [](std::string_view link, Span action) {
        const ExportPlan plan =
            plan_of(link, {.size = qvga, .action = action}, {export_format_named("gif")});
        return std::pair(plan.moments[0].time, plan.file.length_ms);
    };
    EXPECT_EQ(span_for("v=1", {1, 3}), std::pair(0.0, 4000));
    EXPECT_EQ(span_for("v=1", {3.5, 5}), std::pair(3.5, 4000));
    EXPECT_EQ(span_for("v=1", {3.5, 9}), std::pair(3.5, 8000));
    EXPECT_EQ(span_for("fx=grayscale,amount:0~1", {3.5, 5}), std::pair(0.0, 8000));
}

TEST(ExportPlan, HasTheSizeOfTheFinestGridWhereverInTheLoopThatIs) {
    for (const char* blocks : {"80~10", "10~80", "10~80@0.5~10"}) {
        EXPECT_EQ(plan_of(concat("scale=2&fx=pixelate,blocks:", blocks), {qvga},
                          {export_format_named("gif")})
                      .file.size,
                  (Size{160, 120}))
            << blocks;
    }
}

TEST(ExportPlan, KeepsHowOftenItsSourcePlays) {
    const SourceFacts thrice{qvga, motion_of(std::vector{100, 100}, 3)};
    EXPECT_EQ(plan_of("v=1", thrice, {export_format_named("gif")}).file.plays, 3);
    EXPECT_EQ(plan_of("v=1", thrice, {.format = export_format_named("gif"), .plays = 0}).file.plays,
              0);
}

TEST(ExportPlan, ASheetThatIsTooLargeIsRefusedWithARateThatFits) {
    const SourceFacts hd{{1280, 720}};
    ExportSettings settings{export_format_named("sheet"), 60};
    EXPECT_THAT(error_of(plan_export({}, hd, settings)), HasSubstr("a sheet of 240 frames"));
    const Remedy remedy = find_remedy({}, hd, settings).value();
    ASSERT_EQ(remedy.flag(), "--fps");
    settings.fps = remedy.value;
    EXPECT_EQ(ok(plan_export({}, hd, settings)).file.frames, 120);
}

TEST(ExportPlan, AVideoHasEvenSidesWithinTheLongestAllowed) {
    EXPECT_EQ(plan_of("v=1", {{227, 149}}, {export_format_named("mp4")}).file.size,
              (Size{228, 150}));
    EXPECT_EQ(
        plan_of("v=1", {{4000, 3000}}, {.format = export_format_named("mp4"), .longest_side = 1920})
            .file.size,
        (Size{1920, 1440}));
}

TEST(LinkForFile, NeverHoldsThePicture) {
    EXPECT_EQ(link_for_file(look_of(
                  "fx=pixelate,blocks:8&picture-size=9x9&picture-stretch=9x9&picture=data-AAAA")),
              "#v=1&fx=pixelate,blocks:8");
}

}  // namespace
}  // namespace afterglow
