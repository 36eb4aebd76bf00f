#include "cli/command_test.hpp"
#include "support/places.hpp"
#include "support/written_effects.hpp"

namespace afterglow {
namespace {

using OwnEffects = CommandTest;

TEST_F(OwnEffects, TravelInAPngWithWhatTheyNeedOfTheirFolder) {
    check("mkdir -p mine/lib mine/effects");
    write("mine/lib/extra.glsl", "vec4 turned(vec4 c) { return c.gbra; }\n");
    write("mine/turn.glsl", effect_file("turned(color) * vec4(vec3(amount), 1)"));
    write("mine/effects/grayscale.glsl", effect_file("vec4(1.0 - color.rgb, 1)", "Grayscale"));
    render("in.png --effects mine --fx turn,amount:0.5 --fx grayscale --fx scanlines -o out.png");
    EXPECT_THAT(open("out.png").link,
                HasSubstr("fx=my-tint,amount:0.5&fx=my-grayscale&fx=scanlines&def="));

    check("rm -r mine");
    render("in.png --link @out.png -o again.png");
    EXPECT_EQ(open("again.png").image, open("out.png").image);
}

TEST_F(OwnEffects, PortUnlessALineIsOutsideThePortableSubset) {
    const auto porting = [](std::string_view color) {
        return concat("port --to godot -o game --link 'fx=my-tint&def=", packed(effect_file(color)),
                      '\'');
    };
    EXPECT_THAT(refusal(porting("mat4(1.0) * color")),
                HasSubstr("my-tint.glsl:9: a matrix is outside"));
    EXPECT_THAT(refusal(porting("color\n * float[2](1.0, 0.5)[cell.x % 2]")),
                HasSubstr("my-tint.glsl:10: an array"));
    EXPECT_EQ(afterglow(porting("color.bgra * color[3]")).status, 0);
}

TEST_F(OwnEffects, FromALinkAreStoppedAtTheTimeLimit) {
    const std::string endless =
        "void mainImage(out vec4 o, vec2 p) { while (p.x > -9.) o += sin(o + p.xyxy); }";
    EXPECT_THAT(refusal(concat("render in.png --time-limit 1 -o out.png --link "
                               "'fx=resize,width:3000&fx=my-shadertoy&def=",
                               packed(endless), '\'')),
                HasSubstr("over the time limit of 1 s"));
}

using EffectSource = CommandTest;

TEST_F(EffectSource, IsTheEffectsFileAndCanBeChangedAndUsed) {
    EXPECT_EQ(afterglow("effects Grayscale --source").out,
              text_of(file_bytes(tests_folder() / "../shaders/effects/grayscale.glsl")));
    check(concat("mkdir mine && ", program(), " effects grayscale --source > mine/copy.glsl"));
    render("sample: --effects mine --fx copy -o copy.png");
    render("sample: --fx grayscale -o own.png");
    EXPECT_EQ(open("copy.png").image, open("own.png").image);
}

}  // namespace
}  // namespace afterglow
