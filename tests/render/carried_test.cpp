// Effects that come in a link.
#include "effect/carried.hpp"

#include "look/link.hpp"
#include "support/rendering.hpp"
#include "support/written_effects.hpp"

namespace afterglow {
namespace {

const std::string reddening = effect_file("vec4(amount, color.gba)");

std::string refusal_of_file(std::string_view file) { return error_of(unpack_effect(packed(file))); }

TEST(CarriedEffect, FusesAndTakesKeyframesAndRegions) {
    const Look look = look_of(concat("def=", packed(reddening),
                                     "&fx=grayscale&fx=my-tint,amount:0~0.8,opacity:0.5&time=2"));
    EXPECT_EQ(ok(make_plan(look, {1, 1}, 2)).passes.size(), 1);
    EXPECT_EQ(render(look, Image({1, 1}, rgb(0))).at(0, 0), rgb(0x330000));
    EXPECT_EQ(look_of(format_link(look)), look);
}

TEST(CarriedEffect, ReadsBetweenCells) {
    const std::string shifting =
        "// @title Shift\n// @summary Moves.\n// @category lens\n// @stage sample shift\n"
        "vec4 shift(ivec2 cell) { return fetch_smooth(vec2(cell) + vec2(0.75, 0.5)); }\n";
    EXPECT_EQ(render(look_of(concat("def=", packed(shifting), "&fx=my-shift")),
                     image_of({2, 1}, {rgb(0x000000), rgb(0xc86402)})),
              image_of({2, 1}, {rgb(0x321901), rgb(0xc86402)}));
}

TEST(CarriedEffect, NeverTakesABuiltInsPlace) {
    const std::string def = "&def=" + packed(effect_file("vec4(1, 0, 0, 1)", "Grayscale"));
    EXPECT_EQ(render("fx=grayscale" + def, rgb(0x808080)), rgb(0x808080));
    EXPECT_EQ(render("fx=my-grayscale" + def, rgb(0x808080)), rgb(0xff0000));
    EXPECT_EQ(format_link(look_of("fx=tint&def=" + packed(reddening))),
              "#v=1&fx=my-tint&def=" + packed(reddening));
    for (const SharedDefinition& effect : builtin_catalogue().effects)
        EXPECT_FALSE(effect->id.starts_with(carried_prefix));
}

TEST(CarriedEffect, TwoOfOneTitleStayApart) {
    const std::string link =
        concat("#v=1&fx=my-tint&fx=my-tint-2&fx=my-tint,amount:0.2&def=", packed(reddening),
               "&def=", packed(effect_file("vec4(color.rg, amount, 1)")));
    EXPECT_EQ(format_link(look_of(link)), link);
    EXPECT_EQ(render(link, rgb(0)), rgb(0x3300ff));
}

TEST(CarriedEffect, AnEditedCopyOfAnyBuiltInDrawsAsThatDoes) {
    const Image source = random_image({16, 16}, 1);
    for (const SharedDefinition& effect : builtin_catalogue().effects) {
        if (effect->role(Role::preset)) continue;
        EXPECT_EQ(ok(unpack_effect(packed(effect->source))), effect);
        const SharedDefinition copy = ok(unpack_effect(packed(effect->source + "\n// mine\n")));
        if (effect->role(Role::console)) continue;  // which is slow, and has no shader to differ
        EXPECT_EQ(render({.effects = {example_layer(copy)}}, source),
                  render({.effects = {example_layer(effect)}}, source))
            << effect->id;
    }
}

TEST(CarriedEffect, IsRefusedIfItAsksForMoreThanShaders) {
    EXPECT_THAT(refusal_of_file(reddening + std::string(70'000, ' ')), HasSubstr("at most 64 kB"));
    EXPECT_THAT(error_of(unpack_effect(packed(reddening).substr(0, 40))), HasSubstr("damaged"));
    EXPECT_THAT(refusal_of_file(reddening + "#include \"other.glsl\""),
                HasSubstr("my-tint.glsl:11: preprocessor"));
    EXPECT_THAT(refusal_of_file(effect_file("color", "A\u2028B")), HasSubstr("control character"));

    const auto changed = [](std::string_view id, std::string_view from, std::string_view to) {
        return refusal_of_file(replace_all(builtin_catalogue().find_effect(id)->source, from, to));
    };
    EXPECT_THAT(changed("hardware-fade", "nes|", "nes|other|"),
                HasSubstr("is built in; keep the ranges"));
    EXPECT_THAT(changed("console", "@stage cpu", "@stage cpu when=check:1"),
                HasSubstr("is built in"));
    EXPECT_THAT(changed("palette", "2..256", "2..99999"), HasSubstr("must stay within"));
    EXPECT_THAT(changed("preset", "RetroArch", "My"), HasSubstr("only `preset`"));
}

}  // namespace
}  // namespace afterglow
