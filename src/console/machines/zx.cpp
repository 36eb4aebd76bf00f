// The ZX Spectrum.

#include <numeric>

#include "console/machines/machines.hpp"

namespace afterglow::machines {
namespace {

/// A cell is bright or not as a whole. Black is both.
bool have_one_brightness(int one, int other) {
    return one % 8 == 0 || other % 8 == 0 || one / 8 == other / 8;
}

NativeData zx_data(const Tiled& picture) {
    // The screen is in thirds, each with all its cells' first rows, then their second.
    std::vector<uint32_t> bitmap(picture.map.size() * tile_side);
    for (int place = 0; place < std::ssize(picture.map); ++place) {
        for (int row = 0; row < tile_side; ++row)
            bitmap[place / 256 * 2048 + row * 256 + place % 256] =
                pack_row(picture.shown(place), row, 0);
    }
    const auto attribute = [&](const MapEntry& entry) {
        const int paper = picture.palettes[entry.palette][0].number;
        const int ink = picture.palettes[entry.palette][1].number;
        return (ink & 7) | (paper & 7) << 3 | ((paper | ink) & 8) << 3;
    };
    return {.tiles = {bitmap}, .attributes = {for_each_place(picture, attribute)}};
}

Result<Bytes> spectrum_screen(const Tiled& picture, const RomFade& /*fade*/) {
    const NativeData data = picture.machine->encode(picture);
    Rom rom(6912);
    rom.put(0, data.tiles);
    rom.put(6144, data.attributes);
    return rom.bytes;
}

/// A line of BASIC that loads the screen, and the screen.
Result<Bytes> spectrum_tape(const Tiled& picture, const RomFade& fade) {
    Bytes tape;
    const auto add_block = [&](uint8_t flag, const Bytes& data) {
        const size_t length = data.size() + 2;
        tape.insert(tape.end(), {uint8_t(length), uint8_t(length >> 8), flag});
        tape.insert(tape.end(), data.begin(), data.end());
        tape.push_back(std::accumulate(data.begin(), data.end(), flag, std::bit_xor<uint8_t>()));
    };
    const auto add_file = [&](uint8_t type, const Bytes& data, uint32_t first, uint32_t second) {
        Rom header(17);
        header.bytes[0] = type;
        header.put(1, "Afterglow ");
        header.put_little(11, {static_cast<uint32_t>(data.size()), first, second});
        add_block(0, header.bytes);
        add_block(0xff, data);
    };
    // 1 BORDER NOT PI: LOAD ""SCREEN$
    // 2 GO TO VAL "2"
    const Bytes loader = {0,  1, 9, 0, 0xe7, 0xc3, 0xa7, ':', 0xef, '"', '"', 0xaa,
                          13, 0, 2, 6, 0,    0xec, 0xb0, '"', '2',  '"', 13};
    add_file(0, loader, 1, loader.size());
    add_file(3, *spectrum_screen(picture, fade), 0x4000, 0x8000);
    return tape;
}

constexpr std::array zx_programs = {
    ProgramFormat{"tap", spectrum_tape},
    ProgramFormat{.ending = "scr", .write = spectrum_screen, .title = "Save its screen"}};

}  // namespace

constinit const Console zx = {
    .name = "zx",
    .title = "ZX Spectrum",
    .screen = {256, 192},
    .palette = "zx",
    .go_together = have_one_brightness,
    .background = {.colors = 2, .tiles = 768},
    .encode = zx_data,
    .manual = R"(
| Data | Form |
|---|---|
| `bitmap` | 6,144 bytes, for `$4000` |
| `attributes` | 768 bytes, for `$5800` |)",
    .assembler = {"pasmo", {";"}, {"defb"}, "$"},
    .programs = zx_programs,
};

}  // namespace afterglow::machines
