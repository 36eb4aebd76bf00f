// The Sega Master System. It has as many tiles as its tables leave video memory for.

#include "console/machines/machines.hpp"

namespace afterglow::machines {
namespace {

constexpr uint8_t master_system_viewer[] = {
#include "console/machines/master_system.inc"
};

NativeData master_system_data(const Tiled& picture) {
    const auto place = [&](const MapEntry& entry) {
        return picture.frame ? entry.tile & 0xff
                             : entry.tile | entry.flip << 9 | entry.palette << 11;
    };
    return {.tiles = {planar_tiles(picture, 4, 4)},
            .map = {for_each_place(picture, place), picture.frame ? 1 : 2},
            .palettes = {for_each_ink(picture)}};
}

Result<Bytes> master_system_rom(const Tiled& picture, const RomFade& /*fade*/) {
    const NativeData data = picture.machine->encode(picture);
    constexpr size_t video_memory = 0x1000;
    Rom rom(0x8000);
    rom.put(0, master_system_viewer);
    rom.put(0x400, data.palettes);
    rom.put(video_memory, data.tiles);
    rom.put(video_memory + 0x3800, data.map);
    rom.bytes[video_memory + 0x3f00] = 0xd0;  // no sprites
    rom.put(0x7ff0, "TMR SEGA");
    rom.put_little(0x7ffa, {rom.sum(0, 0x7ff0)});
    rom.bytes[0x7fff] = 0x4c;  // for export, 32 kB
    return rom.bytes;
}

constexpr std::array master_system_programs = {ProgramFormat{"sms", master_system_rom}};

}  // namespace

constinit const Console master_system = {
    .name = "master-system",
    .title = "Master System",
    .screen = {256, 192},
    .pixel_shape = {8, 7},
    .bits = 2,
    .background = {.palettes = 2, .colors = 16, .tiles = 448, .flips = true},
    .sprites = {.palettes = 1, .colors = 16, .first = FirstEntry::clear, .tiles = 256},
    .has_tall_sprites = true,
    .encode = master_system_data,
    .manual = R"(
| Data | Form |
|---|---|
| `tiles` | four bits a pixel |
| `map` | `0000pvhttttttttt`; for sprites, a byte for each one |
| `palettes` | 16 colours each, as `00bbggrr`; for sprites, only the second |)",
    .background_calls = R"(
With devkitSMS: `SMS_loadTiles`, `SMS_loadTileMapArea` with `PICTURE_WIDTH`, `SMS_loadBGPalette`, and `SMS_loadSpritePalette` for the second 16.)",
    .sprite_calls = R"(
With devkitSMS: `SMS_loadTiles` from tile 256, `SMS_loadSpritePalette`, and `SMS_addSprite` for each byte of `picture_map`. For 8×16,
`SMS_setSpriteMode(SPRITEMODE_TALL)`.)",
    .assembler = wla_dx,
    .programs = master_system_programs,
};

}  // namespace afterglow::machines
