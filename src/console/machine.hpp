// The consoles and home computers, as plain data. docs/consoles.md names the sources.
#pragma once

#include <span>
#include <string_view>

#include "core/result.hpp"
#include "core/size.hpp"

namespace afterglow {

enum class ConsoleId {
    nes,
    gameboy,
    gbc,
    snes,
    megadrive,
    master_system,
    c64_hires,
    c64_multicolor,
    zx
};

inline constexpr int tile_side = 8;

/// What the first entry of each sub-palette is.
enum class FirstEntry { own, backdrop, clear };

/// What a machine can show in one layer, with no raster tricks.
struct Rules {
    /// 0 if every cell has one of its own.
    int palettes = 0;
    /// In each sub-palette, the first among them.
    int colors = 0;
    FirstEntry first = FirstEntry::own;
    int tiles = 0;
    bool flips = false;
    /// The side of the cells that have one sub-palette, in pixels.
    int cell = tile_side;
};

struct Console {
    ConsoleId id;
    std::string_view name;
    std::string_view title;
    /// Its program file's ending.
    std::string_view ending;
    Size screen;
    /// A pixel's width to its height, on a television.
    Size pixel_shape;
    /// Its master colours: a built-in palette, or else so many bits a channel.
    std::string_view palette;
    int bits = 0;
    Rules background;
    /// Without colours if its sprites are not made of tiles.
    Rules sprites;

    /// In multicolour, each of the C64's pixels is two of the picture's.
    [[nodiscard]] int pixel_width() const { return id == ConsoleId::c64_multicolor ? 2 : 1; }
    [[nodiscard]] bool has_sprites() const { return sprites.colors > 0; }
    /// Whether it shows a bitmap, and no map of tiles.
    [[nodiscard]] bool is_bitmap() const { return background.palettes == 0; }
};

/// In the order of ConsoleId.
std::span<const Console> consoles();

/// By its name, in any letter case.
Result<const Console*> find_console(std::string_view name);

struct NamedScreen {
    std::string_view name;
    Size size;
};

/// The screens of these and of other machines.
std::span<const NamedScreen> named_screens();

}  // namespace afterglow
