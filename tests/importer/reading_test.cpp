// A preset's files, as people write them and as they get them wrong.
#include "importer/presets.hpp"

namespace afterglow {
namespace {

const std::string gain =
    slang("vec4(p.GAIN)", "#pragma parameter GAIN \"Gain\" 0.2 0.0 1.0 0.1", "float GAIN;");

std::string refusal(const Files& files) { return error_of(import_of(files)); }

TEST(PresetFile, MeansTheSameHoweverItWasTyped) {
    for (const char* text :
         {"shaders = 1\nshader0 = a/b.slang\nfilter_linear0 = true\nscale_type0 = source\nscale0 = "
          "2\nGAIN = 0.5\n",
          "\xef\xbb\xbfMy preset\r\n\r\nshaders=\"1\"\r\nshader0=\"a\\b.slang\" # "
          "why\r\nfilter_linear0=\"TRUE\"\r\n"
          "scale_type0=Source\r\nscale0=\"2.0\"\r\n#reference values follow.\r\nGAIN=.5f",
          "\tSHADERS\t=\t1\rShader0 = ./c/../a//b.slang // why\rFILTER_LINEAR0 = 1\r// scale0 = 9\r"
          "scale_type_x0 = source\rscale_x0 = 2;\rscale_y0 = 2\rGAIN = \"0.500000\rGAIN = 1"}) {
        const Preset preset = ok(import_of({{"main.slangp", text}, {"a/b.slang", gain}}));
        EXPECT_EQ(preset.chain.sizes({3, 2}, {9, 6})[0], (Size{6, 4})) << text;
        EXPECT_EQ(preset.params[0].initial, Value(0.5)) << text;
        EXPECT_TRUE(preset.remarks.empty());
    }
}

TEST(PresetFile, IsTheSameBundleWithAnyLineEnds) {
    const auto bundle = [](std::string_view end) {
        Files files = passes({gain});
        for (auto& [name, text] : files) text = replace_all(text, "\n", end);
        files["unused.slang"] = end;
        PresetFiles found = files_of(files);
        ok(import_preset(found));
        return found.bundle();
    };
    EXPECT_EQ(bundle("\n"), bundle("\r\n"));

    // Browsers keep bundles like this one.
    const std::string kept = concat("Afterglow preset 1\nmain.slangp\n0.slang\n", gain.size(), '\n',
                                    gain, "main.slangp\n30\nshaders = 1\nshader0 = 0.slang\n");
    EXPECT_EQ(text_of(bundle("\n")), kept);
    PresetFiles files = ok(PresetFiles::from_bundle(bytes_of(kept)));
    EXPECT_EQ(ok(import_preset(files)).params[0].name, "GAIN");
}

TEST(PresetFile, FollowsReferencesAndIncludesFromEachFilesOwnFolder) {
    const Files files = {
        {"main.slangp", "#reference \"up/middle.slangp\"\n#reference values.params\n"},
        {"values.params", "GAIN = 0.8"},
        {"up/middle.slangp", "GAIN = 0.4\n#reference \"../base/root.slangp\""},
        {"base/root.slangp", "shaders = 1\nshader0 = code/pass.slang\nGAIN = 0.6"},
        {"base/code/pass.slang",
         slang("tint(p.GAIN)", "#include \"../lib/tint.inc\"\n#pragma include_optional \"no.inc\"",
               "float GAIN;")},
        {"base/lib/tint.inc",
         "#include \"gain.inc\"\nvec4 tint(float x) { return vec4(x, 0, 0, 1); }"},
        {"base/lib/gain.inc", "#pragma parameter GAIN \"Gain\" 0.2 0.0 1.0 0.1"}};
    EXPECT_EQ(render(look_with(files), Image({1, 1}, rgb(0))).at(0, 0), rgb(0xcc0000));
}

TEST(PresetFile, NamesTheFileAndLineOfAFault) {
    EXPECT_EQ(refusal({{"main.slangp", "shaders = 1\n\nshader0 = x/gone.slang"}}),
              "main.slangp:3: there is no x/gone.slang");
    EXPECT_THAT(refusal(passes({slang("vec4(nothing)")})),
                HasSubstr("0.slang:13: 'nothing' : undeclared"));
    EXPECT_THAT(refusal(passes({glsl("vec4(nothing)")})),
                HasSubstr("0.glsl:8: 'nothing' : undeclared"));
    Files included =
        passes({slang("vec4(0)", "#if 0\n#include \"a.inc\"\n#endif\n#include \"a.inc\"")});
    included["a.inc"] = "// one\n\nfloat x = y;";
    EXPECT_THAT(refusal(included), HasSubstr("a.inc:3: 'y'"));
    EXPECT_THAT(refusal(passes({copying}, "scale_type0 = source\nscale0 = 1,5")),
                HasSubstr("main.slangp:4: scale0 is \"1,5\""));
    EXPECT_THAT(refusal(passes({copying}, "textures = Mask")), HasSubstr("which file \"Mask\" is"));
    EXPECT_THAT(refusal({{"main.slangp", "shaders = 2\nshader0 = a.slang"}, {"a.slang", copying}}),
                HasSubstr("there is no shader1"));
    EXPECT_THAT(ok(import_of(passes({copying}, "wrap_mode0 = wrap"))).remarks,
                ElementsAre(HasSubstr("main.slangp:3: wrap_mode0 was passed over")));
}

TEST(PresetFile, RefusesByNameWhatWeLack) {
    const auto reading = [](const std::string& name) {
        return refusal(passes({slang(concat("texture(", name, ", at)"), sampler(name))}));
    };
    EXPECT_THAT(reading("OriginalHistory13"), HasSubstr("\"OriginalHistory13\" is not supported"));
    EXPECT_THAT(reading("Mystery"), HasSubstr("\"Mystery\" is no picture or pass"));
    EXPECT_THAT(reading("PassOutput0"), HasSubstr("has not been drawn yet"));
    EXPECT_THAT(refusal(passes({slang("vec4(p.Nits)", "", "float Nits;")})), HasSubstr("\"Nits\""));
    EXPECT_THAT(refusal(passes({slang("vec4(0)", "#pragma format R32_UINT")})),
                HasSubstr("0.slang:12: the format \"R32_UINT\""));
    EXPECT_THAT(refusal(passes({slang("textureQueryLod(Source, at).xyxy")})),
                HasSubstr("it needs GL_EXT_texture_query_lod"));
    EXPECT_THAT(refusal(passes({copying}, "scale_type0 = original")),
                HasSubstr("\"original\" is not supported"));
    EXPECT_THAT(refusal({{"main.cgp", ""}}), HasSubstr("Cg presets are not supported"));
}

TEST(PresetFile, RefusesCirclesAndAbsurdSizes) {
    EXPECT_THAT(refusal({{"main.slangp", "#reference \"b.slangp\""},
                         {"b.slangp", "#reference \"x/../main.slangp\""}}),
                HasSubstr("in a circle: main.slangp → b.slangp → main.slangp"));
    EXPECT_THAT(refusal(passes({slang("vec4(0)", "#include \"0.slang\"")})),
                HasSubstr("in a circle"));
    Files doubling = passes({slang("vec4(0)", "#include \"a0\"")});
    for (int i = 0; i < 12; ++i)
        doubling[concat('a', i)] = join(std::vector(9, concat("#include \"a", i + 1, '"')), "\n");
    doubling["a12"] = std::string(4000, ' ');
    EXPECT_THAT(refusal(doubling), HasSubstr("over the limit of 64 MB"));

    EXPECT_THAT(refusal({{"main.slangp", "shaders = 99999"}}), HasSubstr("from 1 to 64"));
    EXPECT_THAT(refusal(passes({copying}, "scale_type0 = absolute\nscale0 = 1e6")),
                HasSubstr("from 1 to 16384"));
    EXPECT_THAT(refusal(passes({copying}, "scale_type0 = source\nscale0 = -1")),
                HasSubstr("from 0 to 256"));
    const Look growing =
        look_with(passes({copying, copying},
                         "scale_type0 = source\nscale0 = 200\nscale_type1 = source\nscale1 = 200"));
    EXPECT_THAT(error_of(make_plan(growing, {8, 8}, 0)),
                HasSubstr("1.slang would draw over the limit"));
}

}  // namespace
}  // namespace afterglow
