#include "app/output/exporter.hpp"

#include "app/editing.hpp"

namespace afterglow {
namespace {

struct Collector : FrameSink {
    Result<bool> ready() override { return is_ready; }
    void add(ExportFrame frame) override { frames.push_back(std::move(frame)); }

    bool is_ready = true;
    std::vector<ExportFrame> frames;
};

Exporter exporter_of(std::string_view link, const Footage& footage,
                     const ExportSettings& settings) {
    const Fitted fitted = fitted_to(look_of(link), {footage});
    return {ok(plan_export(fitted.look, source_facts(fitted), settings)), fitted};
}

std::vector<ExportFrame> frames_of(Exporter exporter) {
    Collector sink;
    while (ok(exporter.advance(test_renderer(), sink, 0)) != Exporter::Progress::done) {
    }
    return sink.frames;
}

TEST(Exporter, EnlargesACoarserGridToTheFinestOnesSizeInSquareBlocks) {
    const Image source = random_image({320, 240}, 1);
    const auto frames =
        frames_of(exporter_of("fx=pixelate,blocks:80~10&scale=2&loop=1", make_picture(source),
                              {export_format_named("apng"), 5}));
    EXPECT_EQ(*frames[0].image, render("fx=pixelate,blocks:80&scale=2", source));
    EXPECT_EQ(*frames[4].image, render("fx=crop,width:160,height:120",
                                       render("fx=pixelate,blocks:10&scale=16", source)));
    for (const ExportFrame& frame : frames) EXPECT_EQ(frame.image->size(), (Size{160, 120}));
}

TEST(Exporter, KeepsOneSizeWhateverChangesTheGrid) {
    for (const char* stack :
         {"fx=crop,width:10~40,height:30", "fx=resize,width:60~7&fx=scanlines&scale=2",
          "fx=pixelate,size:1~9&fx=crt&fx=crop,x:0~20&scale=3"}) {
        const auto frames = frames_of(exporter_of(stack, make_picture(random_image({40, 30}, 2)),
                                                  {export_format_named("apng"), 1}));
        for (const ExportFrame& frame : frames)
            EXPECT_EQ(frame.image->size(), frames[0].image->size()) << stack;
    }
}

TEST(Exporter, ReducesByAveraging) {
    const Image source = image_of({2, 2}, {rgb(0), rgb(0x404040), rgb(0x808080), rgb(0xc0c0c0)});
    EXPECT_EQ(*frames_of(exporter_of("v=1", make_picture(source), {.longest_side = 1}))[0].image,
              Image({1, 1}, rgb(0x606060)));
}

TEST(Exporter, RepeatsTheEdgeOfAnOddVideoAndLaysItOnTheBackground) {
    const Image source = image_of({3, 1}, {{0, 0, 0, 0}, rgb(0x111111), rgb(0x222222)});
    const Image frame = *frames_of(exporter_of("background=ff0000&loop=0.04", make_picture(source),
                                               {export_format_named("mp4")}))[0]
                             .image;
    const Color red = rgb(0xff0000), dark = rgb(0x111111), edge = rgb(0x222222);
    EXPECT_EQ(frame, image_of({4, 2}, {red, dark, edge, edge, red, dark, edge, edge}));
}

TEST(Exporter, RecordsACameraInRealTimeHoweverSlowlyItDraws) {
    for (const double seconds_a_frame : {0.01, 0.2}) {
        // The camera shows a clock, in fiftieths of a second.
        double now = 100;
        const auto look = [&now] { return Image({1, 1}, rgb(std::lround(50 * (now - 100)))); };
        const Footage camera(make_picture(look()), {.live = true},
                             [&](int, const Footage::Reply& reply) { reply(look()); });
        Exporter exporter = exporter_of("v=1", camera, {export_format_named("gif")});
        Collector sink;
        while (ok(exporter.advance(test_renderer(), sink, now)) != Exporter::Progress::done)
            now += seconds_a_frame;

        int clock_ms = 0;
        for (const ExportFrame& frame : sink.frames) {
            EXPECT_NEAR(20 * frame.image->at(0, 0).b, clock_ms, 1000 * seconds_a_frame + 20);
            for (const int delay : frame.delays_ms) clock_ms += delay;
        }
        EXPECT_EQ(clock_ms, 4000);
        EXPECT_NEAR(sink.frames.size(), seconds_a_frame > 0.04 ? 21 : 100, 1);
    }
}

TEST(Exporter, WaitsForItsSinkAndDrawsAgainAfterALostContext) {
    Exporter exporter =
        exporter_of("fx=grayscale", counting_footage(3), {export_format_named("apng")});
    Collector sink;
    EXPECT_EQ(ok(exporter.advance(test_renderer(), sink, 0)), Exporter::Progress::advanced);
    sink.is_ready = false;
    EXPECT_EQ(ok(exporter.advance(test_renderer(), sink, 0)), Exporter::Progress::waiting);
    exporter.lose_context();
    const auto rest = frames_of(std::move(exporter));
    ASSERT_EQ(rest.size(), 2);
    EXPECT_EQ(rest[0].image->at(0, 0), rgb(0x010101));
    EXPECT_TRUE(rest[1].last);
}

}  // namespace
}  // namespace afterglow
