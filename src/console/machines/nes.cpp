// The Nintendo Entertainment System.

#include "console/machines/machines.hpp"

namespace afterglow::machines {
namespace {

constexpr uint8_t nes_viewer[] = {
#include "console/machines/nes.inc"
};

/// Two bits for each 16x16 cell, four cells to a byte.
std::vector<uint32_t> nes_attributes(const Tiled& picture) {
    const int columns = (picture.size.width + 3) / 4;
    std::vector<uint32_t> bytes(size_t(columns) * ((picture.size.height + 3) / 4));
    for (int place = 0; const MapEntry& entry : picture.map) {
        const int x = place % picture.size.width;
        const int y = place++ / picture.size.width;
        bytes[y / 4 * columns + x / 4] |= entry.palette << ((x & 2) + 2 * (y & 2));
    }
    return bytes;
}

NativeData nes_data(const Tiled& picture) {
    const auto tile = [](const MapEntry& entry) { return entry.tile & 0xff; };
    const auto flags = [](const MapEntry& entry) { return entry.palette | entry.flip << 6; };
    const auto color = [](const Ink& ink) { return ink.color.a == 0 ? 0x0f : ink.number; };
    return {
        .tiles = {planar_tiles(picture, 2, 1)},
        .map = {for_each_place(picture, tile)},
        .attributes = {picture.frame ? for_each_place(picture, flags) : nes_attributes(picture)},
        .palettes = {for_each_ink(picture, color)}};
}

/// iNES, with 16 kB of program and 8 kB of tiles.
Result<Bytes> nes_rom(const Tiled& picture, const RomFade& fade) {
    const NativeData data = picture.machine->encode(picture);
    constexpr size_t program = 16;
    Rom rom(program + 0x6000);
    rom.put(0, "NES\x1a\x01\x01");
    rom.put(program, nes_viewer);
    rom.put(program + 0x100, data.map);
    rom.put(program + 0x4c0, data.attributes);
    TRY(const Bytes script, fade_script(picture, fade, 1, 0x3a00));
    rom.put(program + 0x500, script);
    rom.put_little(program + 0x3ffa, {0xc003, 0xc000, 0xc003});
    rom.put(program + 0x4000, data.tiles);
    return rom.bytes;
}

constexpr std::array nes_programs = {ProgramFormat{"nes", nes_rom, true}};
/// Games use $0F of its blacks and $30 of its whites. $0D upsets televisions.
constexpr std::array nes_preferred = {0x0f, 0x30};
constexpr std::array nes_avoided = {0x0d};

}  // namespace

constinit const Console nes = {
    .name = "nes",
    .title = "NES",
    .screen = {256, 240},
    .pixel_shape = {8, 7},
    .palette = "nes",
    .preferred = nes_preferred,
    .avoided = nes_avoided,
    .background =
        {.palettes = 4, .colors = 4, .first = FirstEntry::backdrop, .tiles = 256, .cell = {16, 16}},
    .sprites =
        {.palettes = 4, .colors = 4, .first = FirstEntry::clear, .tiles = 256, .flips = true},
    .has_tall_sprites = true,
    .encode = nes_data,
    .manual = R"(
| Data | Form |
|---|---|
| `tiles` | CHR, for a pattern table |
| `map` | a byte for each tile |
| `attributes` | a byte for each 4 by 4 tiles, in rows, as the attribute table has them; for sprites, each one's third byte of OAM |
| `palettes` | 4 bytes each, from `$3F00`; for sprites, from `$3F10`, whose first byte also sets the backdrop |)",
    .background_calls = R"(
The name table at `$2000` has rows of 32 tiles, and the attribute table at `$23C0` rows of 8 bytes. So a screen is one write to each, and
a map of another width is written row by row. With cc65 and neslib, that is `pal_bg`, `vram_adr` and `vram_write`.)",
    .sprite_calls = R"(
Each sprite is four bytes of OAM: its y less 1, its byte of `picture_map`, its byte of `picture_attributes`, and its x. For 8×16, set
bit 5 of `$2000`. With cc65 and neslib, that is `pal_spr` and `oam_spr`.)",
    .programs = nes_programs,
};

}  // namespace afterglow::machines
