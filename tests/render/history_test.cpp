// Effects that recall other frames.

#include <cmath>

#include "effect/header.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

/// One frame a tick.
Footage film_of(int frames, const std::function<Image(int)>& frame) {
    Motion motion;
    for (int i = 1; i <= frames; ++i) motion.ends_ms.push_back(std::llround(i * 1000.0 / 60));
    return footage_of(motion, frame);
}

/// For one second, a dot that moves one cell a tick.
Footage moving_dot(Color dot = rgb(0xffffff), Color ground = rgb(0)) {
    return film_of(60, [=](int i) {
        Image frame({60, 1}, ground);
        frame.at(i, 0) = dot;
        return frame;
    });
}

Image at_tick(std::string_view link, const Footage& source, int tick) {
    Job job(test_renderer());
    return render(job, look_of(link), {source}, tick / 60.0);
}

TEST(Persistence, LeavesATrailThatFadesAsASquareAndEndsAtItsLength) {
    const Image trail = at_tick("fx=persistence,length:0.1,strength:0.8", moving_dot(), 30);
    EXPECT_EQ(trail.at(31, 0), rgb(0));
    EXPECT_EQ(trail.at(30, 0), rgb(0xffffff));
    for (int age = 1; age <= 7; ++age)
        EXPECT_NEAR(trail.at(30 - age, 0).r, 204 * (7 - age) * (7 - age) / 36.0, 1) << age;
    const Color tinted = at_tick("fx=persistence,tint:00ff00", moving_dot(), 30).at(25, 0);
    EXPECT_GT(tinted.g, 3 * tinted.r);
}

TEST(Persistence, FindsTheLoopsEndBeforeItsStart) {
    EXPECT_EQ(at_tick("fx=persistence", moving_dot(), 0).at(59, 0), rgb(0xcccccc));
    const Image source = random_image({20, 20}, 1);
    constexpr auto pulsing = "fx=adjust,exposure:-2~0~-2&fx=persistence&loop=1";
    EXPECT_EQ(render(concat(pulsing, "&time=0.05"), source),
              render(concat(pulsing, "&time=1.05"), source));
}

TEST(Persistence, OnAnLcdSmearsDarkThingsAndBlendsFlicker) {
    const Footage dark = moving_dot(rgb(0), rgb(0xffffff));
    EXPECT_EQ(at_tick("fx=persistence", dark, 30).at(29, 0), rgb(0xffffff));
    EXPECT_LT(at_tick("fx=persistence,screen:lcd", dark, 30).at(29, 0).r, 220);
    const Footage flicker = film_of(60, [](int i) { return Image({1, 1}, rgb(i % 2 * 0xffffff)); });
    for (const int tick : {30, 31})
        EXPECT_NEAR(at_tick("fx=persistence,screen:lcd", flicker, tick).at(0, 0).r, 128, 24);
}

TEST(Persistence, LeavesAStillAsItIs) {
    const Image source = random_image({20, 20}, 2, true);
    for (const char* link :
         {"fx=persistence,tint:ff8000&time=1", "fx=persistence,screen:lcd,length:2"})
        EXPECT_EQ(render(link, source), source);
}

TEST(History, GivesAFrameOfALoopTheBytesOfThatStill) {
    const Look look = look_of(
        "scene=spinner&size=48x32&fx=pixelate,blocks:12~24&fx=persistence,length:0.5&fx=fit-tones&"
        "fx=simplify&fx=persistence,screen:lcd,length:0.05,opacity:0.8");
    Job playing(test_renderer());
    Image seventh;
    for (int frame = 0; frame <= 7; ++frame)
        seventh = ok(render_image(playing, look, {}, frame / 25.0));
    Job seeking(test_renderer(false));
    EXPECT_EQ(ok(render_image(seeking, look, {}, 0.28)), seventh);
}

TEST(History, DrawsOneEarlierFrameATickAndForgetsThemWhenTheStackAboveChanges) {
    Job job(test_renderer());
    const Assets assets{moving_dot()};
    const auto passes_at = [&](std::string_view link, int tick) {
        const Image image = ok(render_image(job, look_of(link), assets, tick / 60.0));
        EXPECT_EQ(image, at_tick(link, assets.source, tick));
        return job.frame().passes_drawn;
    };
    EXPECT_EQ(passes_at("fx=grayscale&fx=persistence", 30), 12 + 2);
    EXPECT_EQ(passes_at("fx=grayscale&fx=persistence", 31), 1 + 2);
    EXPECT_EQ(passes_at("fx=grayscale&fx=persistence,strength:0.5", 31), 1);
    EXPECT_EQ(passes_at("fx=adjust,exposure:-1&fx=persistence", 31), 12 + 2);
}

TEST(History, WaitsForADecoderAndAsksItForFramesInOrder) {
    std::vector<int> asked;
    std::vector<Footage::Reply> waiting;
    const Footage slow(make_picture(Image({1, 1})), motion_of(std::vector(50, 50)),
                       [&](int index, Footage::Reply reply) {
                           asked.push_back(index);
                           waiting.push_back(std::move(reply));
                       });
    Job job(test_renderer());
    for (const double time : {1.0, 1.05, 1.2}) {
        job.start({look_of("fx=persistence"), {slow}, time});
        while (!ok(job.advance())) std::exchange(waiting, {}).at(0)(Image({1, 1}));
    }
    EXPECT_THAT(asked, ElementsAre(16, 17, 18, 19, 20, 21, 22, 23, 24));
}

TEST(History, KeepsWhatStandsStillFromFlickeringUnderNoiseAndAPasserBy) {
    const Image scene = render("fx=resize,width:160", Image());
    const Footage camera = film_of(120, [&](int i) {
        const Image noise = random_image(scene.size(), i);
        Image frame = scene;
        for (int y = 0; y < frame.height(); ++y) {
            for (int x = 0; x < frame.width(); ++x) {
                Color& color = frame.at(x, y);
                for (uint8_t Color::* channel : {&Color::r, &Color::g, &Color::b})
                    color.*channel =
                        std::clamp(color.*channel + noise.at(x, y).*channel % 5 - 2, 0, 255);
                if (y < 30 && x < 2 * i) color = rgb(0);
            }
        }
        return frame;
    });
    const auto flickering = [&](std::string_view simplify) {
        const std::string link =
            concat("fx=pixelate,size:2,sample:edges&fx=fit-tones&fx=", simplify,
                   "&fx=palette,dither:gradients,match:hue&fx=despeckle&scale=1");
        const Image one = at_tick(link, camera, 5);
        const Image other = at_tick(link, camera, 70);
        int changed = 0;
        for (int y = 32; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) changed += one.at(x, y) != other.at(x, y);
        }
        return changed;
    };
    const int unsteady = flickering("simplify,steady:0");
    EXPECT_GT(unsteady, 20);
    EXPECT_LE(flickering("simplify"), unsteady / 10);
}

TEST(History, FitsTonesToEachFrameWhenTheFirstIsBlank) {
    const Image dim = render("fx=resize,width:40&fx=adjust,exposure:-3", Image());
    const Footage opening =
        film_of(2, [&](int i) { return i == 0 ? Image(dim.size(), rgb(0)) : dim; });
    EXPECT_EQ(at_tick("fx=fit-tones", opening, 1), render("fx=fit-tones", dim));
}

TEST(History, MustBeDeclaredAndBelongsToAFirstStage) {
    const auto fault = [](std::string_view stages) {
        return error_of(parse_definition(
            "a.glsl", concat("// @title A\n// @summary A\n// @category tone\n", stages,
                             "vec4 p(vec4 c, ivec2 cell) { return c; }\n"
                             "vec4 e(ivec2 cell) { return fetch_earlier(cell, 0); }\n"
                             "vec4 f(ivec2 cell) { return fetch_first(cell); }")));
    };
    EXPECT_THAT(fault("// @stage sample e\n"), HasSubstr("needs @history"));
    EXPECT_THAT(fault("// @stage point p\n// @stage sample f\n"), HasSubstr("first stage"));
}

TEST(History, ATrailOfATrailIsThatOfItsFrames) {
    constexpr auto first = "fx=persistence,length:0.1,tint:ff8000&fx=posterize,bits:5";
    constexpr auto second = "fx=persistence,screen:lcd,length:0.4,opacity:0.9";
    std::vector<Image> frames(60);
    for (int tick = 0; tick < 60; ++tick) frames[tick] = at_tick(first, moving_dot(), tick);
    const Footage trailing = film_of(60, [&](int tick) { return frames[tick]; });
    EXPECT_EQ(at_tick(concat(first, '&', second), moving_dot(), 41), at_tick(second, trailing, 41));
}

TEST(History, EachFurtherTrailCostsAsMuchAsTheLast) {
    std::vector<int> passes;
    for (std::string link = "fx=grain"; passes.size() < 5;) {
        const Look look = look_of(link += "&fx=persistence");
        const Assets assets{moving_dot()};
        Job job(test_renderer());
        for (int frame = 0; frame < 4; ++frame)
            ok(render_image(job, look, assets, 2 + frame / 25.0));
        passes.push_back(job.frame().passes_drawn);
    }
    EXPECT_EQ(passes[4] - passes[3], passes[2] - passes[1]);
}

}  // namespace
}  // namespace afterglow
