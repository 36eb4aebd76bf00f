// Each feature of the format, in a preset of its own.
#include "image/png.hpp"
#include "importer/presets.hpp"

namespace afterglow {
namespace {

const Image noise = random_image({12, 8}, 1);

Color first_pixel(const Files& files, std::string_view link = "fx=preset") {
    return render(look_with(files, link), noise).at(0, 0);
}

/// Frame i is grey 10 i, and lasts one tick, give or take a millisecond.
Color at_tick(const Files& files, int tick) {
    std::vector<int> delays = {8};
    for (int i = 1; i < 25; ++i) delays.push_back(i % 3 == 0 ? 16 : 17);
    const Footage footage =
        footage_of(motion_of(delays), [](int i) { return Image({2, 2}, rgb(0x0a0a0a * i)); });
    Job job(test_renderer());
    return ok(render_image(job, look_with(files), {footage}, tick / 60.0)).at(0, 0);
}

TEST(Preset, GetsTheCellsAndDrawsTheOutputTheRightWayUp) {
    for (const Files& files :
         {passes({copying}), passes({copying, copying}, "scale_type1 = source"),
          passes({glsl("texture2D(Texture, at)")})}) {
        EXPECT_EQ(render(look_with(files, "fx=preset&scale=3"), noise), render("scale=3", noise));
    }
    const Files sizes = passes({slang("vec4(p.SourceSize.xy, p.OutputSize.x, 0) / 255.0")});
    EXPECT_EQ(first_pixel(sizes, "fx=pixelate,size:4&fx=preset&scale=5"), rgb(0x03020f));
    EXPECT_EQ(first_pixel(sizes, "fx=pixelate,size:4&fx=preset"), rgb(0x03020c));
}

TEST(Preset, StandsBetweenOurEffectsAndMixes) {
    const Files negative = passes({slang("1.0 - texture(Source, at)")});
    EXPECT_EQ(render(look_with(negative, "fx=posterize&fx=preset&fx=grayscale"), noise),
              render("fx=grayscale", render(look_with(negative), render("fx=posterize", noise))));
    EXPECT_TRUE(images_match(render(look_with(negative, "fx=preset,opacity:0.5&scale=2"), noise),
                             Image({24, 16}, rgb(0x808080)), 1));
}

TEST(Preset, LeavesAlphaAsItIsAndSeesBlackUnderClearPixels) {
    const Image sprite = image_of({1, 3}, {{200, 100, 0, 51}, {255, 0, 255, 0}, rgb(0x102030)});
    const Image drawn = render(look_with(passes({copying}), "fx=preset&scale=2"), sprite);
    EXPECT_EQ(drawn.at(1, 1), sprite.at(0, 0));
    EXPECT_EQ(drawn.at(0, 2), (Color{0, 0, 0, 0}));
    EXPECT_EQ(drawn.at(0, 4), sprite.at(0, 2));
}

TEST(Preset, IsOnAScreenWithoutHdr) {
    EXPECT_EQ(first_pixel(passes({slang(
                  "vec4(float(p.HDRMode + p.SubpixelLayout + p.ExpandGamut + p.SwapCount) + "
                  "p.EnableHDR + "
                  "p.Scanlines + p.InverseTonemap + p.HDR10, p.BrightnessNits / 255.0, 0, 1)",
                  "",
                  "uint HDRMode, SubpixelLayout, ExpandGamut, SwapCount; float EnableHDR, "
                  "BrightnessNits, "
                  "Scanlines, InverseTonemap, HDR10;")})),
              rgb(0x00c800));
}

TEST(Preset, ReadsAParametersNumbersAsScanfDoes) {
    for (const char* numbers : {"0.5 0.0 1.0.01", "0.5-0.0 1.0f, 0.01 // a note"}) {
        const Param param =
            ok(import_of(passes({slang("vec4(p.A)", concat("#pragma parameter A \"a\" ", numbers),
                                       "float A;")})))
                .params.at(0);
        EXPECT_EQ(std::tuple(param.initial, param.min, param.max, param.step),
                  std::tuple(Value(0.5), 0.0, 1.0, 0.01))
            << numbers;
    }
}

TEST(Preset, MayCallAVaryingFlatOnOneSideAlone) {
    const std::string shader =
        replace_all(slang("vec4(at, 0, 1)"), "place = TexCoord", "place = vec2(0.2, 0.4)");
    for (const char* side : {"in vec2 at", "out vec2 place"})
        EXPECT_EQ(first_pixel(passes({replace_all(shader, side, concat("flat ", side))})),
                  rgb(0x336600));
}

TEST(Preset, HasThePackingAndBitFunctionsOfLaterGlsl) {
    const auto color_of = [](std::string_view color) {
        return first_pixel(passes({slang(color, "#define Z p.FrameCount")}));
    };
    EXPECT_EQ(color_of("unpackUnorm4x8(packUnorm4x8(vec4(0.2, 0.4, 2, Z)) >> 8)"), rgb(0x66ff00));
    EXPECT_EQ(color_of("-unpackSnorm4x8(packSnorm4x8(vec4(-1, 1, -2, Z)))"), rgb(0xff00ff));
    EXPECT_EQ(color_of("vec4(bitfieldExtract(0xabcdu + Z, 4, 8), bitfieldInsert(0xffu + Z, 2u, 4, "
                       "4), bitCount(0x71u + Z), 1) / 255.0"),
              rgb(0xbc2f04));
}

TEST(Preset, SizesEachPassAsItsScaleTypeSays) {
    const auto size_after = [](std::string_view lines) {
        const Files files = passes({copying, slang("vec4(p.SourceSize.xy, 0, 0) / 255.0")}, lines);
        const Color color = first_pixel(files, "fx=preset&scale=4");
        return Size{color.r, color.g};
    };
    EXPECT_EQ(size_after(""), (Size{12, 8}));
    EXPECT_EQ(size_after("scale_type0 = source\nscale0 = 1.7"), (Size{20, 14}));
    EXPECT_EQ(size_after("scale_type0 = viewport\nscale_y0 = 0.5"), (Size{48, 16}));
    EXPECT_EQ(size_after("scale_type_x0 = absolute\nscale_x0 = 7\nscale_y0 = 3"), (Size{7, 24}));

    // RetroArch's older driver rounds down.
    const std::string shows = glsl("vec4(InputSize, 0, 0) / 255.0", "uniform vec2 InputSize;");
    EXPECT_EQ(first_pixel(passes({shows, shows}, "scale_type0 = source\nscale0 = 1.7")),
              rgb(0x140d00));
}

TEST(Preset, FiltersAndWrapsEvenThroughFunctions) {
    const Image ramp = image_of({2, 1}, {rgb(0x282828), rgb(0xc8c8c8)});
    const auto grey_at = [&](double x, std::string_view lines) {
        const Files files =
            passes({slang(concat("outer(", x, ", Source)"),
                          "vec4 inner(sampler2D s, vec2 v) { return texture(s, v); }"
                          "vec4 outer(float x, sampler2D s) { return inner(s, vec2(x, 0.5)); }")},
                   lines);
        return render(look_with(files), ramp).at(0, 0).r;
    };
    EXPECT_EQ(grey_at(0.45, ""), 40);
    EXPECT_EQ(grey_at(0.5, "filter_linear0 = true"), 120);
    EXPECT_EQ(grey_at(1.25, ""), 0);
    EXPECT_EQ(grey_at(1.0, "filter_linear0 = true\nwrap_mode0 = clamp_to_border"), 100);
    EXPECT_EQ(grey_at(1.75, "wrap_mode0 = clamp_to_edge"), 200);
    EXPECT_EQ(grey_at(1.25, "wrap_mode0 = repeat"), 40);
    EXPECT_EQ(grey_at(1.75, "wrap_mode0 = mirrored_repeat"), 40);
    EXPECT_EQ(grey_at(1.25, "wrap_mode0 = mirrored_repeat"), 200);
}

TEST(Preset, KeepsWhatEachFormatCanHold) {
    const auto through = [](std::string_view pragma, std::string_view lines) {
        return first_pixel(
            passes({slang("vec4(2.0, 0.0012, 1.0 + 1.0 / 4096.0, 1.0)", pragma),
                    slang("(texture(Source, at) - vec4(0, 0, 1, 0)) * vec4(0.4, 100, 4096, 1)")},
                   lines));
    };
    EXPECT_EQ(through("", ""), rgb(0x660000));
    // A driver's sRGB curve need not be exact, and this shader enlarges its error a hundredfold.
    EXPECT_NEAR(through("", "srgb_framebuffer0 = true").g, 0x1f, 1);
    EXPECT_EQ(through("", "float_framebuffer0 = true"), rgb(0xcc1f00));
    EXPECT_EQ(through("#pragma format R32G32B32A32_SFLOAT", ""), rgb(0xcc1fff));
    EXPECT_EQ(through("#pragma format R16_SFLOAT", ""), rgb(0xcc0000));
}

TEST(Preset, MakesMipmapsForThePassThatAsks) {
    const Image pair = image_of({2, 2}, {rgb(0), rgb(0xc8c8c8), rgb(0xc8c8c8), rgb(0)});
    const std::string smallest = slang("textureLod(Source, at, 9.0)");
    for (const Files& files : {passes({smallest}, "mipmap_input0 = true"),
                               passes({copying, smallest}, "mipmap_input1 = true")})
        EXPECT_EQ(render(look_with(files), pair), Image({2, 2}, rgb(0x646464)));
    EXPECT_EQ(render(look_with(passes({smallest})), pair), pair);
}

TEST(Preset, ReadsLookupPictures) {
    const Bytes png = encode_png(image_of({2, 1}, {rgb(0x102030), rgb(0x405060)}));
    for (Files files :
         {passes({slang("texture(Mask, vec2(1.25 + 0.25 * p.MaskSize.x, 0.5))", sampler("Mask"),
                        "vec4 MaskSize;")}),
          passes({glsl("texture2D(Mask, vec2(1.75, 0.5))", "uniform sampler2D Mask;")})}) {
        files["art/mask.png"] = text_of(png);
        files.lower_bound("main.")->second +=
            "textures = \"Mask;\"\nMask = art\\mask.png\nMask_wrap_mode = repeat";
        EXPECT_EQ(first_pixel(files), rgb(0x405060));
    }
}

TEST(Preset, ReadsEarlierPassesByNumberAndAlias) {
    const auto in_slang = [](const std::string& name) {
        return first_pixel(
            passes({slang("vec4(0.2)", "#pragma name Named"), slang("vec4(0.4)"),
                    slang("vec4(0.6)"), slang(concat("texture(", name, ", at)"), sampler(name))},
                   "alias1 = Second"));
    };
    EXPECT_EQ(in_slang("Original"), noise.at(0, 0));
    EXPECT_EQ(in_slang("Named"), rgb(0x333333));
    EXPECT_EQ(in_slang("Second"), rgb(0x666666));
    EXPECT_EQ(in_slang("PassOutput1"), rgb(0x666666));

    const auto in_glsl = [](const std::string& name) {
        return first_pixel(passes(
            {glsl("vec4(0.2)"), glsl("vec4(0.4)"), glsl("vec4(0.6)"),
             glsl(concat("texture2D(", name, ", at)"), concat("uniform sampler2D ", name, ';'))},
            "alias1 = Second"));
    };
    EXPECT_EQ(in_glsl("OrigTexture"), noise.at(0, 0));
    EXPECT_EQ(in_glsl("PassPrev4Texture"), noise.at(0, 0));
    EXPECT_EQ(in_glsl("Pass1Texture"), rgb(0x333333));
    EXPECT_EQ(in_glsl("PassPrev2Texture"), rgb(0x666666));
    EXPECT_EQ(in_glsl("SecondTexture"), rgb(0x666666));
    EXPECT_EQ(in_glsl("decal"), rgb(0x999999));
}

TEST(Preset, CountsTicksAndRemembersItsInput) {
    const std::string counter = slang("vec4(float(p.FrameCount) / 255.0)");
    EXPECT_EQ(at_tick(passes({counter}), 11).r, 11);
    EXPECT_EQ(at_tick(passes({counter}, "frame_count_mod0 = 4"), 11).r, 3);
    EXPECT_TRUE(moves(look_with(passes({counter}))));
    EXPECT_FALSE(moves(look_with(passes({copying}))));

    EXPECT_EQ(at_tick(passes({copying}), 20).r, 200);
    EXPECT_EQ(
        at_tick(passes({slang("texture(OriginalHistory3, at)", sampler("OriginalHistory3"))}), 20)
            .r,
        170);
    EXPECT_EQ(
        at_tick(passes({glsl("texture2D(Prev1Texture, at)", "uniform sampler2D Prev1Texture;")}),
                20)
            .r,
        180);
}

TEST(Preset, ReplaysItsFeedbackFromClearTargets) {
    // It adds up a tenth of each of ticks 8 to 20.
    constexpr int sum = (8 + 20) * 13 / 2;
    const Files slang_files = passes(
        {copying,
         slang("texture(SumFeedback, at) + 0.1 * texture(Source, at)", sampler("SumFeedback"))},
        "alias1 = Sum");
    const Files glsl_files =
        passes({glsl("texture2D(FeedbackTexture, at) + 0.1 * texture2D(Texture, at)",
                     "uniform sampler2D FeedbackTexture;")},
               "feedback_pass = 0");
    EXPECT_EQ(at_tick(slang_files, 20).r, sum);
    EXPECT_EQ(at_tick(glsl_files, 20).r, sum);

    const Look look = look_with(slang_files, "fx=grain&fx=preset");
    Job played(test_renderer());
    Job sought(test_renderer());
    const Assets assets{make_picture(Image({4, 4}, rgb(0x404040)))};
    for (int tick = 0; tick < 7; ++tick) ok(render_image(played, look, assets, tick / 60.0));
    EXPECT_EQ(ok(render_image(played, look, assets, 7 / 60.0)),
              ok(render_image(sought, look, assets, 7 / 60.0)));
}

TEST(Preset, ItsParametersAreControlsWithKeyframes) {
    const Files files =
        passes({slang("vec4(p.RED_GAIN, p.red_gain, p.blend, 0)",
                      "#pragma parameter TITLE \"[ Gains ]:\" 0.0 0.0 1.0 1.0\n"
                      "#pragma parameter RED_GAIN \"  Red\" 0.2 0.0 1.0 0.05\n"
                      "#pragma parameter red_gain \"Green\" 0.0 0.0 1.0\n"
                      "#pragma parameter blend \"Blue\" 0.0 0.0 0.5 0.1 // a comment",
                      "float RED_GAIN, red_gain, blend;")},
               "blend = \"0.6\"");
    const Preset preset = ok(import_of(files));
    ASSERT_EQ(preset.params.size(), 3);
    EXPECT_EQ(label_of(preset.params[0]), "Red");
    EXPECT_EQ(preset.params[0].heading, "Gains");
    EXPECT_EQ(first_pixel(files), rgb(0x330099));
    EXPECT_EQ(first_pixel(files, "fx=preset,red_gain:1,RED_GAIN:0~0.8,BLEND:0.2&time=2"),
              rgb(0x66ff33));
    EXPECT_THAT([&] { look_with(files, "fx=preset,Red_Gain:1"); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("RED_GAIN or red_gain")));
}

TEST(Preset, TakesWhatGlslEsLacks) {
    EXPECT_EQ(
        first_pixel(passes({slang(
            "vec4(a[1][i], b[i][1][0], 0, 0)",
            "const float a[2][3] = {{0, 0, 0}, {0, 0.2, 0}}; int i = int(p.SourceSize.x) - 11;"
            "float v = 0.4 * i; float b[2][2][2] = {{{0, 0}, {0, 0}}, {{0, 0}, {v, 0}}};")})),
        rgb(0x336600));
    EXPECT_EQ(first_pixel(passes({glsl(
                  "vec4(share)", "uniform vec2 OutputSize; float share = OutputSize.y / 40;")})),
              rgb(0x333333));
    EXPECT_EQ(first_pixel(passes({slang("textureGather(Source, p.SourceSize.zw, 1)")})),
              (Color{noise.at(0, 1).g, noise.at(1, 1).g, noise.at(1, 0).g, 255}));
}

}  // namespace
}  // namespace afterglow
