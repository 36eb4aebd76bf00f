// A look is compiled once, and its constants are baked into its shaders.

#include "effect/header.hpp"
#include "look/link.hpp"
#include "support/random_look.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

Image frame_at(Job& job, double time, Baking baking) {
    job.seek({time, time}, baking);
    EXPECT_TRUE(ok(job.advance()));
    return job.frame().result.read();
}

/// Whether the last pass has been drawn with this number built in.
bool has_baked(const Job& job, std::string_view uniform) {
    return job.frame().result.pass->program->program()[uniform] < 0;
}

TEST(Baking, GivesThePixelsOfLiveUniformsForRandomStacks) {
    const auto& effects = builtin_catalogue().effects;
    std::mt19937 random(29);
    for (size_t round = 0; round < effects.size(); ++round) {
        Look look{.effects = {random_layer(effects[round], random, true)}, .seed = int(round)};
        for (int more = int(random() % 3); more > 0; --more)
            look.effects.push_back(random_layer(effects[random() % effects.size()], random, true));
        std::erase_if(look.effects, [](const Layer& layer) { return layer.plays(Role::console); });
        const Fitted fitted =
            fitted_to(look, {make_picture(random_image({40, 28}, round, round % 2 == 1))});
        Job kept(test_renderer());
        Job fresh(test_renderer());
        kept.load({fitted.look, fitted.assets});
        for (const double time : {0.0, 1.3}) {
            const Image baked = frame_at(kept, time, Baking::at_once);
            const Image live = ok(render_image(fresh, fitted.look, fitted.assets, time));
            // The compiler works some floats out beforehand, which can round one pixel the other
            // way.
            EXPECT_TRUE(images_match(baked, live, 1) && images_match(baked, live, 0, 0.999))
                << format_link(look) << " at " << time;
        }
    }
}

TEST(Baking, BuildsInAllButWhatHasKeyframes) {
    Job job(test_renderer());
    job.load(
        {look_of("fx=vignette,amount:0~1,radius:0.2"), {make_picture(random_image({9, 9}, 1))}});
    frame_at(job, 1, Baking::at_once);
    EXPECT_TRUE(has_baked(job, "vignette_radius"));
    EXPECT_TRUE(has_baked(job, "vignette_grid"));
    EXPECT_FALSE(has_baked(job, "vignette_amount"));
}

TEST(Baking, TakesOverOnceAPassRepeatsAndNeverDuringADrag) {
    const Assets assets{make_picture(random_image({320, 240}, 1))};
    Job job(test_renderer());
    const auto play = [&](int frames, Baking baking) {
        for (int frame = 0; frame < frames; ++frame) frame_at(job, frame / 60.0, baking);
        // A driver that links in the background says when it has done.
        frame_at(job, 3, baking);
    };
    job.load({look_of("fx=vignette,amount:0~1,radius:0.2"), assets});
    play(5, Baking::when_repeated);
    EXPECT_FALSE(has_baked(job, "vignette_radius"));
    for (int tries = 0; tries < 1000 && !has_baked(job, "vignette_radius"); ++tries)
        play(30, Baking::when_repeated);
    EXPECT_TRUE(has_baked(job, "vignette_radius"));

    job.load({look_of("fx=vignette,amount:0~1,radius:0.3"), assets});
    play(40, Baking::never);
    EXPECT_FALSE(has_baked(job, "vignette_radius"));
}

TEST(Baking, KeepsTheAlphaOfAnEffectThatDoesNotSayThatItClears) {
    Look look = look_of("fx=blur");
    look.effects.insert(look.effects.begin(),
                        default_layer(ok(parse_definition(
                            "hide.glsl",
                            "// @title H\n// @summary H\n// @category tone\n// @stage point f\n"
                            "vec4 f(vec4 color, ivec2 cell) { return vec4(color.rgb, 0.4); }"))));
    Job job(test_renderer());
    job.load({look, {make_picture(random_image({9, 9}, 1))}});
    EXPECT_EQ(frame_at(job, 0, Baking::at_once).at(4, 4).a, 102);
}

TEST(Baking, KeepsTheAlphaThatEarlierFramesBring) {
    const auto frame = [](int i) {
        return Image({4, 4}, i == 0 ? Color{0, 0, 0, 0} : rgb(0xffffff));
    };
    const Assets assets{footage_of(motion_of(std::vector(2, 100)), frame)};
    const Look look = look_of("fx=persistence,screen:lcd&fx=aberration");
    Job job(test_renderer());
    const Image live = ok(render_image(job, look, assets, 0.11));
    EXPECT_LT(live.at(1, 1).a, 255);
    job.load({look, assets});
    EXPECT_EQ(frame_at(job, 0.11, Baking::at_once), live);
}

TEST(Filtering, RoundsEachPairOfLevelsAsIntegersDo) {
    // Across, each pair of levels at a share that changes with the row; so halves are among them.
    const Layer probe = default_layer(ok(parse_definition(
        "probe.glsl",
        "// @title P\n// @summary P\n// @category tone\n// @stage sample f\n"
        "vec4 f(ivec2 cell) { return fetch_smooth(vec2(cell) + 0.5 + vec2(cell.yx) / 256.0); }")));
    const Image source = random_image({256, 256}, 3, true);
    Image expected(source.size());
    const auto blend = [](int a, int b, int share) {
        return (a * (256 - share) + b * share + 128) >> 8;
    };
    for (int y = 0; y < 256; ++y) {
        for (int x = 0; x < 256; ++x) {
            for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
                const auto row = [&](int at) {
                    return blend(source.at(x, at).*channel,
                                 source.at(std::min(x + 1, 255), at).*channel, y);
                };
                expected.at(x, y).*channel = blend(row(y), row(std::min(y + 1, 255)), x);
            }
        }
    }
    EXPECT_TRUE(images_match(render({.effects = {probe}}, source), expected, 0, 1));
}

TEST(Compiling, FollowsKeyframesThatChangeThePlan) {
    const Image source = random_image({40, 28}, 2);
    for (const std::string link :
         {"fx=pixelate,blocks:4~30&fx=scanlines", "fx=palette-fade,red:0~1,brightness:0.5",
          "fx=palette,colors:auto,count:2~9", "fx=wave,speed:0~0~1"}) {
        const Fitted fitted = fitted_to(look_of(link), {make_picture(source)});
        Job job(test_renderer());
        job.load({fitted.look, fitted.assets});
        for (const double time : {0.0, 1.1, 3.3}) {
            EXPECT_EQ(frame_at(job, time, Baking::at_once),
                      render(concat(link, "&time=", time), source))
                << link << " at " << time;
        }
    }
}

}  // namespace
}  // namespace afterglow
