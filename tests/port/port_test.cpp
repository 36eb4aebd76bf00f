// What is refused, what a port holds, the translator, and the two ports that are data.

#include "effect/asset_name.hpp"
#include "look/spec.hpp"
#include "port/print/shader.hpp"
#include "trials/trials.hpp"

namespace afterglow {
namespace {

Result<> check(std::string_view target, std::string_view link) {
    return find_port_target(target).and_then(
        [&](const PortTarget* found) { return check_port(*found, look_of(link)); });
}

Image picture_in(const PortFiles& files, std::string_view path) {
    return image_in(bytes_of(text_in(files, path)));
}

TEST(CheckPort, RefusesErrorDiffusionAndOffersBlueNoise) {
    for (const char* target : {"webgl", "love", "godot", "unity"}) {
        EXPECT_THAT(
            error_of(check(target, "fx=pixelate&fx=palette,dither:atkinson")),
            AllOf(HasSubstr("palette with dither:atkinson"), HasSubstr("use dither:blue-noise")));
        EXPECT_TRUE(check(target, "fx=pixelate&fx=palette,dither:atkinson,off:1"));
    }
}

TEST(CheckPort, RefusesALutOfWhatDependsOnPosition) {
    EXPECT_THAT(error_of(check("cube", "fx=grayscale&fx=vignette")),
                AllOf(testing::StartsWith("vignette depends on where"), HasSubstr("webgl")));
    EXPECT_THAT(error_of(check("cube", "fx=palette,dither:bayer4")), HasSubstr("use dither:none"));
    EXPECT_THAT(error_of(check("cube", "fx=posterize,dither:bayer4")),
                HasSubstr("use dither:none"));
}

TEST(CheckPort, LetsARegionIntoALutOnlyIfItGoesByColour) {
    EXPECT_TRUE(check("cube", "fx=grayscale,opacity:0.5,blend:multiply,region:color"));
    EXPECT_THAT(error_of(check("cube", "fx=grayscale,region:box")),
                HasSubstr("grayscale's region"));
}

TEST(CheckPort, RefusesEarlierFrames) {
    EXPECT_THAT(error_of(check("godot", "fx=persistence")), HasSubstr("reads earlier frames"));
}

TEST(CheckPort, RefusesKeyframesOnWhatGoesIntoATable) {
    EXPECT_THAT(error_of(check("love", "fx=palette-fade,red:0~1")),
                HasSubstr("palette-fade's red"));
}

TEST(CheckPort, NamesWhatIsMissing) {
    EXPECT_THAT(error_of(check("unreal", "fx=grayscale")), HasSubstr("use webgl, love"));
    EXPECT_THAT(error_of(check("webgl", "scene=spinner")), HasSubstr("no effects"));
    EXPECT_THAT(error_of(check("fade", "fx=grayscale")), HasSubstr("hardware-fade"));
}

TEST(CheckPort, LetsIntoALutOnlyWhatGivesAColourTheSameResultEverywhere) {
    const Image colors = random_image({16, 16}, 2);
    Image reversed = colors;
    std::ranges::reverse(reversed.pixels());
    int passed = 0;
    for (const SharedDefinition& effect : builtin_catalogue().effects) {
        const Look look{.effects = {example_layer(effect)}};
        if (!check_port(*ok(find_port_target("cube")), look)) continue;
        Image result = render(look, reversed);
        std::ranges::reverse(result.pixels());
        EXPECT_EQ(result, render(look, colors)) << effect->id;
        ++passed;
    }
    EXPECT_GE(passed, 6);
}

TEST(Port, StartsWithItsShaderWhichNamesEachParameter) {
    const auto files = port_of("godot", "fx=palette-fade,brightness:0.25");
    EXPECT_EQ(files[0].path, "afterglow/shaders/1-palette-fade.gdshader");
    EXPECT_THAT(text_in(files, files[0].path),
                HasSubstr("uniform float palette_fade_brightness : hint_range(0.0, 1.0) = 0.25;"));
    EXPECT_THAT(text_in(files, "README.md"), HasSubstr("#v=1&fx=palette-fade,brightness:0.25"));
}

TEST(Port, HoldsTheLicencesOfTheFontsThatItHolds) {
    EXPECT_THAT(text_in(port_of("love", "fx=text"), "font-licenses.txt"),
                HasSubstr("Redistributions in binary form"));
    EXPECT_EQ(std::ranges::count(port_of("love", "fx=shake"), "font-licenses.txt", &PortFile::path),
              0);
}

TEST(Port, ItsReferenceHasItsOwnSizeAndRendersToItsOutput) {
    const auto request = request_for("love", look_of("fx=chunky"), random_image({1200, 300}, 3));
    const auto files = ok(write_port(request));
    const Image input = picture_in(files, "reference/input.png");
    EXPECT_EQ(input.size(), (Size{1200, 300}));
    EXPECT_EQ(picture_in(files, "reference/output.png"), render("fx=chunky", input));
}

TEST(Port, KeepsAUsersPictureWithTheColoursUnderItsClearPixels) {
    Image sprites({60, 6});
    for (int i = 0; i < 360; ++i) sprites.pixels()[i] = {uint8_t(i), uint8_t(i / 256), 9, 0};
    const std::string name = hashed_asset_name(sprites.bytes());
    const auto request = request_for("webgl", look_of("fx=chunky,sprites:" + name), small_sample(),
                                     0, {.files = {{name, make_picture(sprites)}}});
    const auto files = ok(write_port(request));
    EXPECT_EQ(picture_in(files, "afterglow/tables/chunky-sprites.png"), sprites);
}

TEST(Port, ALinkCannotLeaveItsPlaceInTheReadme) {
    for (const PortTarget* target : port_targets()) {
        const Look look =
            look_of(target->id == "tiles" ? "fx=console,machine:zx" : "fx=palette-fade");
        auto request = request_for(target->id, look, small_sample());
        request.link = "https://example.test/\n```\n<script>{{link}}#v=1";
        const auto files = ok(write_port(request));
        EXPECT_THAT(
            text_in(files, "README.md"),
            HasSubstr("\nhttps://example.test/%0a%60%60%60%0a%3cscript%3e%7b%7blink%7d%7d#v=1\n"));
        for (const PortFile& file : files) {
            if (file.path == "README.md") continue;
            EXPECT_THAT(text_of(file.bytes), Not(HasSubstr("example.test"))) << file.path;
        }
    }
}

TEST(Port, APalettesNameStaysAName) {
    for (const PortTarget* target : port_targets()) {
        if (target->basis != PortTarget::shaders) continue;
        auto request = request_for(target->id, look_of("fx=palette,dither:none"), small_sample());
        const Look other = look_of("fx=palette,dither:none,colors:gameboy");
        request.palettes = {
            {"../Dusk\"); evil(", request.reference.look}, {"dusk evil", other}, {"夜", other}};
        const auto files = ok(write_port(request));
        std::string paths;
        for (const PortFile& file : files) {
            paths += file.path;
            EXPECT_THAT(text_of(file.bytes), Not(HasSubstr("evil("))) << file.path;
        }
        EXPECT_THAT(paths, AllOf(HasSubstr("--dusk-evil.png"), HasSubstr("--dusk-evil-2.png"),
                                 HasSubstr("--夜.png"), Not(HasSubstr(".."))));
    }
}

TEST(Port, BuildsInAllButTheControlsThatAreToStayLive) {
    PortRequest request = request_for(
        "webgl", look_of("fx=vignette,amount:0~1,radius:0.2&fx=grayscale,off:1"), small_sample());
    request.live = " Vignette-Softness, vignette_on ";
    const auto files = ok(write_port(request));
    EXPECT_THAT(std::string(text_of(files[0].bytes)),
                AllOf(HasSubstr("const float vignette_radius = 0.2;"),
                      HasSubstr("uniform float vignette_softness;"),
                      HasSubstr("uniform float vignette_amount;")));
    EXPECT_THAT(text_in(files, "afterglow/recipe.js"),
                AllOf(HasSubstr("grayscale_on: false"), Not(HasSubstr("vignette_radius"))));
    request.live = "vignette_opacity";
    EXPECT_THAT(error_of(write_port(request)),
                AllOf(HasSubstr("is no control of this look"), HasSubstr("vignette_radius")));
}

TEST(Port, SaysWhyALookIsNoMaterial) {
    EXPECT_THAT(text_in(port_of("godot", "fx=bloom"), "README.md"),
                HasSubstr("cannot be a sprite's material: bloom"));
    EXPECT_THAT(text_in(port_of("godot", "fx=outline"), "README.md"),
                HasSubstr("use around:shape instead"));
}

TEST(Translate, SpellsHlsl) {
    const auto hlsl = [](std::string_view glsl) {
        return translate(glsl, port::Dialect{port::to_hlsl});
    };
    EXPECT_EQ(hlsl("const vec2 A = vec2(1.0); // mix"),
              "static const float2 A = (float2)1.0; // mix");
    EXPECT_EQ(
        hlsl("float f(ivec2 line) { return atan(vec2(line).y + vec2(1.0).x, fract(atan(1.0))); }"),
        "float f(int2 line_) { return atan2(float2(line_).y + ((float2)1.0).x, frac(atan(1.0))); "
        "}");
    EXPECT_EQ(
        hlsl("bool f(vec2 a, vec2 b) { return a == b || a.x == b.y && a + b != a; }"),
        "bool f(float2 a, float2 b) { return all(a == b) || a.x == b.y && any(a + b != a); }");
    EXPECT_THAT(hlsl("float f() { return mod(-1.0, 3.0); }"), testing::StartsWith("#define mod("));
}

TEST(Translate, GivesGodotNoNameTwice) {
    EXPECT_EQ(translate("const float PI = 3.0; uniform int n;\n"
                        "int f(int a) { if (a > n) { int n = n + 1; a = n; } return a + n; }",
                        port::Dialect{port::to_godot}),
              "const float PI_ = 3.0; uniform int n;\n"
              "int f(int a) { if (a > n) { int n_here = n + 1; a = n_here; } return a + n; }");
}

TEST(Translate, AvoidsWhatGodotsParserGetsWrong) {
    const auto godot = [](std::string_view body) {
        const std::string head = "int f(ivec3 v, int n) { return ";
        return translate(concat(head, body, "; }"), port::Dialect{port::to_godot})
            .substr(head.size());
    };
    EXPECT_EQ(godot("(abs(v.xy) & 63).x + (v.x & 7) + (n + 1 | v).z"),
              "(abs(v.xy) & ivec2(63)).x + (v.x & 7) + (ivec3(n + 1) | v).z; }");
    EXPECT_EQ(godot("n < 1 && n > 0 ? 1 : n < 2 ? 2 : n < 3 ? 3 : 4"),
              "n < 1 && n > 0 ? 1 : (n < 2 ? 2 : (n < 3 ? 3 : 4)); }");
}

TEST(CubePort, FfmpegAppliesItWithinTwoLevels) {
    const Image colors = random_image({64, 64}, 4);
    for (const char* link : {"fx=grayscale,amount:0.6&scale=3", "fx=lut", "fx=lut,table:faded-film",
                             "fx=adjust,contrast:0.8,hue:20,saturation:0.6",
                             "fx=gradient-map,gradient:duotone&fx=adjust,exposure:-0.5"}) {
        const Scratch scratch;
        scratch.write("look.cube", port_of("cube", link)[0].bytes);
        scratch.save("in.png", colors);
        scratch.check("ffmpeg -v error -i in.png -vf lut3d=look.cube out.png");
        Look look = look_of(link);
        look.scale.reset();
        EXPECT_TRUE(images_match(scratch.open("out.png").image, render(look, colors), 2)) << link;
    }
}

TEST(FadePort, EachRowIsTheEffectAtThatStep) {
    for (const char* effect : {"hardware-fade,machine:pico8", "hardware-fade,machine:megadrive",
                               "hardware-fade,machine:gameboy,to:white", "palette-fade,soft:1"}) {
        const Image table = picture_in(port_of("fade", concat("fx=", effect)), "fade.png");
        const auto row = [&](int y) { return Image({table.width(), 1}, table.row(y).data()); };
        for (int step = 0; step < table.height(); ++step) {
            const double brightness = 1 - step / (table.height() - 1.0);
            EXPECT_EQ(row(step), render(concat("fx=", effect, ",brightness:", brightness), row(0)))
                << effect << " at step " << step;
        }
    }
}

TEST(FadePort, CAndLuaHoldTheNesFade) {
    const Scratch scratch;
    const auto files = port_of("fade", "fx=hardware-fade");
    write_files(scratch, files);
    scratch.write("main.c", R"(#include <stdio.h>
        #include "fade.h"
        int main(void) {
            for (int step = 0; step < FADE_STEPS; step++) printf("%02x ", fade_entries[step][0x36]);
            printf("%06x", (unsigned)fade_colors[1][0x36]);
        })");
    // LÖVE is the Lua at hand, and reads this file before it opens a window.
    scratch.write("main.lua", "");
    scratch.write("conf.lua", R"(local fade = require("fade")
        for _, row in ipairs(fade.entries) do io.write(("%02x "):format(row[0x36 + 1])) end
        io.write(("%06x"):format(fade.colors[2][0x36 + 1]))
        os.exit(0))");
    const std::string expected =
        "36 26 16 06 0f " + format_color(picture_in(files, "fade.png").at(0x26, 0));
    EXPECT_EQ(
        scratch.check("cc -std=c89 -Wall -Werror -fsyntax-only -xc -include fade.h /dev/null && "
                      "cc main.c -o main && ./main"),
        expected);
    EXPECT_EQ(scratch.check("XDG_DATA_HOME=\"$PWD\" love ."), expected);
}

}  // namespace
}  // namespace afterglow
