// The Commodore 64's two bitmap modes.

#include "console/machines/machines.hpp"

namespace afterglow::machines {
namespace {

constexpr uint8_t c64_viewer[] = {
#include "console/machines/c64.inc"
};

NativeData c64_data(const Tiled& picture) {
    const int wide = picture.machine->pixel_width;
    NativeData data;
    for (size_t place = 0; place < picture.map.size(); ++place) {
        for (int row = 0; row < tile_side; ++row)
            data.tiles.numbers.push_back(pack_row(picture.shown(place), row, 0, wide, wide));
        const SubPalette& inks = picture.palettes[picture.map[place].palette];
        data.attributes.numbers.push_back(inks[1].number << 4 | inks[wide == 2 ? 2 : 0].number);
        if (wide == 2) data.palettes.numbers.push_back(inks[3].number);
    }
    if (wide == 2) data.palettes.numbers.push_back(picture.palettes[0][0].number);
    return data;
}

Result<Bytes> c64_program(const Tiled& picture, const RomFade& /*fade*/) {
    const NativeData data = picture.machine->encode(picture);
    constexpr size_t start = 0x801;
    const auto at = [](size_t address) { return address - start + 2; };
    Rom rom(at(0x4802));
    rom.put_little(0, {start});
    rom.put(at(start), c64_viewer);
    rom.put(at(0x2000), data.tiles);
    rom.put(at(0x4000), data.attributes);
    const Bytes colors = data.palettes.bytes();
    if (!colors.empty()) {
        rom.put(at(0x4400), colors);
        rom.put(at(0x4800), Bytes{colors.back(), 0x10});
    }
    return rom.bytes;
}

constexpr std::array c64_programs = {ProgramFormat{"prg", c64_program}};

}  // namespace

constinit const Console c64_hires = {
    .name = "c64-hires",
    .title = "C64 in hires",
    .screen = {320, 200},
    .pixel_shape = {15, 16},
    .palette = "c64",
    .background = {.colors = 2, .tiles = 1000},
    .encode = c64_data,
    .manual = R"(
| Data | Form |
|---|---|
| `bitmap` | 8,000 bytes |
| `attributes` | the screen memory: the colour of set bits, above that of clear ones |)",
    .programs = c64_programs,
};

constinit const Console c64_multicolor = {
    .name = "c64-multicolor",
    .title = "C64 in multicolour",
    .screen = {320, 200},
    .pixel_shape = {15, 16},
    .pixel_width = 2,
    .palette = "c64",
    .background = {.colors = 4, .first = FirstEntry::backdrop, .tiles = 1000},
    .encode = c64_data,
    .manual = R"(
| Data | Form |
|---|---|
| `bitmap` | 8,000 bytes |
| `attributes` | the screen memory: the colours of `01` and of `10` |
| `colors` | 1,000 bytes for `$D800`, the colour of `11`; then the backdrop, for `$D021` |)",
    .programs = c64_programs,
};

}  // namespace afterglow::machines
