// Our tiles in RGBDS, and beside those of its rgbgfx.
#include "machines/tile_art.hpp"

namespace afterglow {
namespace {

using InRgbds = TileTest;

TEST_F(InRgbds, AGameScrollsAMapAndShowsASprite) {
    expect_game_plays(
        "gameboy", {160, 144}, tile_art({224, 144}, greys, 200), greys,
        "rgbasm -Werror -o map.o gb-map.asm && rgbasm -Werror -o hero.o gb-hero.asm && "
        "rgblink -o game.gb map.o hero.o && rgbfix -v -p 0 game.gb",
        "gambatte", "game.gb");
}

TEST_F(InRgbds, WeNeedNoMoreTilesThanRgbgfx) {
    const auto expect_no_more = [&](std::string_view machine, std::string_view flags) {
        port(concat("art.png --fx console,machine:", machine));
        check(concat("rgbgfx ", flags, " -N 256,256 -o theirs.bin art.png"));
        EXPECT_LE(read("out/tiles.bin").size(), read("theirs.bin").size());
        std::cout << machine << ": " << defined("TILE_COUNT") << " and "
                  << read("theirs.bin").size() / 16 << '\n';
    };
    for (const uint32_t shapes : {7, 60, 200}) {
        save("art.png", tile_art({320, 160}, greys, shapes));
        expect_no_more("gameboy", "-u");
        save("art.png", tile_art({320, 160}, shifted_colors, shapes));
        expect_no_more("gbc", "-m");
    }
    render("sample: --fx console,machine:gbc -o art.png");
    expect_no_more("gbc", "-m");
}

}  // namespace
}  // namespace afterglow
