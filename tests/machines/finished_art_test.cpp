// Art that is legal already, or nearly, is never damaged.
#include "machines/tile_art.hpp"

namespace afterglow {
namespace {

class FinishedArt : public TileTest {
protected:
    [[nodiscard]] Image through(const Image& art, std::string_view values) const {
        save("art.png", art);
        render(concat("art.png --fx console,", values, " -o shown.png"));
        return open("shown.png").image;
    }
};

TEST_F(FinishedArt, AColourThatIsALevelOffSnapsAndNothingElseChanges) {
    for (const auto& [machine, height, colors] :
         {std::tuple("snes", 224, shifted_colors), std::tuple("nes", 240, nes_colors)}) {
        const Image art = tile_art({256, height}, colors, 80);
        const Color meant = rgb(colors[0][2]);
        const Color off{meant.r, uint8_t(meant.g + 1), meant.b};
        EXPECT_EQ(through(replaced(art, meant, off), concat("machine:", machine)), art) << machine;

        // Beside the true colour, it would be one too many.
        Image spotted = art;
        for (size_t i = 0; i < spotted.pixels().size(); i += 3) {
            if (spotted.pixels()[i] == meant) spotted.pixels()[i] = off;
        }
        EXPECT_EQ(through(spotted, concat("machine:", machine)), art) << machine;
        port(concat("art.png --fx console,machine:", machine));
        EXPECT_LE(defined("TILE_COUNT"), 80);
    }
}

TEST_F(FinishedArt, OneStrayPixelCostsOnlyThatPixel) {
    const Image art = tile_art({256, 240}, nes_colors, 80);
    Image spotted = art;
    spotted.at(100, 100) = rgb(0x338100);
    Image shown = through(spotted, "machine:nes");
    shown.at(100, 100) = art.at(100, 100);
    EXPECT_EQ(shown, art);
}

TEST_F(FinishedArt, SmallerThanTheScreenItKeepsItsPixels) {
    const Image art = tile_art({64, 48}, nes_colors, 20);
    EXPECT_EQ(cut_rect(through(art, "machine:nes"), {96, 96, art.size()}), art);
}

TEST_F(FinishedArt, AMapKeepsItsSizeAndSaysWhenItIsOverTheBudget) {
    const Image art = tile_art({2560, 208}, nes_colors, 200);
    EXPECT_EQ(through(art, "layer:map"), art);
    port("art.png --fx console");
    EXPECT_EQ(open("out/picture.png").image, art);
    EXPECT_EQ(read("out/map.bin").size(), 320 * 26);
    EXPECT_EQ(read("out/attributes.bin").size(), 80 * 7);
    EXPECT_THAT(read_text("out/README.md"), HasSubstr("26 rows of 320 tiles"));
    EXPECT_THAT(afterglow("check art.png --machine nes").out, HasSubstr("--map"));
    succeed("check art.png --machine nes --map");
    EXPECT_THAT(refusal("render art.png --fx console,layer:map -o a.nes"),
                HasSubstr("this is a map"));

    const Image rich = tile_art({512, 480}, greys, 300);
    save("art.png", rich);
    EXPECT_THAT(warning("art.png --fx console,machine:gameboy,layer:map -o shown.png"),
                HasSubstr("needs 300 tiles"));
    EXPECT_EQ(open("shown.png").image, rich);
    EXPECT_THAT(refusal("port art.png --fx console,machine:gameboy --to tiles -o more"),
                HasSubstr("needs 300 tiles, and the budget on the Game Boy is 256"));
    port("art.png --fx console,machine:gameboy,tiles:256");
    EXPECT_EQ(defined("TILE_COUNT"), 256);
}

TEST_F(FinishedArt, AnotherEmulatorsColoursAreTakenAsTheNearest) {
    const SubPalettes theirs = {{0x000000, 0xb53120, 0xff8170, 0xf7d8a5},
                                {0x000000, 0x155fd9, 0x64b0ff, 0xfffeff}};
    EXPECT_EQ(through(tile_art({256, 240}, theirs, 80), "machine:nes"),
              tile_art({256, 240}, nes_colors, 80));
    EXPECT_THAT(succeed("check art.png --machine nes"),
                HasSubstr("6 colours are taken as the nearest of the NES's"));
    EXPECT_THAT(succeed("check art.png --machine nes --json"),
                testing::ContainsRegex("\"from\": \"b53120\",[^}]*\"number\": 22"));
}

TEST_F(FinishedArt, AGameBoysGreysStayAndTheLightestIsShadeZero) {
    const Image art = tile_art({160, 144}, greys, 50);
    EXPECT_EQ(through(art, "machine:gameboy"), art);
    port("art.png --fx console,machine:gameboy");
    EXPECT_THAT(read("out/palettes.bin"), ElementsAre(0xe4));
    const Bytes tiles = read("out/tiles.bin");
    for (int x = 0; x < 8; ++x)
        EXPECT_EQ((tiles[0] >> (7 - x) & 1) + 2 * (tiles[1] >> (7 - x) & 1),
                  3 - art.at(x, 0).r / 0x55);
}

TEST_F(FinishedArt, AStrayPixelOnAGameBoyTakesTheNearestShadeAndIsNamed) {
    const Image art = tile_art({160, 144}, {{0x071821, 0x306850, 0x86c06c, 0xe0f8cf}}, 50);
    Image spotted = art;
    Image mended = art;
    spotted.at(50, 50) = rgb(0x64a064);
    mended.at(50, 50) = rgb(0x86c06c);
    EXPECT_EQ(through(spotted, "machine:gameboy"), mended);
    EXPECT_THAT(afterglow("check art.png --machine gameboy").out,
                testing::MatchesRegex("x 48, y 48, 8x8[^\n]*\n[^x].*64a064.*"));

    save("art.png", art);
    render("art.png --fx text,size:1 --fx console,machine:gameboy -o a.png");
    EXPECT_EQ(cut_rect(open("a.png").image, {0, 0, {160, 48}}), cut_rect(art, {0, 0, {160, 48}}));
}

TEST_F(FinishedArt, ACaptionsWhiteIsThatOfAnotherEmulator) {
    Image art = tile_art({256, 240}, {{0x000000, 0x155fd9, 0x64b0ff, 0xfcfcfc}}, 80);
    const Image plain = through(art, "machine:nes");
    for (int x = 0; x < 256; ++x) {
        for (int y = 100; y < 140; ++y) {
            if (art.at(x, y) == rgb(0xfcfcfc) && x % 2 == 0) art.at(x, y) = rgb(0xffffff);
        }
    }
    EXPECT_EQ(through(art, "machine:nes"), plain);
}

TEST_F(FinishedArt, WhatCannotBeDoneIsSaid) {
    save("art.png", tile_art({64, 64}, {nes_colors[0]}, 30));
    EXPECT_THAT(refusal("port art.png --fx console,reserved:4 --to tiles -o a"),
                HasSubstr("At most 3 of its sub-palettes"));
    EXPECT_THAT(refusal("port art.png --fx console,first-tile:300 --to tiles -o a"),
                HasSubstr("from first-tile 254 on"));
    EXPECT_THAT(warning("art.png --fx console,machine:snes,tall:1 -o a.png"),
                HasSubstr("tall does nothing with machine:snes"));
}

TEST_F(FinishedArt, ASpritesKeyColourIsClear) {
    const Image inner = tile_art({16, 16}, {nes_colors[0]}, 9);
    const Image clear = paint({16, 16}, [&](int x, int y) {
        return x % 15 == 0 || y % 15 == 0 || inner.at(x, y) == rgb(0) ? Color{0, 0, 0, 0}
                                                                      : inner.at(x, y);
    });
    for (const uint32_t key : {0xff00ff, 0x65ff00}) {
        EXPECT_EQ(through(replaced(clear, {0, 0, 0, 0}, rgb(key)), "layer:sprites"), clear);
        EXPECT_THAT(succeed("check art.png --machine nes --sprites"), HasSubstr("3 colours"));
        port("art.png --fx console");
        EXPECT_THAT(read_text("out/README.md"),
                    testing::AllOf(HasSubstr("oam_spr"), testing::Not(HasSubstr("pal_bg"))));
    }
    save("art.png", clear);
    port("art.png --fx console");
    EXPECT_EQ(open("out/picture.png").image, clear);
}

TEST_F(FinishedArt, AMachineWithoutSpriteTilesSaysThatItShowsAScreen) {
    EXPECT_THAT(warning("sample:sprite --fx console,machine:zx,layer:sprites -o a.png"),
                HasSubstr("so this is a screen"));
}

TEST_F(FinishedArt, AnAnimationGivesEveryFrame) {
    for (const bool is_sprite : {false, true}) {
        Image film = tile_art({32, 3 * 48}, nes_colors, 999);
        if (is_sprite)
            film = replaced(tile_art({32, 3 * 48}, {nes_colors[0]}, 999), rgb(0), {0, 0, 0, 0});
        save("film.png", film);
        pillow(R"(film = Image.open('film.png').convert('RGBA')
frames = [film.crop((0, y, 32, y + 48)) for y in (0, 48, 96)]
frames[0].save('moving.png', save_all=True, append_images=frames[1:], duration=[50, 200, 80]))");
        port("moving.png --fx console");
        EXPECT_EQ(defined("FRAMES"), 3);
        EXPECT_EQ(open("out/picture.png").image, film);
        EXPECT_EQ(read("out/attributes.bin").size(), is_sprite ? 3 * 24 : 3 * 2);
        port("moving.png --fx console --time 0.1");
        EXPECT_EQ(open("out/picture.png").image, cut_rect(film, {0, 48, {32, 48}}));
    }
}

TEST_F(FinishedArt, ACheckIsOfTheUsersOwnPictureAndNamesEachCellWithAForeignColour) {
    Image art = tile_art({256, 240}, nes_colors, 80);
    for (const int x : {32, 80})
        copy_rect(Image({16, 16}, rgb(0x123456)), {0, 0, {16, 16}}, art, x, 16);
    save("art.png", art);
    EXPECT_THAT(
        warning("art.png --fx pixelate,size:4 --fx palette --fx console,check:1 -o shown.png"),
        HasSubstr("123456"));
    EXPECT_EQ(open("shown.png").image, art);
    EXPECT_THAT(
        afterglow("check art.png --machine nes").out,
        testing::StartsWith("x 32, y 16, 16x16: a colour that is not the machine's\nx 80, y 16"));
}

TEST_F(FinishedArt, GivenSubPalettesKeepTheirOrderAndTheirNumbers) {
    const Image art = tile_art({64, 64}, nes_colors, 30);
    const std::string values =
        "layer:map,reserved:2,given:000000-ffffff-2756cd-70acff-000000-f3d7b1-9f3c18-f68873";
    EXPECT_EQ(through(art, values), art);
    port("art.png --fx console," + values);
    EXPECT_THAT(read("out/palettes.bin"),
                ElementsAre(0x0f, 0x30, 0x11, 0x21, 0x0f, 0x37, 0x16, 0x26));
    for (const uint8_t four : read("out/attributes.bin")) EXPECT_EQ(four & 0xaa, 0xaa);

    const std::string numbers = "\x0f\x30\x11\x21\x0f\x37\x16\x26\x0f\x01\x02\x03\x0f\x04\x05\x06";
    write("game.pal", numbers);
    port("art.png --fx console,given:@game.pal");
    EXPECT_EQ(read_text("out/palettes.bin"), numbers);
}

TEST_F(FinishedArt, TallSpritesShareWholePairsEvenUpsideDown) {
    const Image pair = replaced(tile_art({8, 16}, {nes_colors[0]}, 999), rgb(0), {0, 0, 0, 0});
    save("art.png", paint({24, 16}, [&](int x, int y) {
             return pair.at(x % 8, x < 8 ? y : x < 16 ? 15 - y : y % 8);
         }));
    port("art.png --fx console,tall:1,first-tile:7");
    EXPECT_THAT(read("out/map.bin"), ElementsAre(8, 8, 10));
    EXPECT_THAT(read("out/attributes.bin"), ElementsAre(0, 0x80, 0));
    EXPECT_EQ(open("out/picture.png").image, open("art.png").image);
}

}  // namespace
}  // namespace afterglow
