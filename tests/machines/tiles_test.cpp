// `port --to tiles` and `check`, as a Makefile would use them.
#include "machines/tile_art.hpp"

namespace afterglow {
namespace {

class Tiles : public TileTest {
protected:
    [[nodiscard]] std::string all_data() const {
        return check(
            "cd out; cat tiles.bin bitmap.bin map.bin attributes.bin palettes.bin colors.bin "
            "2>/dev/null; true");
    }
};

TEST_F(Tiles, IncludesBuildIntoTheBytesOfTheBinaryFiles) {
    const std::string ca65 =
        "ca65 out/picture.inc -o a.o && ld65 -t none -D __STACKSTART__=0xffff a.o -o a.bin";
    // With the flags that SGDK gives it.
    const std::string m68k =
        "m68k-linux-gnu-as --register-prefix-optional --bitwise-or out/picture.inc -o a.o && "
        "m68k-linux-gnu-objcopy -O binary a.o a.bin";
    // Debian 12 has neither RGBDS nor WLA DX, so those are read by assemblers that spell data
    // alike.
    const std::string pasmo = "sed 's/^ *\\./ /' out/picture.inc >a.asm && pasmo a.asm a.bin";
    const std::vector<std::pair<std::string, std::string>> kits = {
        {"nes", ca65},  {"c64-multicolor", ca65}, {"megadrive", m68k}, {"zx", pasmo},
        {"gbc", pasmo}, {"master-system", pasmo}, {"snes", pasmo}};
    for (const auto& [machine, assemble] : kits) {
        SCOPED_TRACE(machine);
        port("in.png --fx console,effort:quick,machine:" + machine);
        EXPECT_TRUE(check(assemble + " >&2 && cat a.bin") == all_data());
        check("echo '#include \"out/picture.h\"' >a.c && cc65 a.c");
    }
}

TEST_F(Tiles, TheCArraysHoldTheSameNumbers) {
    port("in.png --fx console,machine:gbc");
    write("a.c",
          "#include <stdio.h>\n#include \"out/picture.h\"\n"
          "#define PUT(name) fwrite(picture_##name, sizeof picture_##name, 1, stdout);\n"
          "int main(void) { PUT(tiles) PUT(map) PUT(attributes) PUT(palettes) }\n");
    EXPECT_TRUE(check("cc a.c && ./a.out") == all_data());
}

TEST_F(Tiles, TheCHeadersHaveSgdksTypes) {
    port("in.png --fx console,machine:megadrive,effort:quick");
    succeed("port --fx hardware-fade,machine:megadrive --to fade -o fade");
    // It names the standard types by macros of its own.
    write("a.c", R"(typedef unsigned char u8; typedef unsigned short u16; typedef unsigned long u32;
#define uint8_t u8
#define uint16_t u16
#define uint32_t u32
#include "out/picture.h"
#include "fade/fade.h"
const u32* tiles = picture_tiles;
const u16 *map = picture_map, *colors = picture_palettes, *step = fade_entries[1];
)");
    EXPECT_EQ(run("cc -fsyntax-only -Werror a.c").err, "");
}

TEST_F(Tiles, ScrollAndShowASpriteInAGameThatCc65Builds) {
    expect_game_plays("nes", {256, 240}, tile_art({512, 240}, nes_colors, 90), nes_colors,
                      "cl65 -t none -O -C nes.cfg -o game.nes nes-start.s nes-map.c nes-hero.c",
                      "nestopia", "game.nes");
}

TEST_F(Tiles, ScrollAndShowASpriteInAGameThatSdccBuilds) {
    expect_game_plays("gbc", {160, 144}, tile_art({224, 144}, shifted_colors, 3000), shifted_colors,
                      "sdcc -msm83 -c gbc-hero.c && sdcc -msm83 -o game.ihx gbc-map.c gbc-hero.rel "
                      "&& makebin -Z -yC game.ihx game.gbc",
                      "gambatte", "game.gbc");
}

TEST_F(Tiles, TheTiledMapDrawsThePicture) {
    port("in.png --fx console,machine:megadrive,tiles:90,effort:quick");
    EXPECT_EQ(pillow(R"(import xml.etree.ElementTree as xml
map = xml.parse('out/map.tmx').getroot()
tiles = Image.open('out/' + map.find('tileset/image').get('source'))
columns, width = int(map.find('tileset').get('columns')), int(map.get('width'))
drawn = Image.new('RGBA', (8 * width, 8 * int(map.get('height'))))
cells = [int(cell) for cell in map.find('layer/data').text.split(',')]
for place, cell in enumerate(cells):
    y, x = divmod(cell % 2**29 - 1, columns)
    tile = tiles.crop((8 * x, 8 * y, 8 * x + 8, 8 * y + 8))
    if cell >> 31: tile = tile.transpose(Image.FLIP_LEFT_RIGHT)
    if cell >> 30 & 1: tile = tile.transpose(Image.FLIP_TOP_BOTTOM)
    drawn.paste(tile, (place % width * 8, place // width * 8))
drawn.save('drawn.png')
print(len({cell >> 30 for cell in cells})))"),
              "4\n");
    render("in.png --fx console,machine:megadrive,tiles:90,effort:quick -o ours.png");
    EXPECT_EQ(open("drawn.png").image, open("ours.png").image);
}

TEST_F(Tiles, ASheetGivesSpritesWhoseFirstColourIsClear) {
    Image sheet({16, 8});
    sheet.at(0, 0) = rgb(0xffffff);
    sheet.at(9, 1) = sheet.at(10, 1) = rgb(0xffffff);
    save("sheet.png", sheet);
    port("sheet.png --sheet 8x8 --fx console,machine:gbc");
    Bytes planes(32);
    planes[0] = 0x80;
    planes[16 + 2] = 0x60;
    EXPECT_EQ(read("out/tiles.bin"), planes);
    EXPECT_THAT(read_text("out/picture.h"), HasSubstr("PICTURE_FRAMES 2"));
    const Bytes palettes = read("out/palettes.bin");
    EXPECT_EQ(palettes.at(3) << 8 | palettes.at(2), 0x7fff);
}

TEST_F(Tiles, NeedAConsole) {
    EXPECT_THAT(refusal("port in.png --fx pixelate --to tiles -o out"),
                HasSubstr("console,machine:"));
}

using Check = CommandTest;

TEST_F(Check, NamesTheCellAtFaultAndFails) {
    Image art({32, 16}, rgb(0));
    for (int i = 1; i < 4; ++i) art.at(16 + i, 9) = rgb(0xff << 8 * (i - 1));
    save("good.png", art);
    EXPECT_THAT(succeed("check good.png --machine GBC"),
                HasSubstr("4 colours, 1 of 8 sub-palettes, 2 of 512 tiles"));
    EXPECT_EQ(afterglow("check good.png --machine gbc --tiles 1").status, 1);

    art.at(23, 15) = rgb(0xffffff);
    save("bad.png", art);
    const Outcome bad = afterglow("check bad.png --machine gbc");
    EXPECT_EQ(bad.status, 1);
    EXPECT_THAT(bad.out, testing::StartsWith("x 16, y 8, 8x8: 5 colours\n"));
    EXPECT_EQ(check(program() + " check bad.png --machine gbc --json | python3 -c \"import json, "
                                "sys; v = json.load(sys.stdin); "
                                "print(v['legal'], [(c['x'], c['y'], c['colors']) for c in "
                                "v['cells']], v['tiles']['budget'])\""),
              "False [(16, 8, 5)] 512\n");
}

TEST_F(Check, RefusesWhatMakesNoSense) {
    EXPECT_THAT(refusal("check in.png --machine amiga", 2), HasSubstr("megadrive"));
    EXPECT_THAT(refusal("check in.png --machine nes --tiles 0", 2), HasSubstr("--tiles"));
    EXPECT_THAT(refusal("check none.png --machine nes"), HasSubstr("none.png"));
}

TEST_F(Check, ALegalScreenComesThroughTheEffectUnchanged) {
    for (const std::string machine : {"nes", "gameboy", "gbc", "snes", "megadrive", "master-system",
                                      "c64-hires", "c64-multicolor", "zx"}) {
        SCOPED_TRACE(machine);
        render("in.png --fx console,dither:floyd-steinberg,machine:" + machine + " -o art.png");
        succeed("check art.png --machine " + machine);
        render("art.png --fx console,machine:" + machine + " -o again.png");
        EXPECT_EQ(open("again.png").image, open("art.png").image);

        // A smaller one, whose middle would lie off the cells.
        const Size screen = open("art.png").image.size();
        const Size part{screen.width - 24, screen.height - 40};
        const Image small = cut_rect(open("art.png").image, {0, 0, part});
        save("small.png", small);
        render("small.png --keep-pixels --fx console,machine:" + machine + " -o framed.png");
        EXPECT_EQ(cut_rect(open("framed.png").image, {machine == "nes" ? 0 : 8, 16, part}), small);
    }
}

}  // namespace
}  // namespace afterglow
