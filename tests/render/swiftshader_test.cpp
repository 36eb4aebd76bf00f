// The shapes that shaders take for SwiftShader. web/tests/drawing.test.js tries them on it.

#include <gmock/gmock.h>

#include <random>

#include "image/blend.hpp"
#include "look/link.hpp"
#include "render/relay.hpp"
#include "support/random_look.hpp"
#include "support/rendering.hpp"

namespace afterglow {
namespace {

using testing::HasSubstr;
using testing::Not;

Plan plan_of(const Look& look) { return ok(make_plan(look, {60, 40}, 0, builtin_catalogue())); }

ShaderPair relayed(const Pass& pass) {
    return ok(relay_uniforms(glsl_es_shader(write_pass(pass, builtin_catalogue().library)).text()));
}

TEST(Relay, WorksOutOnceWhatDependsOnUniformsAlone) {
    const ShaderPair pair = relayed(plan_of(look_of("fx=grayscale&fx=posterize")).passes[0]);
    EXPECT_THAT(pair.fragment, HasSubstr("flat in float relayed_grayscale_amount;"));
    EXPECT_THAT(pair.fragment, HasSubstr("flat in vec3 relayed_posterize_top_levels;"));
    EXPECT_THAT(pair.fragment, Not(HasSubstr("relayed_posterize_bits")));
}

TEST(Relay, LeavesAloneWhatDiffersFromPixelToPixel) {
    const ShaderPair pair = ok(relay_uniforms(R"(#version 300 es
        uniform highp sampler2D table;
        in vec2 v_place;
        float total = 0.0;
        float across() { return v_place.x; }
        float twice_across() { return 2.0 * across(); }
        vec4 corner() { return texelFetch(table, ivec2(0), 0); }
        float next() { return total += 1.0; }
        void main() { o_color = corner() * twice_across() * next(); })"));
    EXPECT_THAT(pair.fragment, Not(HasSubstr("relayed")));
}

TEST(Relay, EveryEffectAndTheLongestStackStillLink) {
    test_renderer();
    std::vector<Look> looks{look_of(join(std::vector<std::string>(12, "fx=vignette"), "&"))};
    for (const Definition& effect : builtin_catalogue().effects) {
        looks.push_back({.effects = {example_layer(effect)}});
    }
    for (const Look& look : looks) {
        for (const Pass& pass : plan_of(look).passes) {
            const ShaderPair pair = relayed(pass);
            const auto program = gl::Program::link(pair.vertex, pair.fragment);
            EXPECT_TRUE(program) << format_link(look) << ": " << program.error().message;
        }
    }
}

TEST(StraightPass, HasOnlyPointStagesAfterAnyWholeEnlargement) {
    const auto ends_straight = [](std::string_view link) {
        return plan_of(look_of(link)).passes.back().is_straight();
    };
    EXPECT_TRUE(ends_straight("fx=grayscale&fx=vignette"));
    EXPECT_TRUE(ends_straight("fx=pixelate,size:7,offset-x:3&fx=scanlines"));
    EXPECT_TRUE(ends_straight("fx=grayscale&scale=3"));
    EXPECT_FALSE(ends_straight("fx=pixelate,blocks:7"));
    EXPECT_FALSE(ends_straight("fx=grayscale&fx=wave"));
    EXPECT_FALSE(ends_straight("fx=sharpen&fx=grayscale"));
}

TEST(Plan, KnowsWhenAnOpaquePictureStaysOpaque) {
    std::mt19937 random(1);
    const Image source = random_image({60, 40}, 1);
    for (const Definition& effect : builtin_catalogue().effects) {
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

}  // namespace
}  // namespace afterglow
