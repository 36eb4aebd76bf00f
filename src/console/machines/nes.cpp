// The Nintendo Entertainment System.

#include "console/machines/machines.hpp"

namespace afterglow::machines {
namespace {

constexpr uint8_t nes_viewer[] = {
#include "console/machines/nes.inc"
};

/// Two bits for each 16x16 cell, four cells to a byte.
std::vector<uint32_t> nes_attributes(const Tiled& picture) {
    std::vector<uint32_t> bytes(64);
    for (int place = 0; const MapEntry& entry : picture.map) {
        const int x = place % picture.size.width;
        const int y = place++ / picture.size.width;
        bytes[y / 4 * 8 + x / 4] |= entry.palette << ((x & 2) + 2 * (y & 2));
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
        {.palettes = 4, .colors = 4, .first = FirstEntry::backdrop, .tiles = 256, .cell = 16},
    .sprites =
        {.palettes = 4, .colors = 4, .first = FirstEntry::clear, .tiles = 256, .flips = true},
    .encode = nes_data,
    .manual = R"(
| Data | Form |
|---|---|
| `tiles` | CHR, for a pattern table |
| `map` | a byte for each tile: the name table, for `$2000` |
| `attributes` | the attribute table, for `$23C0`; for sprites, each tile's third byte of OAM |
| `palettes` | 16 bytes for `$3F00`; for sprites, `$3F10`, whose first byte also sets the backdrop |

With cc65 and neslib: `pal_bg(picture_palettes)`, `vram_adr(NAMETABLE_A)`, then `vram_write` the map and the attributes.)",
    .programs = nes_programs,
};

}  // namespace afterglow::machines
