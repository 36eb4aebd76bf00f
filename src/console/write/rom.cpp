// Each viewer says at its top where it expects its data.
#include "console/write/rom.hpp"

#include <algorithm>
#include <numeric>

#include "console/viewers/viewers.hpp"
#include "console/write/native.hpp"

namespace afterglow {
namespace {

class Rom {
public:
    explicit Rom(size_t size) : bytes(size) {}

    void put(size_t address, ByteView data) {
        for (const uint8_t byte : data) bytes.at(address++) = byte;
    }
    void put(size_t address, std::string_view text) { put(address, bytes_of(text)); }
    void put(size_t address, const NativeBlock& block) { put(address, block.bytes()); }
    void put_little(size_t address, std::vector<uint32_t> words) {
        put(address, NativeBlock{"", std::move(words), 2});
    }
    void put_big(size_t address, std::vector<uint32_t> longs, int width = 4) {
        put(address, NativeBlock{"", std::move(longs), width, true});
    }

    /// Into a table whose rows are `stride` bytes apart.
    void put_rows(size_t address, const NativeBlock& block, int columns, size_t stride) {
        const Bytes all = block.bytes();
        const size_t length = size_t(columns) * block.width;
        for (size_t row = 0; row * length < all.size(); ++row)
            put(address + row * stride, ByteView(all).subspan(row * length, length));
    }

    [[nodiscard]] uint32_t sum(size_t from, size_t to) const {
        return std::accumulate(bytes.data() + from, bytes.data() + to, 0U);
    }

    Bytes bytes;
};

/// Stages, each a count of ticks and the palettes to show for them. A count of 0 ends it, and the
/// byte after that says whether it starts again. `unit` is the width of those two.
Result<Bytes> fade_script(const Tiled& picture, const RomFade& fade, int unit, size_t room) {
    const FadeTable table = fade.stretches.empty() ? FadeTable{} : hardware_fade_table(fade.fade);
    const std::vector<int> stretches = fade.stretches.empty() ? std::vector{1, 0} : fade.stretches;
    Bytes script;
    const auto add = [&](const NativeBlock& block) {
        std::ranges::copy(block.bytes(), std::back_inserter(script));
    };
    Tiled faded{picture.machine};
    for (size_t i = 0; i < stretches.size(); i += 2) {
        faded.palettes = picture.palettes;
        for (SubPalette& palette : faded.palettes) {
            for (Ink& ink : palette) {
                if (stretches[i + 1] > 0)
                    ink.number =
                        table.entries[stretches[i + 1] * table.colors.width() + ink.number];
            }
        }
        for (int left = stretches[i]; left > 0; left -= 255) {
            add({"", {static_cast<uint32_t>(std::min(left, 255))}, unit, true});
            add(native_palettes(faded));
        }
    }
    add({"", {0, fade.repeats ? 1U : 0U}, unit, true});
    if (script.size() > room)
        return fail("the fade has too many steps for the cartridge; make the loop shorter");
    return script;
}

/// iNES, with 16 kB of program and 8 kB of tiles.
Result<Bytes> nes_rom(const Tiled& picture, const RomFade& fade) {
    constexpr size_t program = 16;
    Rom rom(program + 0x6000);
    rom.put(0, "NES\x1a\x01\x01");
    rom.put(program, viewers::nes);
    rom.put(program + 0x100, native_map(picture));
    rom.put(program + 0x4c0, native_attributes(picture));
    TRY(const Bytes script, fade_script(picture, fade, 1, 0x3a00));
    rom.put(program + 0x500, script);
    rom.put_little(program + 0x3ffa, {0xc003, 0xc000, 0xc003});
    rom.put(program + 0x4000, native_tiles(picture));
    return rom.bytes;
}

Result<Bytes> gameboy_rom(const Tiled& picture, const RomFade& fade) {
    // The machine starts no cartridge that lacks these.
    const std::vector<uint32_t> required = {0xceed6666, 0xcc0d000b, 0x03730083, 0x000c000d,
                                            0x0008111f, 0x8889000e, 0xdccc6ee6, 0xddddd999,
                                            0xbbbb6763, 0x6e0eeccc, 0xdddc999f, 0xbbb9333e};
    Rom rom(0x8000);
    rom.put(0x100, Bytes{0x00, 0xc3, 0x50, 0x01});  // nop; jp $150
    rom.put_big(0x104, required);
    rom.put(0x134, "AFTERGLOW");
    rom.bytes[0x143] = picture.machine->id == ConsoleId::gbc ? 0xc0 : 0;
    rom.bytes[0x14a] = 1;  // not for Japan alone
    rom.put(0x150, viewers::gameboy);
    TRY(const Bytes script, fade_script(picture, fade, 1, 0x3000));
    rom.put(0x1000, script);

    const Bytes tiles = native_tiles(picture).bytes();
    const size_t first_bank = std::min<size_t>(tiles.size(), 0x1000);
    rom.put(0x4000, ByteView(tiles).first(first_bank));
    rom.put(0x6000, ByteView(tiles).subspan(first_bank));
    rom.put_rows(0x5800, native_map(picture), picture.size.width, 32);
    rom.put_rows(0x7800, native_attributes(picture), picture.size.width, 32);

    rom.bytes[0x14d] = static_cast<uint8_t>(-rom.sum(0x134, 0x14d) - (0x14d - 0x134));
    rom.put_big(0x14e, {rom.sum(0, rom.bytes.size())}, 2);
    return rom.bytes;
}

/// LoROM.
Bytes snes_rom(const Tiled& picture) {
    Rom rom(0x20000);
    rom.put(0, viewers::snes);
    rom.put(0x400, native_palettes(picture));
    rom.put(0x800, native_map(picture));
    rom.put(0x8000, native_tiles(picture));
    rom.put(0x7fc0, "AFTERGLOW            ");
    rom.put(0x7fd5, Bytes{0x20, 0x00, 0x07, 0x00, 0x01, 0x00, 0x00, 0xff, 0xff});  // 128 kB, NTSC
    rom.put_little(0x7fe0, std::vector<uint32_t>(16, 0x8003));
    rom.put_little(0x7ffc, {0x8000});
    const uint32_t sum = rom.sum(0, rom.bytes.size());
    rom.put_little(0x7fdc, {~sum, sum});
    return rom.bytes;
}

Result<Bytes> megadrive_rom(const Tiled& picture, const RomFade& fade) {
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
    rom.put(0x200, viewers::megadrive);
    TRY(const Bytes script, fade_script(picture, fade, 2, 0xfc00));
    rom.put(0x400, script);
    rom.put(0x10000, native_tiles(picture));
    rom.put_rows(0x1c000, native_map(picture), picture.size.width, 128);

    uint32_t sum = 0;
    for (size_t i = 0x200; i < rom.bytes.size(); i += 2)
        sum += rom.bytes[i] << 8 | rom.bytes[i + 1];
    rom.put_big(0x18e, {sum}, 2);
    return rom.bytes;
}

Bytes master_system_rom(const Tiled& picture) {
    constexpr size_t video_memory = 0x1000;
    Rom rom(0x8000);
    rom.put(0, viewers::master_system);
    rom.put(0x400, native_palettes(picture));
    rom.put(video_memory, native_tiles(picture));
    rom.put(video_memory + 0x3800, native_map(picture));
    rom.bytes[video_memory + 0x3f00] = 0xd0;  // no sprites
    rom.put(0x7ff0, "TMR SEGA");
    rom.put_little(0x7ffa, {rom.sum(0, 0x7ff0)});
    rom.bytes[0x7fff] = 0x4c;  // for export, 32 kB
    return rom.bytes;
}

Bytes c64_program(const Tiled& picture) {
    constexpr size_t start = 0x801;
    const auto at = [](size_t address) { return address - start + 2; };
    Rom rom(at(0x4802));
    rom.put_little(0, {start});
    rom.put(at(start), viewers::c64);
    rom.put(at(0x2000), native_tiles(picture));
    rom.put(at(0x4000), native_attributes(picture));
    const Bytes colors = native_palettes(picture).bytes();
    if (!colors.empty()) {
        rom.put(at(0x4400), colors);
        rom.put(at(0x4800), Bytes{colors.back(), 0x10});
    }
    return rom.bytes;
}

Bytes spectrum_screen(const Tiled& picture) {
    Rom rom(6912);
    rom.put(0, native_tiles(picture));
    rom.put(6144, native_attributes(picture));
    return rom.bytes;
}

/// A line of BASIC that loads the screen, and the screen.
Bytes spectrum_tape(const Tiled& picture) {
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
    add_file(3, spectrum_screen(picture), 0x4000, 0x8000);
    return tape;
}

}  // namespace

Result<Bytes> write_rom(const Tiled& picture, std::string_view ending, const RomFade& fade) {
    switch (picture.machine->id) {
        case ConsoleId::nes:
            return nes_rom(picture, fade);
        case ConsoleId::gameboy:
        case ConsoleId::gbc:
            return gameboy_rom(picture, fade);
        case ConsoleId::snes:
            return snes_rom(picture);
        case ConsoleId::megadrive:
            return megadrive_rom(picture, fade);
        case ConsoleId::master_system:
            return master_system_rom(picture);
        case ConsoleId::c64_hires:
        case ConsoleId::c64_multicolor:
            return c64_program(picture);
        case ConsoleId::zx:
            break;
    }
    return ending == "scr" ? spectrum_screen(picture) : spectrum_tape(picture);
}

}  // namespace afterglow
