// What a console or a home computer can show, and how its memory holds that. Each machine is a file
// of console/machines; docs/consoles.md names the sources of their figures.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/bytes.hpp"
#include "core/result.hpp"
#include "core/size.hpp"

namespace afterglow {

struct NativeData;
struct RomFade;
struct Tiled;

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
    /// What has one sub-palette, in pixels.
    Size cell = {tile_side, tile_side};
};

/// A kind of file that the machine can load.
struct ProgramFormat {
    std::string_view ending;
    /// The picture fills the screen, and is legal.
    Result<Bytes> (*write)(const Tiled& picture, const RomFade& fade) = nullptr;
    /// Whether it can play a hardware-fade.
    bool fades = false;
    /// For its button, if the machine's title does not say it.
    std::string_view title;
};

/// How an assembler spells data.
struct Assembler {
    std::string_view name;
    /// What goes before a comment, and after it.
    std::array<std::string_view, 2> comment;
    /// For numbers of 1, 2 and 4 bytes.
    std::array<std::string_view, 3> data;
    std::string_view hex;
};

inline constexpr Assembler ca65{"ca65", {";"}, {".byte", ".word", ".dword"}, "$"};
inline constexpr Assembler wla_dx{"WLA DX", {";"}, {".db", ".dw", ".dd"}, "$"};

struct Console {
    /// In links and on the command line.
    std::string_view name;
    std::string_view title;
    Size screen;
    /// A pixel's width to its height, on a television.
    Size pixel_shape = {1, 1};
    /// How many of the picture's pixels each of the machine's covers.
    int pixel_width = 1;

    /// Its master colours: a built-in palette, or else so many bits a channel.
    std::string_view palette;
    int bits = 0;
    /// With bits: what each level of a channel looks like, if they are not evenly spaced.
    std::span<const uint8_t> levels;
    /// With a palette: the numbers to use for a colour that it has twice, and those never to use.
    std::span<const int> preferred;
    std::span<const int> avoided;
    /// Its palette is shades of one hue, from light to dark, so only a pixel's brightness counts.
    bool has_shades = false;
    /// Whether two numbers may share a cell; null if any may.
    bool (*go_together)(int one, int other) = nullptr;

    Rules background;
    /// Without colours if its sprites are not made of tiles.
    Rules sprites;
    /// Whether a sprite can be two tiles, one above the other.
    bool has_tall_sprites = false;

    /// A picture as its memory holds it.
    NativeData (*encode)(const Tiled& picture) = nullptr;
    /// Markdown for a port's README: what each part of that data is, and where it goes.
    std::string_view manual;
    /// And how its usual kit loads a background, and sprites.
    std::string_view background_calls;
    std::string_view sprite_calls;
    Assembler assembler = ca65;
    /// It may have none.
    std::span<const ProgramFormat> programs;

    [[nodiscard]] bool has_sprites() const { return sprites.colors > 0; }
    /// Whether it shows a bitmap, and no map of tiles.
    [[nodiscard]] bool is_bitmap() const { return background.palettes == 0; }
    /// Null if it loads no such file.
    [[nodiscard]] const ProgramFormat* program(std::string_view ending) const;
};

std::span<const Console* const> consoles();

/// By its name, in any letter case.
Result<const Console*> find_console(std::string_view name);

/// For an effect's header: `{consoles}` becomes "nes|gameboy|…", and the other sets that
/// console.glsl uses become the machines that have that trait.
std::string expand_console_sets(std::string text);

struct NamedScreen {
    std::string_view name;
    Size size;
};

/// The screens of these and of other machines.
std::span<const NamedScreen> named_screens();

}  // namespace afterglow
