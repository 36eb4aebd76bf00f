#include "effect/header.hpp"

#include <set>

#include "effect/asset_name.hpp"
#include "effect/catalogue.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"
#include "support/places.hpp"

namespace afterglow {
namespace {

using testing::StartsWith;

constexpr std::string_view valid = R"(// @title Negative
// @summary Turns light
//          into dark.
// @category tone
// @param amount number 0.5 -1..1 step=0.1
//        How far.
// @param mode choice b a|b
//        Which way.
// @stage point invert when=mode:a

vec4 invert(vec4 color, ivec2 cell) {
    return 1.0 - color * amount;
}
)";

Result<SharedDefinition> parse(std::string_view source) {
    return parse_definition("effects/negative.glsl", source, builtin_catalogue().library);
}

TEST(Header, DeclaresTypedParametersAndStages) {
    const SharedDefinition effect = ok(parse(valid));
    EXPECT_EQ(effect->id, "negative");
    EXPECT_EQ(effect->summary, "Turns light into dark.");
    ASSERT_EQ(effect->params.size(), 2);
    EXPECT_EQ(effect->params[0].initial, Value(0.5));
    EXPECT_EQ(effect->params[0].min, -1);
    EXPECT_EQ(effect->params[0].step, 0.1);
    EXPECT_THAT(effect->params[1].choices, ElementsAre("a", "b"));
    EXPECT_FALSE(default_settings(effect).meets(effect->stages.at(0).when));
}

TEST(Header, ReadsTheSameWithAByteOrderMarkAndWindowsLineEnds) {
    EXPECT_EQ(ok(parse("\xef\xbb\xbf" + replace_all(valid, "\n", "\r\n")))->source, valid);
}

TEST(Header, ARoleNamesParametersOfItsOwnTypes) {
    const auto with = [](std::string_view role) {
        return parse(replace_all(valid, "// @stage", concat("// @role ", role, "\n// @stage")));
    };
    const SharedDefinition fade = ok(with("fade amount usual=mode:a"));
    EXPECT_THAT(fade->role(Role::fade)->params, ElementsAre(0));
    EXPECT_EQ(fade->role(Role::fade)->usual, "mode:a");
    EXPECT_EQ(fade->role(Role::dither), nullptr);
    EXPECT_THAT(error_of(with("fade mode")), HasSubstr("mode must be of type number"));
    EXPECT_THAT(error_of(with("dither mode")), HasSubstr("\"none\" is not allowed"));
    EXPECT_THAT(error_of(with("fade amount usual=mode:c")), HasSubstr("\"c\" is not allowed"));
    EXPECT_THAT(error_of(with("fader amount")), HasSubstr("unknown role"));
}

TEST(Header, AGridRuleNeedsItsParametersWithinTheirRanges) {
    const std::string& resize = builtin_catalogue().find_effect("resize")->source;
    EXPECT_THAT(error_of(parse(replace_all(valid, "// @stage", "// @grid crop\n// @stage"))),
                HasSubstr("@grid crop needs the parameter x"));
    EXPECT_THAT(error_of(parse(replace_all(resize, "width int 0 0..", "width int 0 -1.."))),
                HasSubstr("width to stay within 0..16384"));
    EXPECT_THAT(error_of(parse(replace_all(resize, "|vga", "|vga|wall"))), HasSubstr("wall"));
}

TEST(Header, NamesTheFileAndLineOfEachMistake) {
    struct Mistake {
        const char *from, *to, *place, *cause;
    };
    for (const auto& [from, to, place, cause] : std::initializer_list<Mistake>{
             {"@category tone", "@category tones", ":4:", "unknown category"},
             {"@category", "@kategory", ":4:", "unknown directive"},
             {"number 0.5", "float 0.5", ":5:", "unknown type"},
             {"0.5 -1..1", "2 -1..1", ":5:", "out of range"},
             {"-1..1", "1..-1", ":5:", "not a range"},
             {"step=0.1", "stpe=0.1", ":5:", "stpe"},
             {"//        How far.\n", "//\n", ":5:", "help"},
             {"How far.\n", "How far.\n//\n// Or near.\n", ":5:", "paragraphs"},
             {"Turns light\n", "Turns light\n//\n", ":2:", "paragraphs"},
             {"tone\n", "tone\n// @category lens\n", ":5:", "@category stands twice"},
             {"// @stage", "// @screen 2\n// @screen 3\n// @stage", ":10:", "@screen stands twice"},
             {"@param mode", "@param amount", ":7:", "already taken"},
             {"@param mode", "@param time", ":7:", "already taken"},
             {"choice b", "choice c", ":7:", "not allowed"},
             {"point invert", "point revert", ":9:", "no function"},
             {"mode:a", "mode:z", ":9:", "not allowed"},
             {"mode:a", "amount:1", ":9:", "cannot depend on a number"},
             {"1.0 - color", "fetch(cell)", ":9:", "only a sample stage"},
             {"1.0 - color", "gl_FragCoord", ":9:", "gl_FragCoord"},
             {"point invert", "cpu nothing", ":9:", "no cpu routine"},
             {"vec4 invert", "#define A\nvec4 invert", ":11:", "preprocessor"},
             {"amount;\n}", "amount;\n", ":11:", "never closed"},
             {"// @title Negative\n", "", ":1:", "@title"},
         }) {
        EXPECT_THAT(error_of(parse(replace_all(valid, from, to))),
                    AllOf(StartsWith(concat("effects/negative.glsl", place)), HasSubstr(cause)));
    }
}

TEST(Header, ASceneRefusesWhatOnlyAnEffectHas) {
    EXPECT_EQ(error_of(parse_definition("scenes/negative.glsl", valid, {})),
              "scenes/negative.glsl:4: a scene takes no \"@category\"");
}

TEST(Label, IsSpelledAsPeopleWriteIt) {
    for (const auto& [name, label] : {std::pair{"offset-x", "Offset x"},
                                      {"colors", "Colours"},
                                      {"srgb", "sRGB"},
                                      {"bayer4", "Bayer 4"},
                                      {"pico8", "PICO-8"},
                                      {"megadrive", "Mega Drive"},
                                      {"nes", "NES"},
                                      {"snes", "SNES"},
                                      {"floyd-steinberg", "Floyd-Steinberg"}}) {
        EXPECT_EQ(label_of(name), label);
    }
}

TEST(Glsl, KeepsOnlyWhatAFunctionNeedsWithTheLibraryFirst) {
    const Module library = ok(parse_module(
        "float b() { return C; }\nconst float C = 1.0;\nfloat d() { return 0.0; }", "lib"));
    const Module own =
        ok(parse_module("float d() { return b(); }\nfloat unused() { return 1.0; }\n"
                        "float a(vec2 v) { return d() + v.unused; }",
                        "own"));
    std::vector<std::string> found;
    for (const Declaration* declaration : needed_by(std::vector<std::string>{"a"}, own, library)) {
        found.push_back(concat(declaration->path, '.', declaration->name));
    }
    EXPECT_THAT(found, ElementsAre("lib.C", "lib.b", "own.d", "own.a"));
}

TEST(Glsl, RenamingLeavesFieldsCommentsAndNumbersAlone) {
    const auto marked = [](std::string_view name, bool called) {
        return concat(called ? "f_" : "v_", name);
    };
    EXPECT_EQ(rename_in("x(x.x) + 1e5 // x", marked), "f_x(v_x.x) + 1e5 // x");
}

TEST(Glsl, ACompilersErrorIsTracedToItsFileAndLine) {
    const Module module = ok(parse_module("\n\nvoid f() {\n    oops;\n}", "a.glsl"));
    ShaderText shader;
    shader.add("one\ntwo");
    shader.add(module[0].text, module[0]);
    for (const char* log :
         {"0:4(5): no oops", "ERROR: 0:4: no oops\nERROR: 2 errors", "0(4) : no oops"}) {
        EXPECT_EQ(shader.explain(log), "a.glsl:4: no oops");
    }
}

TEST(AssetName, IsBase64UrlWithoutPadding) {
    EXPECT_EQ(inline_asset_name(bytes_of("fooba")), "data-Zm9vYmE");  // RFC 4648
    EXPECT_EQ(inline_asset_name(Bytes{0xfb, 0xff}), "data--_8");
    EXPECT_EQ(text_of(inline_asset_file(*parse_asset_name("DATA-Zm9vYmE="))), "fooba");
    EXPECT_FALSE(parse_asset_name("https://example.org/a.png"));
    EXPECT_FALSE(parse_asset_name("asset-123"));
}

// Links leave defaults out, so a line of released.txt may never change. New ones are added to it.
TEST(Catalogue, KeepsEveryReleasedIdNameDefaultAndChoice) {
    std::set<std::string> present;
    const Catalogue& catalogue = builtin_catalogue();
    const std::vector mixing = {catalogue.mixing};
    for (const auto* definitions : {&catalogue.effects, &catalogue.scenes, &mixing}) {
        for (const SharedDefinition& definition : *definitions) {
            for (const Param& param : definition->own_params()) {
                present.insert(
                    concat(definition->id, ' ', param.name, " = ", format_value(param.initial)));
                for (const std::string& choice : param.choices) {
                    present.insert(concat(definition->id, ' ', param.name, " : ", choice));
                }
            }
        }
    }
    for (const NamedLook& look : catalogue.looks) present.insert("look " + look.id);

    const Bytes released = file_bytes(tests_folder() / "effect/released.txt");
    for (const std::string_view line : split(trim(text_of(released)), '\n')) {
        EXPECT_EQ(present.erase(std::string(line)), 1) << "this is gone or changed: " << line;
    }
    EXPECT_TRUE(present.empty()) << "add these to tests/effect/released.txt:\n"
                                 << join(present, "\n") << "\n.";
}

}  // namespace
}  // namespace afterglow
