#include <bit>
#include <map>

#include "image/png.hpp"
#include "palette/builtin.hpp"
#include "palette/files/palette_file.hpp"
#include "palette/files/text_file.hpp"
#include "palette/lut/lut.hpp"
#include "palette/lut/lut_picture.hpp"
#include "palette/match/cells.hpp"
#include "support/inputs.hpp"
#include "support/matchers.hpp"

namespace afterglow {
namespace {

using namespace std::literals;

std::string read(std::string_view file) { return format_palette(ok(read_palette(bytes_of(file)))); }
std::string refusal(std::string_view file) { return error_of(read_palette(bytes_of(file))); }
std::string lut_refusal(std::string_view file) { return error_of(read_lut(bytes_of(file))); }

std::string repeated(std::string_view text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

std::string big_endian(uint32_t number) {
    return {char(number >> 24), char(number >> 16), char(number >> 8), char(number)};
}

std::string swatch(std::string_view model, std::initializer_list<float> values) {
    std::string block = "\0\2\0A\0\0"s + std::string(model);
    for (const float value : values) block += big_endian(std::bit_cast<uint32_t>(value));
    return "\0\1"s + big_endian(block.size() + 2) + block + "\0\2"s;
}

/// Each way in which an editor may have saved the same lines.
std::vector<std::string> savings_of(const std::string& text) {
    std::string little = "\xff\xfe";
    std::string big = "\xfe\xff";
    for (const char c : text) {
        little += {c, '\0'};
        big += {'\0', c};
    }
    return {text,
            "\xef\xbb\xbf" + text,
            replace_all(text, "\n", "\r\n"),
            replace_all(text, "\n", "\r"),
            replace_all(text, "\n", " \t\n\n  "),
            replace_all(text, " ", "\t"),
            replace_all(text, " ", "\u00a0"),
            replace_all(text, "\n", "\n# a note\n"),
            lowercase(text),
            std::string(trim(text)),
            text + "\x1a",
            little,
            big};
}

TEST(TextFile, ReadsEveryCharacterOfUtf16AndNoHalfOfOne) {
    const auto decoded = [](const std::string& file) { return decode_text(bytes_of(file)); };
    EXPECT_EQ(decoded("\xff\xfe\xe9\x00\x3c\xd8\x08\xdf"s), "é🌈");
    EXPECT_EQ(decoded("\xfe\xff\x00\xe9\xd8\x3c\xdf\x08"s), "é🌈");
    for (const std::string& broken :
         {"\xff\xfe\x3c\xd8"s, "\xff\xfe\x3c\xd8x\0"s, "\xff\xfe\x08\xdf"s, "\xff\xfex\0y"s})
        EXPECT_EQ(decoded(broken), std::nullopt);
}

TEST(PaletteFile, EveryTextFormatReadsTheSameHoweverItWasSaved) {
    for (const std::string text : {
             "GIMP Palette\nName: Two\nColumns: 2\n#\n 13  43  69 Deep sea\n255 163 0\n",
             "GIMP Palette\nChannels: RGBA\n13 43 69 128 Half\n255 163 0 255 Whole\n",
             "JASC-PAL\n0100\n2\n13 43 69\n255 163 0\n",
             ";paint.net Palette File\nFF0D2B45\n80FFA300\n",
             "FF0D2B45\nFFFFA300\n",
             "0D2B45\nFFA300\n",
             "#0D2B45\n#FFA300\n",
             "0D2B45BB\nFFA300BB\n",
         }) {
        for (const std::string& file : savings_of(text)) {
            EXPECT_EQ(read(file), "0d2b45-ffa300") << file;
            EXPECT_TRUE(looks_like_palette(bytes_of(file))) << file;
        }
    }
}

TEST(PaletteFile, PastedColoursMayBeWrittenAsInAnyProgram) {
    for (const char* text : {"#0d2b45, #ffaa00", "0d2b45-ffaa00", "0d2b45;ffaa00;",
                             "0d2b45;;ffaa00; faded; 1990s", "#0d2b45#fa0", "$0d2b45 $FFAA00",
                             R"(["#0d2b45", "#ffaa00"])", "{0x0d2b45, 0xFFAA00}, // sea",
                             "#0d2b45ff #ffaa00", "#Colors: 2\n0d2b45 ; sea\nffaa00 # sun"}) {
        EXPECT_EQ(read(text), "0d2b45-ffaa00") << text;
    }
}

TEST(PaletteFile, ABrokenTextNamesItsLineOrCause) {
    EXPECT_THAT(refusal("GIMP Palette\r\n\r\n1 2 3\r\n1 2 300\r\n"),
                HasSubstr("line 4: \"1 2 300\""));
    EXPECT_THAT(refusal("GIMP Palette\n1 2\n"), HasSubstr("line 2"));
    EXPECT_THAT(refusal("GIMP Palette\n0.5 0.5 0.5\n"), HasSubstr("whole numbers"));
    EXPECT_THAT(refusal("JASC-PAL\n0100\n3\n1 2 3\n"), HasSubstr("promises 3 colours but lists 1"));
    EXPECT_THAT(refusal("#102030\n#1020zz\n"), HasSubstr("line 2: \"#1020zz\""));
    EXPECT_THAT(refusal("#102030\n#10203\n"), HasSubstr("line 2"));
    EXPECT_THAT(refusal("#102030\n#102030\n#10\x1b"
                        "030\n"),
                HasSubstr("line 3"));
    EXPECT_THAT(refusal("102030;40506g;708090"), HasSubstr("\"40506g\""));
    EXPECT_THAT(refusal("102030;40506"), HasSubstr("\"40506\""));
    EXPECT_THAT(refusal("102030;sea;708090;sky"), HasSubstr("\"sea\""));
    EXPECT_THAT(refusal("255 128 064"), HasSubstr("line 1"));
    EXPECT_THAT(refusal("80102030\n40506070\n"), HasSubstr("AARRGGBB or RRGGBBAA"));
    EXPECT_THAT(refusal("GIMP Palette\n"), HasSubstr("no colours"));
    EXPECT_THAT(refusal(""), HasSubstr("no colours"));
    EXPECT_THAT(refusal("LUT_3D_SIZE 2\n"), HasSubstr("is a LUT"));
}

TEST(PaletteFile, TheLimitIsOnDifferentColoursAndNotOnRows) {
    const std::string rows = repeated("4 5 6\n1 2 3\n", 150);
    for (const std::string& file :
         {repeated("040506\n010203\n", 150), "GIMP Palette\n" + rows,
          "JASC-PAL\n0100\n300\n" + rows,
          "RIFF\0\0\0\0PAL data\0\0\0\0\0\3\x2c\1"s + repeated("\4\5\6\0\1\2\3\0"s, 150)}) {
        EXPECT_EQ(read(file), "040506-010203");
    }
    EXPECT_EQ(read("ASEF\0\1\0\0"s + big_endian(300) + repeated(swatch("Gray", {1}), 300)),
              "ffffff");
    EXPECT_EQ(ok(read_palette(bytes_of(repeated("040506\n", 256)))).size(), 256U);
    std::string many;
    for (int i = 0; i < 257; ++i) many += format_color(rgb(i)) + '\n';
    EXPECT_THAT(refusal(many), HasSubstr("257 different colours, over the limit of 256"));
}

TEST(PaletteFile, TheFourthByteOfRiffIsNotAlpha) {
    const std::string file = "RIFF\x18\0\0\0PAL data\x0c\0\0\0\0\3\2\0\1\2\3\0\4\5\6\4"s;
    EXPECT_EQ(ok(read_palette(bytes_of(file))), (Palette{rgb(0x010203), rgb(0x040506)}));
    EXPECT_THAT(refusal(file.substr(0, 30)), HasSubstr("cut short"));
}

TEST(PaletteFile, BareTablesAreToldByTheirSize) {
    const std::string nes = repeated("\x10\x20\x30", 62) + repeated("\0"s, 6);
    EXPECT_EQ(ok(read_palette(bytes_of(nes))).size(), 64U);
    EXPECT_EQ(read(nes + repeated("\1", 1344)), read(nes));
    EXPECT_EQ(read("\0\0\0\x3f\x2a\x15"s + repeated("\0"s, 762)), "000000-ffaa55");
    EXPECT_EQ(read("\1\2\3\xf0\5\6"s + repeated("\7", 762) + "\0\2\0\0"s), "010203-f00506");
}

TEST(PaletteFile, ATableMayStartLikeAPictureAndTextMayHaveATablesSize) {
    EXPECT_EQ(ok(read_palette(bytes_of("\xff\xd8\xff" + repeated("\1", 189))))[0], rgb(0xffd8ff));
    EXPECT_EQ(ok(read_palette(bytes_of(repeated("102030\r\n", 24)))).size(), 24U);
    EXPECT_THAT(refusal(repeated("10203z\r\n", 24)), HasSubstr("line 1"));
}

TEST(PaletteFile, TheFillingOfUnusedSlotsIsDropped) {
    EXPECT_EQ(read("JASC-PAL\n0100\n256\n0 0 0\n1 2 3\n" + repeated("0 0 0\n", 254)),
              "000000-010203");
    EXPECT_EQ(read(";paint.net\nFF010203\n" + repeated("FFFFFFFF\n", 95)), "010203-ffffff");
}

TEST(PaletteFile, AdobeSwatchesComeInFourModelsAndInGroups) {
    // sRGB's red is Lab (54.29, 80.81, 69.89) under D50, by the CSS Color 4 specification.
    const std::string file = "ASEF\0\1\0\0\0\0\0\6"s + "\xc0\1\0\0\0\2\0\0"s +
                             swatch("RGB ", {1, 0.2F, 0}) + swatch("CMYK", {1, 0, 0, 0.2F}) +
                             "\xc0\2\0\0\0\0"s + swatch("LAB ", {0.5429F, 80.81F, 69.89F}) +
                             swatch("Gray", {0.2F});
    EXPECT_EQ(read(file), "ff3300-00cccc-ff0000-333333");
    EXPECT_THAT(refusal(file.substr(0, file.size() - 5)), HasSubstr("cut short"));
    EXPECT_THAT(refusal(replace_all(file, "CMYK", "HSV ")), HasSubstr("swatch 2 has an unknown"));
    EXPECT_THAT(refusal("\0\1\0\0\xe0\xa5"s + repeated("\0"s, 250)),
                HasSubstr("Aseprite file is damaged"));
}

TEST(PaletteFile, APictureGivesItsColoursInReadingOrder) {
    const Color clear{255, 0, 255, 0};
    const Bytes file =
        encode_png(image_of({3, 2}, {rgb(9), rgb(9), rgb(2), clear, rgb(5), rgb(2)}));
    EXPECT_EQ(read(text_of(file)), "000009-000002-000005");
    EXPECT_FALSE(looks_like_palette(file));
    EXPECT_THAT(refusal(text_of(encode_png(random_image({20, 20}, 1)))), HasSubstr("limit of 256"));
}

TEST(PaletteFile, WhatIsSavedReadsBackTheSame) {
    const Palette& colors = find_builtin_palette("db32")->colors;
    EXPECT_EQ(read(write_gpl(colors, "Two\n1 2 3")), format_palette(colors));
    EXPECT_EQ(read(write_hex(colors)), format_palette(colors));
    EXPECT_EQ(ok(read_palette(encode_png(palette_strip(colors)))), colors);
    EXPECT_EQ(write_gpl({{rgb(0x0d2b45)}}, "Sea"),
              "GIMP Palette\nName: Sea\n#\n 13  43  69\t0d2b45\n");
    for (const char* format : {"gpl", "hex", "png"})
        EXPECT_EQ(ok(read_palette(encode_palette(colors, format, "Sea").value())), colors)
            << format;
    EXPECT_FALSE(encode_palette(colors, "act", "Sea"));
}

TEST(PaletteFile, EveryPaletteOfTheCorpusReads) {
    const auto corpus = corpus_folder();
    if (!corpus) GTEST_SKIP();
    std::map<std::string, Palette> read;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(*corpus / "palettes")) {
        const auto folder = entry.path().parent_path().filename();
        if (entry.is_directory() || folder == "palettes" || folder == "LICENSES") continue;
        const auto palette = read_palette(file_bytes(entry.path()));
        read[entry.path().filename()] = ok(palette);
    }
    const std::map<std::string, std::string> builtins = {
        {"db32.gpl", "db32"},          {"db32.pal", "db32"},
        {"db32.act", "db32"},          {"slso8.gpl", "slso8"},
        {"arne-v20-16.pal", "arne16"}, {"arne-v20-16.act", "arne16"},
        {"16pal_v20.act", "arne16"},   {"sweetie-16-32x.png", "sweetie16"}};
    for (const auto& [name, id] : builtins) EXPECT_EQ(read[name], ok(parse_palette(id))) << name;
    EXPECT_EQ(read.at("pear36-transparency.hex"), read.at("pear36.hex"));
    EXPECT_EQ(read.at("atari-800xl-palette.psppalette"), read.at("atari-800xl-palette.gpl"));
    EXPECT_EQ(read["Caramel.gpl"].size(), 256U);
    EXPECT_EQ(read["Smooth_FBX.pal"].size(), 64U);
    EXPECT_EQ(read["RP2C03.pal"].size(), 64U);
    EXPECT_EQ(read["g_citrink.pal"].at(0), rgb(0x201533));
    EXPECT_EQ(read["18-bit sample.pal"].at(0).r, 255);
}

const std::string corners = "0 0 0\n1 0 0\n0 1 0\n1 1 0\n0 0 1\n1 0 1\n0 1 1\n1 1 1\n";

TEST(LutFile, ACubeReadsTheSameHoweverItWasSaved) {
    const Image plain = ok(read_lut(bytes_of("LUT_3D_SIZE 2\n" + corners)));
    const std::string text = "TITLE No quotes #1\nLUT_3D_SIZE 2\nDOMAIN_MIN 0 0 0\n" +
                             replace_all(corners, "1 1 1", "1.0 +10e-1 1.000000 # white");
    for (const std::string& file : savings_of(text)) {
        EXPECT_EQ(ok(read_lut(bytes_of(file))), plain) << file;
        EXPECT_TRUE(looks_like_cube(bytes_of(file))) << file;
        EXPECT_FALSE(looks_like_palette(bytes_of(file))) << file;
    }
}

TEST(LutFile, ABrokenCubeNamesItsLineOrCause) {
    const std::string size = "LUT_3D_SIZE 2\n";
    EXPECT_THAT(lut_refusal("LUT_3D_SIZE 66\n"), HasSubstr("over the limit of 65"));
    EXPECT_THAT(lut_refusal("LUT_3D_SIZE 1\n0 0 0"), HasSubstr("from 2 to 65"));
    EXPECT_THAT(lut_refusal(size + "0 0 0\n"), HasSubstr("has 1 of the 8 rows"));
    EXPECT_THAT(lut_refusal(size + corners + "0 0 0"), HasSubstr("line 10: more than the 8"));
    EXPECT_THAT(lut_refusal(size + "0 0,5 0\n"), HasSubstr("line 2: \"0,5\" is not a number"));
    EXPECT_THAT(lut_refusal(size + "0 nan 0\n"), HasSubstr("line 2"));
    EXPECT_THAT(lut_refusal(size + "0 0\n"), HasSubstr("3 numbers"));
    EXPECT_THAT(lut_refusal(size + "DOMAIN_MAX 1 0 1\n" + corners),
                HasSubstr("minimum is not below"));
    EXPECT_THAT(lut_refusal(size + "LUT_IN_VIDEO_RANGE\n" + corners), HasSubstr("line 2"));
    EXPECT_THAT(lut_refusal("hello"), HasSubstr("not a LUT"));
}

TEST(LutFile, APictureThatIsNoHaldIsRefused) {
    const auto refusal_of = [](const Image& image) {
        return error_of(read_lut(encode_png(image)));
    };
    EXPECT_THAT(refusal_of(Image({64, 60})), HasSubstr("64x60 is not a Hald"));
    EXPECT_THAT(refusal_of(random_image({256, 16}, 1)), HasSubstr("ordinary picture"));
    EXPECT_THAT(refusal_of(random_image({64, 64}, 1)), HasSubstr("ordinary picture"));
}

TEST(LutFile, AStripIsReadEitherWayUpEvenOfANegative) {
    for (const int side : {16, 32}) {
        for (const bool negative : {false, true}) {
            const auto level = [&](int node) {
                return to_byte(static_cast<double>(negative ? side - 1 - node : node) / (side - 1));
            };
            const int length = side * side;
            std::array strips{Image({length, side}), Image({length, side}), Image({side, length}),
                              Image({side, length})};
            std::vector<Triple> nodes;
            for_each_cell(side, [&](Cell node) {
                const Color color{level(node.r), level(node.g), level(node.b)};
                nodes.push_back({color.r / 255.0F, color.g / 255.0F, color.b / 255.0F});
                strips[0].at(node.r + side * node.b, node.g) = color;
                strips[1].at(node.r + side * node.b, side - 1 - node.g) = color;
                strips[2].at(node.r, node.g + side * node.b) = color;
                strips[3].at(node.r, length - 1 - node.g - side * node.b) = color;
            });
            for (const Image& strip : strips)
                EXPECT_TRUE(ok(read_lut_picture(encode_png(strip))).nodes == nodes) << strip.size();
        }
    }
}

TEST(LutFile, AHaldOfLevel12IsResampledToTheLimit) {
    std::array<uint8_t, 144> plain{};
    std::array<uint8_t, 144> squared{};
    for (int i = 0; i < 144; ++i) {
        plain[i] = to_byte(i / 143.0);
        squared[i] = to_byte(i * i / (143.0 * 143));
    }
    Image hald({1728, 1728});
    Color* pixel = hald.pixels().data();
    for_each_cell(144,
                  [&](Cell node) { *pixel++ = {plain[node.b], squared[node.g], plain[node.r]}; });
    const Lut lut = ok(read_lut_picture(encode_png(hald)));
    ASSERT_EQ(lut.side, 65);
    double worst = 0;
    const Triple* found = lut.nodes.data();
    for_each_cell(65, [&](Cell node) {
        const double exact[] = {node.b / 64.0, node.g * node.g / 4096.0, node.r / 64.0};
        for (int c = 0; c < 3; ++c) worst = std::max(worst, 255 * std::abs((*found)[c] - exact[c]));
        ++found;
    });
    EXPECT_LT(worst, 0.51);  // the picture's own rounding
}

TEST(LutFile, TiledSlicesAreNotMistakenForAHald) {
    Image hald({64, 64});
    Image tiles({64, 64});
    for (int i = 0; i < 4096; ++i) {
        const int r = i % 16;
        const int g = i / 16 % 16;
        const int b = i / 256;
        hald.pixels()[i] = tiles.at(r + b % 4 * 16, g + b / 4 * 16) =
            rgb(17 * (r << 16 | g << 8 | b));
    }
    EXPECT_EQ(ok(read_lut(encode_png(tiles))), ok(read_lut(encode_png(hald))));
}

TEST(PaletteFile, WordsAfterANesTableAreNoColours) {
    const std::string table = repeated("\x7c\x7c\x7c\0\0\xfc\x10\x20\x30\0\0\0"sv, 16);
    for (const std::string& file : {table + "Made by me, 2004\r\n", repeated(table, 8) + "v2\0"s}) {
        EXPECT_TRUE(looks_like_palette(bytes_of(file)));
        EXPECT_EQ(read(file), read(table));
    }
    EXPECT_FALSE(looks_like_palette(bytes_of(table + "\1\2\3\4")));
}

}  // namespace
}  // namespace afterglow
