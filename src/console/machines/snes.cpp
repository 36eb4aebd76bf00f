// The Super Nintendo, in mode 1. Its map has ten bits for a tile, and a sprite has nine.

#include "console/machines/machines.hpp"

namespace afterglow::machines {
namespace {

constexpr uint8_t snes_viewer[] = {
#include "console/machines/snes.inc"
};

NativeData snes_data(const Tiled& picture) {
    const auto word = [&](const MapEntry& entry) {
        return entry.tile | entry.palette << (picture.frame ? 9 : 10) | entry.flip << 14;
    };
    return {.tiles = {planar_tiles(picture, 4, 2)},
            .map = {for_each_place(picture, word), 2},
            .palettes = {for_each_ink(picture), 2}};
}

/// LoROM.
Result<Bytes> snes_rom(const Tiled& picture, const RomFade& /*fade*/) {
    const NativeData data = picture.machine->encode(picture);
    Rom rom(0x20000);
    rom.put(0, snes_viewer);
    rom.put(0x400, data.palettes);
    rom.put(0x800, data.map);
    rom.put(0x8000, data.tiles);
    rom.put(0x7fc0, "AFTERGLOW            ");
    rom.put(0x7fd5, Bytes{0x20, 0x00, 0x07, 0x00, 0x01, 0x00, 0x00, 0xff, 0xff});  // 128 kB, NTSC
    rom.put_little(0x7fe0, std::vector<uint32_t>(16, 0x8003));
    rom.put_little(0x7ffc, {0x8000});
    const uint32_t sum = rom.sum(0, rom.bytes.size());
    rom.put_little(0x7fdc, {~sum, sum});
    return rom.bytes;
}

constexpr std::array snes_programs = {ProgramFormat{"sfc", snes_rom}};

}  // namespace

constinit const Console snes = {
    .name = "snes",
    .title = "SNES",
    .screen = {256, 224},
    .pixel_shape = {8, 7},
    .bits = 5,
    .background =
        {.palettes = 8, .colors = 16, .first = FirstEntry::backdrop, .tiles = 1024, .flips = true},
    .sprites =
        {.palettes = 8, .colors = 16, .first = FirstEntry::clear, .tiles = 512, .flips = true},
    .encode = snes_data,
    .manual = R"(
| Data | Form |
|---|---|
| `tiles` | four bits a pixel |
| `map` | `vh0ppptttttttttt`; for sprites, the second word of OAM, `vh00pppttttttttt` |
| `palettes` | 16 colours each, as `0bbbbbgggggrrrrr`, from colour 0; for sprites, from colour 128 |)",
    .background_calls = R"(
The machine's map has rows of 32 tiles, so a map of another width is copied row by row. With PVSnesLib, a screen takes
`bgInitTileSet` with `BG_16COLORS`, `bgInitMapSet` with `SC_32x32`, and `BG_MODE1`.)",
    .sprite_calls = R"(
With PVSnesLib: `oamInitGfxSet` with `OBJ_SIZE8_L16`, and then `oamSet` for each word of `picture_map`, as a small sprite.)",
    .assembler = wla_dx,
    .programs = snes_programs,
};

}  // namespace afterglow::machines
