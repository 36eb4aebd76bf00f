// What holds for every effect, and for the job that runs them.

#include <algorithm>

#include "effect/header.hpp"
#include "image/blend.hpp"
#include "look/link.hpp"
#include "look/linked_picture.hpp"
#include "support/held_worker.hpp"
#include "support/random_look.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

TEST(Fusion, RandomStacksGiveTheSameBytesFusedAndUnfused) {
    // Stacks of any effects would seldom fuse, so two in three are drawn from those that do.
    std::vector<SharedDefinition> effects;
    for (const SharedDefinition& effect : builtin_catalogue().effects) {
        const bool fuses = std::ranges::any_of(
            effect->stages, [](const Stage& stage) { return stage.kind <= StageKind::remap; });
        effects.insert(effects.end(), fuses ? 4 : 1, effect);
    }
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::mt19937 random(seed);
        Look look{.time = static_cast<double>(random() % 400) / 100,
                  .seed = static_cast<int>(seed)};
        for (size_t n = 2 + random() % 5; n > 0; --n) {
            look.effects.push_back(random_layer(effects[random() % effects.size()], random, true));
        }
        if (seed % 3 == 0) look.scale = 1 + seed % 2;
        const Image source = random_image({61, 43}, seed, seed % 2 == 0);
        EXPECT_TRUE(images_match(render(look, source, true), render(look, source, false)))
            << format_link(look);
    }
}

TEST(Fusion, TheLongestStackOfTablesStillFitsTheGpu) {
    const Look look =
        look_of(join(std::vector<std::string>(32, "fx=palette-fade,brightness:0.9"), "&"));
    const Image source = random_image({9, 9}, 1);
    EXPECT_EQ(render(look, source, true), render(look, source, false));
}

TEST(EveryEffect, LeavesOneOpaquePixelOpaqueAtBothEndsOfEveryRangeUnlessItSaysItClears) {
    for (const SharedDefinition& effect : builtin_catalogue().effects) {
        if (effect->clears) continue;
        for (const bool high : {false, true}) {
            Layer layer = default_layer(effect);
            for (const Param& param : effect->own_params()) {
                if (param.is_numeric() && !effect->grid)
                    layer[param.name] = {{high ? param.max : param.min}};
            }
            EXPECT_TRUE(is_opaque(render({.effects = {layer}}, Image({1, 1}, rgb(0x336699)))))
                << format_spec(layer);
        }
    }
}

/// A shadow shows only where a picture is clear, so for that one the middle is cut out.
Image source_for(const Definition& effect, Image picture) {
    if (effect.id != "shadow") return picture;
    for (int y = picture.height() / 8; y < picture.height() * 7 / 8; ++y) {
        std::ranges::fill(picture.row(y).subspan(picture.width() / 4, picture.width() / 2),
                          Color{0, 0, 0, 0});
    }
    return picture;
}

/// The effect's example, with whatever makes this parameter show.
Layer example_showing(const SharedDefinition& effect, const Param& param) {
    Layer layer = example_layer(effect);
    for (const Condition& condition : param.when) {
        const Param& other = effect->params[condition.param];
        std::vector<Value> values = condition.values;
        values.insert(values.end(), other.choices.begin(), other.choices.end());
        for (const Value& value : values) {
            if (!evaluate(layer, 0).meets({condition})) layer[other.name] = {{value}};
        }
    }
    return layer;
}

// The first finds a parameter that is not wired up, and the second a division by zero at an end.
TEST(EveryNumber, ChangesThePictureAndHasNoJumpAtTheEndsOfItsRange) {
    const Image sample = render("fx=resize,width:100", Image());
    for (const SharedDefinition& effect : builtin_catalogue().effects) {
        const Image source = source_for(*effect, sample);
        for (const Param& param : effect->own_params()) {
            // What needs motion is in history_test.cpp.
            const bool needs_motion = effect->history || param.name == "steady";
            if (!param.is_numeric() || effect->grid || needs_motion) continue;
            const auto at = [&](double share) {
                Layer layer = example_showing(effect, param);
                layer[param.name] = {{std::lerp(param.min, param.max, share)}};
                return render({.effects = {layer}, .time = 0.7}, source);
            };
            const std::string name = concat(effect->id, ' ', param.name);
            SCOPED_TRACE(name);
            // One matters only for colours near its key, and for three 0 has a meaning of its own.
            if (name == "uv-reveal threshold") continue;
            const bool starts_apart = name == "halftone size" || name == "overlay scale" ||
                                      name == "palette-fade brightness";
            const bool whole = param.type == Type::integer;
            EXPECT_TRUE(at(0) != at(1) || (!whole && at(0) != at(0.3)));
            if (whole) continue;
            EXPECT_TRUE(starts_apart || images_match(at(0), at(1e-6), 2, 0.98));
            EXPECT_TRUE(images_match(at(1), at(1 - 1e-6), 2, 0.98));
        }
    }
}

TEST(EveryEffect, ChangesAPictureWithItsExampleAndStandsStillUnlessItSaysItMoves) {
    for (const SharedDefinition& effect : builtin_catalogue().effects) {
        if (effect->history || effect->role(Role::preset)) continue;
        const Image source = source_for(*effect, random_image({60, 50}, 2));
        Look look{.effects = {example_layer(effect)}};
        const Image first = render(look, source);
        EXPECT_NE(first, source) << effect->id;
        look.time = 1.3;
        EXPECT_EQ(render(look, source) != first, moves(look)) << effect->id;
    }
}

TEST(EveryLook, OpensWithoutAProblemAndRenders) {
    for (const NamedLook& named : builtin_catalogue().looks) {
        Look look = look_of(named.link);
        look.time = look.loop_length() / 2;
        const Image result = render(look, random_image({48, 32}, 3));
        EXPECT_NE(result, Image(result.size(), result.at(0, 0))) << named.id;
    }
}

TEST(Job, DrawsOnlyThePassesWhoseInputsHaveChanged) {
    Job job(test_renderer());
    const Assets assets{make_picture(random_image({20, 20}, 4))};
    const auto passes_for = [&](std::string_view link) {
        const Image image = ok(render_image(job, look_of(link), assets, 0));
        EXPECT_EQ(image, render(link, *assets.source.first().image));
        return job.frame().passes_drawn;
    };
    EXPECT_EQ(passes_for("fx=grayscale&fx=chunky&fx=night-vision"), 3);
    EXPECT_EQ(passes_for("fx=grayscale&fx=chunky&fx=night-vision,radius:1"), 1);
    EXPECT_EQ(passes_for("fx=grayscale&fx=chunky&fx=night-vision,radius:1"), 0);
    EXPECT_EQ(passes_for("fx=grayscale,amount:-1&fx=chunky&fx=night-vision,radius:1"), 3);
}

TEST(Job, WaitsAtACpuStageAndDropsAStaleResult) {
    test_renderer();
    HeldWorker worker;
    Renderer renderer(worker);
    Job job(renderer);
    const Image source = random_image({20, 20}, 5);
    constexpr auto later = "fx=grayscale&fx=palette,colors:1bit,dither:atkinson&fx=vignette";

    job.start({look_of("fx=palette,dither:stucki"), {make_picture(source)}});
    EXPECT_FALSE(ok(job.advance()));
    job.start({look_of(later), {make_picture(source)}});
    while (!ok(job.advance())) ASSERT_TRUE(worker.reply_to_next());
    EXPECT_EQ(job.frame().result.read(), render(later, source));
}

TEST(Job, NamesTheEffectFileAndLineOfAShaderThatDoesNotCompile) {
    const SharedDefinition broken =
        ok(parse_definition("broken.glsl",
                            "// @title B\n// @summary B\n// @category tone\n// @stage point f\n"
                            "vec4 f(vec4 color, ivec2 cell) {\n    return colour;\n}\n"));
    Look look = look_of("fx=grayscale&fx=grayscale");
    look.effects.insert(look.effects.begin() + 1, default_layer(broken));
    Job job(test_renderer());
    EXPECT_THAT(error_of(render_image(job, look, {}, 0)), HasSubstr("broken.glsl:6:"));
    EXPECT_EQ(job.culprit(), 1);
}

TEST(Job, DrawsTwoVersionsOfOneEffectAndOfItsLibrarySideBySide) {
    const auto version = [](std::string_view tint) {
        const auto library = std::make_shared<Module>(
            ok(parse_module(concat("const vec4 TINT = vec4(", tint, ", 0);"), "lib/tint.glsl")));
        return default_layer(
            ok(parse_definition("add.glsl",
                                "// @title A\n// @summary A\n// @category tone\n// @stage point f\n"
                                "vec4 f(vec4 color, ivec2 cell) { return color + TINT; }",
                                library)));
    };
    const Layer red = version("1, 0, 0");
    const Layer blue = version("0, 0, 1");
    const Image black({1, 1}, rgb(0));
    EXPECT_EQ(red, version("1, 0, 0"));
    EXPECT_EQ(render({.effects = {red}}, black).at(0, 0), rgb(0xff0000));
    EXPECT_EQ(render({.effects = {blue}}, black).at(0, 0), rgb(0x0000ff));
    EXPECT_EQ(render({.effects = {red, blue, red}}, black).at(0, 0), rgb(0xff00ff));
}

TEST(Plan, KnowsWhenAnOpaquePictureStaysOpaque) {
    const auto plan_of = [](const Look& look) { return ok(make_plan(look, {60, 40}, 0)); };
    std::mt19937 random(1);
    const Image source = random_image({60, 40}, 1);
    for (const SharedDefinition& effect : builtin_catalogue().effects) {
        for (const Layer& layer : {example_layer(effect), random_layer(effect, random, true)}) {
            const Look look{.effects = {layer}};
            EXPECT_TRUE(!plan_of(look).keeps_opaque() || is_opaque(render(look, source)))
                << format_link(look);
        }
    }
    const Look barred = look_of("fx=resize,preset:pico8,fit:contain");
    EXPECT_FALSE(is_opaque(render(barred, source)));
    EXPECT_FALSE(plan_of(barred).keeps_opaque());
    EXPECT_TRUE(plan_of(look_of("fx=crop&fx=bloom&fx=crt")).keeps_opaque());
}

TEST(LinkedPicture, AGridGivesTheSamePixelsAsThePictureThatItStandsFor) {
    const Image source = random_image({83, 57}, 6);
    for (const char* blocks :
         {"fx=pixelate,blocks:19", "fx=pixelate,size:4,sample:average,offset-x:3"}) {
        Look look = look_of(concat(blocks, "&fx=chunky"));
        look.picture_size = source.size();
        const Image restored =
            ok(restore_picture(look, render(concat(blocks, "&scale=1"), source)));
        EXPECT_EQ(render(look, restored), render(look, source));
    }
}

}  // namespace
}  // namespace afterglow
