// Art as a homebrew developer would bring it, and the small game that tests/machines/kits makes of
// it.
#pragma once

#include "cli/command_test.hpp"
#include "core/hash.hpp"
#include "image/rect.hpp"
#include "machines/emulation.hpp"

namespace afterglow {

using SubPalettes = std::vector<std::array<uint32_t, 4>>;

inline const SubPalettes greys = {{0x000000, 0x555555, 0xaaaaaa, 0xffffff}};
inline const SubPalettes nes_colors = {{0x000000, 0x9f3c18, 0xf68873, 0xf3d7b1},
                                       {0x000000, 0x2756cd, 0x70acff, 0xffffff}};
/// Five bits a channel, shifted up by three.
inline const SubPalettes shifted_colors = {{0x000000, 0xa03818, 0xf08870, 0xf8d8b0},
                                           {0x000000, 0x2858c8, 0x70a8f8, 0xe0f0f8}};

/// So many shapes of tile, at random, with a sub-palette for each 16x16 cell. Every other shape is
/// the one before, mirrored.
inline Image tile_art(Size size, const SubPalettes& palettes, uint32_t shapes) {
    return paint(size, [&](int x, int y) {
        const uint32_t shape = scramble(y / 8 * 4096 + x / 8) % shapes;
        const uint32_t pixel = y % 8 * 8 + (shape % 2 == 0 ? x % 8 : 7 - x % 8);
        return rgb(palettes[scramble(y / 16 * 999 + x / 16 + 5) % palettes.size()]
                           [scramble(shape / 2 * 64 + pixel + 77) % 4]);
    });
}

inline Image replaced(Image art, Color from, Color to) {
    std::ranges::replace(art.pixels(), from, to);
    return art;
}

class TileTest : public CommandTest {
protected:
    void port(std::string_view flags, std::string_view folder = "out") const {
        check(
            concat("rm -rf ", folder, "; ", program(), " port ", flags, " --to tiles -o ", folder));
    }

    /// One of the numbers in out/picture.h.
    [[nodiscard]] int defined(std::string_view name) const {
        return std::stoi(check(concat("sed -n 's/#define PICTURE_", name, " //p' out/picture.h")));
    }

    /// Builds game.ENDING of a map and a tall sprite. It scrolls to 40 pixel by pixel, with the
    /// sprite at (64, 48).
    void expect_game_plays(std::string_view machine, Size screen, const Image& map,
                           const SubPalettes& colors, std::string_view build,
                           std::string_view emulator, std::string_view game) const {
        // Its right half is its left, mirrored.
        const Image half = replaced(tile_art({8, 16}, {colors.back()}, 999), rgb(0), rgb(0x65ff00));
        const Image hero =
            paint({16, 16}, [&](int x, int y) { return half.at(std::min(x, 15 - x), y); });
        save("map.png", map);
        save("hero.png", hero);
        const std::string console = concat(" --fx console,reserved:1,machine:", machine);
        port("map.png" + console + ",first-tile:16", "map");
        port("hero.png" + console + ",first-tile:2,layer:sprites,tall:1", "hero");
        check(concat("cp \"", (tests_folder() / "machines/kits").string(), "\"/* . && ", build));

        const std::vector<Image> film = film_of(*this, emulator, game, 110);
        const auto scrolled_by = [&](int pixels) {
            return paint(screen, [&](int x, int y) {
                const bool is_hero = x >= 64 && x < 80 && y >= 48 && y < 64 &&
                                     hero.at(x - 64, y - 48) != rgb(0x65ff00);
                return is_hero ? hero.at(x - 64, y - 48) : map.at(x + pixels, y);
            });
        };
        ColorPairs pairs;
        EXPECT_TRUE(pairs.add(scrolled_by(40), film.back()));
        EXPECT_LT(pairs.widest_gap(machine == "gameboy"), 100);
        EXPECT_TRUE(std::ranges::any_of(film, [half_way = scrolled_by(21)](const Image& frame) {
            return bool(ColorPairs().add(half_way, frame));
        }));
    }
};

}  // namespace afterglow
