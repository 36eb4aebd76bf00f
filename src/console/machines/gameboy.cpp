// The Game Boy and the Game Boy Color.

#include <algorithm>

#include "console/machines/machines.hpp"

namespace afterglow::machines {
namespace {

constexpr uint8_t gameboy_viewer[] = {
#include "console/machines/gameboy.inc"
};

uint32_t low_byte_of_tile(const MapEntry& entry) { return entry.tile & 0xff; }

NativeData gameboy_data(const Tiled& picture) {
    const auto flags = [](const MapEntry& entry) { return entry.palette << 4 | entry.flip << 5; };
    NativeData data{{planar_tiles(picture, 2, 2)}, {for_each_place(picture, low_byte_of_tile)}};
    if (picture.frame) data.attributes = {for_each_place(picture, flags)};
    // A sub-palette is one byte, with two bits for each shade.
    const std::vector<uint32_t> shades = for_each_ink(picture);
    data.palettes.numbers.resize(shades.size() / 4);
    for (size_t i = 0; i < shades.size(); ++i)
        data.palettes.numbers[i / 4] |= shades[i] << i % 4 * 2;
    return data;
}

NativeData gbc_data(const Tiled& picture) {
    const auto flags = [](const MapEntry& entry) {
        return entry.palette | entry.tile >> 8 << 3 | entry.flip << 5;
    };
    return {.tiles = {planar_tiles(picture, 2, 2)},
            .map = {for_each_place(picture, low_byte_of_tile)},
            .attributes = {for_each_place(picture, flags)},
            .palettes = {for_each_ink(picture), 2}};
}

Result<Bytes> gameboy_rom(const Tiled& picture, const RomFade& fade) {
    const NativeData data = picture.machine->encode(picture);
    // The machine starts no cartridge that lacks these.
    const std::vector<uint32_t> required = {0xceed6666, 0xcc0d000b, 0x03730083, 0x000c000d,
                                            0x0008111f, 0x8889000e, 0xdccc6ee6, 0xddddd999,
                                            0xbbbb6763, 0x6e0eeccc, 0xdddc999f, 0xbbb9333e};
    Rom rom(0x8000);
    rom.put(0x100, Bytes{0x00, 0xc3, 0x50, 0x01});  // nop; jp $150
    rom.put_big(0x104, required);
    rom.put(0x134, "AFTERGLOW");
    rom.bytes[0x143] = picture.machine == &gbc ? 0xc0 : 0;
    rom.bytes[0x14a] = 1;  // not for Japan alone
    rom.put(0x150, gameboy_viewer);
    TRY(const Bytes script, fade_script(picture, fade, 1, 0x3000));
    rom.put(0x1000, script);

    const Bytes tiles = data.tiles.bytes();
    const size_t first_bank = std::min<size_t>(tiles.size(), 0x1000);
    rom.put(0x4000, ByteView(tiles).first(first_bank));
    rom.put(0x6000, ByteView(tiles).subspan(first_bank));
    rom.put_rows(0x5800, data.map, picture.size.width, 32);
    rom.put_rows(0x7800, data.attributes, picture.size.width, 32);

    rom.bytes[0x14d] = static_cast<uint8_t>(-rom.sum(0x134, 0x14d) - (0x14d - 0x134));
    rom.put_big(0x14e, {rom.sum(0, rom.bytes.size())}, 2);
    return rom.bytes;
}

constexpr std::array gameboy_programs = {ProgramFormat{"gb", gameboy_rom, true}};
constexpr std::array gbc_programs = {ProgramFormat{"gbc", gameboy_rom}};
constexpr Assembler rgbds{"RGBDS", {";"}, {"db", "dw"}, "$"};

}  // namespace

constinit const Console gameboy = {
    .name = "gameboy",
    .title = "Game Boy",
    .screen = {160, 144},
    .palette = "gameboy",
    .has_shades = true,
    .background = {.palettes = 1, .colors = 4, .tiles = 256},
    .sprites =
        {.palettes = 2, .colors = 4, .first = FirstEntry::clear, .tiles = 256, .flips = true},
    .has_tall_sprites = true,
    .encode = gameboy_data,
    .manual = R"(
| Data | Form |
|---|---|
| `tiles` | two bits a pixel, for `$8000`; set bit 4 of LCDC |
| `map` | a byte for each tile |
| `attributes` | for sprites only: each one's flags in OAM |
| `palettes` | BGP; for sprites, OBP0 and OBP1 |)",
    .background_calls = R"(
The machine's map at `$9800` has rows of 32 tiles, so copy ours row by row. With GBDK, that is
`set_bkg_data(PICTURE_FIRST_TILE, PICTURE_TILE_COUNT, picture_tiles)` and `set_bkg_submap(0, 0, 20, 18, picture_map, PICTURE_WIDTH)`.

GB Studio takes `picture.png`. It allows a background 192 tiles, which `tiles:192` keeps to.)",
    .sprite_calls = R"(
Each sprite is four bytes of OAM: its y plus 16, its x plus 8, its byte of `picture_map`, and its byte of `picture_attributes`. For 8×16, set
bit 2 of LCDC. With GBDK, that is `set_sprite_data`, `set_sprite_tile`, `set_sprite_prop` and `move_sprite`.)",
    .assembler = rgbds,
    .programs = gameboy_programs,
};

/// It has two banks of 256 tiles.
constinit const Console gbc = {
    .name = "gbc",
    .title = "Game Boy Color",
    .screen = {160, 144},
    .bits = 5,
    .background = {.palettes = 8, .colors = 4, .tiles = 512, .flips = true},
    .sprites =
        {.palettes = 8, .colors = 4, .first = FirstEntry::clear, .tiles = 512, .flips = true},
    .has_tall_sprites = true,
    .encode = gbc_data,
    .manual = R"(
| Data | Form |
|---|---|
| `tiles` | two bits a pixel, for `$8000`; set bit 4 of LCDC. Those from number 256 on go to bank 1 |
| `map` | a byte for each tile |
| `attributes` | the same map in bank 1; for sprites, each one's flags in OAM |
| `palettes` | 4 colours each, as `0bbbbbgggggrrrrr` |)",
    .background_calls = R"(
The machine's map at `$9800` has rows of 32 tiles, so copy ours row by row. With GBDK, that is `set_bkg_palette`, and then
`set_bkg_data` and `set_bkg_submap` once for each `VBK_REG`.)",
    .sprite_calls = R"(
Each sprite is four bytes of OAM: its y plus 16, its x plus 8, its byte of `picture_map`, and its byte of `picture_attributes`. For 8×16, set
bit 2 of LCDC. With GBDK, that is `set_sprite_palette`, `set_sprite_data`, `set_sprite_tile`, `set_sprite_prop` and `move_sprite`.)",
    .assembler = rgbds,
    .programs = gbc_programs,
};

}  // namespace afterglow::machines
