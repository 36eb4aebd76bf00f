// The Sega Mega Drive, or Genesis. It has as many tiles as its tables leave video memory for.

#include "console/machines/machines.hpp"

namespace afterglow::machines {
namespace {

constexpr uint8_t megadrive_viewer[] = {
#include "console/machines/megadrive.inc"
};

NativeData megadrive_data(const Tiled& picture) {
    std::vector<uint32_t> rows;
    for (const Tile& tile : picture.tiles) {
        for (int row = 0; row < tile_side; ++row) rows.push_back(pack_row(tile, row, 0, 4));
    }
    const auto word = [](const MapEntry& entry) {
        return entry.tile | entry.flip << 11 | entry.palette << 13;
    };
    const auto color = [](const Ink& ink) {
        return (ink.number & 7) << 1 | (ink.number >> 3 & 7) << 5 | ink.number >> 6 << 9;
    };
    return {.tiles = {rows, 4, true},
            .map = {for_each_place(picture, word), 2, true},
            .palettes = {for_each_ink(picture, color), 2, true}};
}

Result<Bytes> megadrive_rom(const Tiled& picture, const RomFade& fade) {
    const NativeData data = picture.machine->encode(picture);
    Rom rom(0x20000);
    rom.put_big(0, std::vector<uint32_t>(64, 0x200));
    rom.put_big(0, {0xfffe00});
    rom.put(0x100, std::string(0x100, ' '));
    rom.put(0x100, "SEGA MEGA DRIVE (C)NONE");
    for (const size_t title : {0x120, 0x150}) rom.put(title, "AFTERGLOW");
    rom.put(0x180, "GM 00000000-00");
    rom.put(0x190, "J");
    rom.put_big(0x1a0, {0, 0x1ffff, 0xff0000, 0xffffff});
    rom.put(0x1f0, "JUE");
    rom.put(0x200, megadrive_viewer);
    TRY(const Bytes script, fade_script(picture, fade, 2, 0xfc00));
    rom.put(0x400, script);
    rom.put(0x10000, data.tiles);
    rom.put_rows(0x1c000, data.map, picture.size.width, 128);

    uint32_t sum = 0;
    for (size_t i = 0x200; i < rom.bytes.size(); i += 2)
        sum += rom.bytes[i] << 8 | rom.bytes[i + 1];
    rom.put_big(0x18e, {sum}, 2);
    return rom.bytes;
}

constexpr std::array megadrive_programs = {ProgramFormat{"gen", megadrive_rom, true}};
/// As measured on a console.
constexpr std::array<uint8_t, 8> megadrive_levels = {0, 52, 87, 116, 144, 172, 206, 255};

}  // namespace

constinit const Console megadrive = {
    .name = "megadrive",
    .title = "Mega Drive",
    .screen = {320, 224},
    .pixel_shape = {32, 35},
    .bits = 3,
    .levels = megadrive_levels,
    .background =
        {.palettes = 4, .colors = 16, .first = FirstEntry::backdrop, .tiles = 1536, .flips = true},
    .sprites =
        {.palettes = 4, .colors = 16, .first = FirstEntry::clear, .tiles = 1536, .flips = true},
    .has_tall_sprites = true,
    .encode = megadrive_data,
    .manual = R"(
| Data | Form |
|---|---|
| `tiles` | four bits a pixel, packed |
| `map` | `0ppvhttttttttttt`, which is also a sprite's third word |
| `palettes` | 16 colours each, as `0000bbb0ggg0rrr0`. The first is the backdrop |)",
    .background_calls = R"(
With SGDK: `VDP_loadTileData(picture_tiles, PICTURE_FIRST_TILE, PICTURE_TILE_COUNT, DMA)`, `VDP_setTileMapDataRect` with `PICTURE_WIDTH`
as its last width, and `PAL_setColors`. SGDK keeps its first 16 tiles, so give the console `first-tile:16`.)",
    .sprite_calls = R"(
With SGDK: `VDP_loadTileData(picture_tiles, PICTURE_FIRST_TILE, PICTURE_TILE_COUNT, DMA)` and `PAL_setColors`. Then give `VDP_setSpriteFull` each
word of `picture_map`, with `SPRITE_SIZE(1, 1)`, or `(1, 2)` for 8×16. SGDK keeps its first 16 tiles, so give the console `first-tile:16`.)",
    // SGDK has the assembler take a bar for "or".
    .assembler = {"GNU as", {"/*", " */"}, {".byte", ".word", ".long"}, "0x"},
    .programs = megadrive_programs,
};

}  // namespace afterglow::machines
