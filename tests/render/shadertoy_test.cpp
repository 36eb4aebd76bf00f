// Shaders as people paste them from Shadertoy.
#include "effect/asset_name.hpp"
#include "effect/foreign/zeroing.hpp"
#include "image/png.hpp"
#include "support/rendering.hpp"
#include "support/written_effects.hpp"

namespace afterglow {
namespace {

Image shadertoy(std::string_view file, std::string_view values, const Image& source) {
    return render(concat("def=", packed(file), "&fx=my-shadertoy", values), source);
}

TEST(Shadertoy, SeesThePictureTheRightWayUpWithYFromTheBottom) {
    const Image source = random_image({6, 4}, 1, true);
    constexpr std::string_view copy = R"(// Created by somebody, @somewhere
#define UV (p / iResolution.xy)
const mat2 same = mat2(1), other = mat2(2);
vec4 read(sampler2D s, vec2 uv) { return texture(s, same * uv); }
void mainImage(out vec4 o, vec2 p) { o = vec4(read(iChannel0, UV).rgb, 0); })";
    EXPECT_EQ(shadertoy(copy, "", source), source);

    const Image opaque = random_image({6, 4}, 1);
    const Image probe = shadertoy(
        "void mainImage(out vec4 o, in vec2 p) { o = vec4(floor(p) / 255., texelFetch(iChannel0, "
        "ivec2(0), 0).b, 1); }",
        "", opaque);
    EXPECT_EQ(probe.at(5, 0), (Color{5, 3, opaque.at(0, 3).b, 255}));
}

TEST(Shadertoy, TakesParametersAndTime) {
    constexpr std::string_view file = R"(/* Credits */
// @param ink color 000000
//        Its colour.
// @param mode choice off off|on
//        Whether to.
void mainImage(out vec4 o, vec2 p) { o = vec4(ink.r, iTime, mode == MODE_ON, 1); })";
    EXPECT_EQ(shadertoy(file, ",ink:400000,mode:on&time=0.2", Image({1, 1}, rgb(0))).at(0, 0),
              rgb(0x4033ff));
}

Color pasted(std::string_view file, std::string_view values = "") {
    return shadertoy(file, values, Image({5, 10}, rgb(0x102030))).at(0, 0);
}

TEST(Shadertoy, VariablesStartAtZero) {
    // A driver may happen to start them so, which is why the text is checked too.
    EXPECT_EQ(with_zeros("#define V vec2\nfloat g, h = f(1, 2), k;\nvoid f(out V o, int n) { for "
                         "(V i; ; ) { highp int j; } }")
                  .text,
              "#define V vec2\nfloat g = float(0), h = f(1, 2), k = float(0);\nvoid f(out V o, int "
              "n) { o = V(0); for (V i = V(0); ; ) { highp int j = int(0); } }");
    EXPECT_EQ(pasted(R"(struct Hit { float far; vec2 at[2]; };
Hit last; float table[3];
#if 0
float unused[2];
#endif
void grow(out float sum) { sum += 0.2; }
void mainImage(out vec4 o, vec2 p) {
    vec3 c; Hit hit; float[2] pair, other;
    for (float i; i < 4.; i++) c.r += 0.1;
    c.g = 0.8;
    grow(c.g);
    o += vec4(c + hit.far + last.at[1].x + table[2] + other[1], 1);
})"),
              rgb(0x663300));
}

TEST(Shadertoy, ZerosBreakNoUseOfThePreprocessor) {
    for (const char* before :
         {"#define Main void other(out vec4 Q, vec2 U)\nfloat f(float x) { return x; }",
          "float f(float z,\n#ifdef AA\nfloat a,\n#endif\nfloat b, float c) { return b; }",
          "void f(float a,\n#ifdef X\nout vec3 n,\n#endif\nout float b) { b = a; }",
          "void f() {\n#if 1\nif (true) {\n#else\nif (false) {\n#endif\n} }\nvec3 g[2];",
          "#define SORT(a) a = a; float t[3]; t[0] = a;",
          "#define FIELDS float a; float b;\nstruct S { FIELDS };",
          "#define ST struct\nST S { float a; };", "#define length(p) sqrt(dot(p, p))\nfloat a[2];",
          "#if 1\nstruct S { float x, y; };\n#else\n#define S vec2\n#endif\nS s;",
          "uniform float own, iTime;\nfloat f() { return own + iTime; }"}) {
        EXPECT_EQ(pasted(concat(before,
                                "\nvoid mainImage(out vec4 o, vec2 p) { o = vec4(.2, 0, 0, 1); }")),
                  rgb(0x330000))
            << before;
    }
}

TEST(Shadertoy, TakesWhatTheSiteTakes) {
    for (const char* file :
         {"float wide(vec3 iResolution, float iTime) { return iResolution.x + iTime; }\n"
          "void mainImage(out vec4 o, vec2 p) { o = vec4(wide(iResolution, 0.) / 25., 0, 0, 1); }",
          "#version 300 es\nuniform vec3 iResolution; // viewport\nuniform float iChannelTime[4];\n"
          "uniform samplerXX iChannel0..3;\nvoid mainImage(out vec4 o, vec2 p) { o = "
          "vec4(iResolution.z * .2, 0, 0, 1); }",
          "#define mainImage(o, p) p /= 9.; o = vec4(.2, 0, 0, 1)",
          "void inner(out vec4 o, vec2 p);\nvoid mainImage(out vec4 o, vec2 p) { inner(o, p); o *= "
          ".5; }\n"
          "#define mainImage inner\nvoid mainImage(out vec4 o, vec2 p) { o = vec4(.4, 0, 0, 1); }",
          "// @title Mine\n// @author Somebody\n// @param n number of steps\n// @param color color "
          "of it\n"
          "// @return nothing\nvoid mainImage(out vec4 o, vec2 p) { o = vec4(.2, 0, 0, 1); }"}) {
        const std::string title =
            std::string_view(file).starts_with("// @title") ? "mine" : "shadertoy";
        EXPECT_EQ(
            render(concat("def=", packed(file), "&fx=my-", title), Image({5, 10}, rgb(0))).at(0, 0),
            rgb(0x330000))
            << file;
    }
}

TEST(Shadertoy, EachChannelIsTheInputANoiseOrAPictureAndRepeats) {
    constexpr std::string_view sizes =
        "void mainImage(out vec4 o, vec2 p) { o = vec4(iChannelResolution[2].xy / 256., "
        "texelFetch(iChannel2, ivec2(0), 0).b * 0., 1); }";
    EXPECT_EQ(pasted(sizes), rgb(0xffff00));
    EXPECT_EQ(pasted(sizes, ",channel2:input"), rgb(0x050a00));
    EXPECT_EQ(pasted("void mainImage(out vec4 o, vec2 p) { o = vec4(texelFetch(iChannel1, "
                     "ivec2(40, 20), 0).ga - texelFetch(iChannel1, ivec2(3), 0).rb + .2, 0, 1); }"),
              rgb(0x333300));

    const Image rows = image_of({1, 2}, {rgb(0xff0000), rgb(0x0000ff)});
    constexpr std::string_view above =
        "void mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, vec2(.5, 1.25)); }";
    EXPECT_EQ(shadertoy(above, "", rows).at(0, 0), rgb(0x0000ff));
    EXPECT_EQ(shadertoy(above, ",edges:clamp", rows).at(0, 0), rgb(0xff0000));
    EXPECT_EQ(pasted(above, ",channel0:" + inline_asset_name(encode_png(rows))), rgb(0x0000ff));
}

TEST(Shadertoy, ThePointerIsAValueOfTheLook) {
    constexpr std::string_view file =
        "void mainImage(out vec4 o, vec2 p) { o = vec4(iMouse.xyz / 255., 1); }";
    EXPECT_EQ(pasted(file), rgb(0));
    EXPECT_EQ(pasted(file, ",mouse-x:0.4,mouse-y:0.3"), rgb(0x020702));
    EXPECT_TRUE(
        look_of(concat("def=", packed(file), "&fx=my-shadertoy")).effects[0].definition->handle);
}

}  // namespace
}  // namespace afterglow
