#include "palette/builtin.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <numbers>

namespace afterglow {
namespace {

Palette listed(std::initializer_list<uint32_t> hexes) {
    Palette palette;
    for (const uint32_t hex : hexes) palette.push_back(rgb(hex));
    return palette;
}

/// Every mix of the channel levels. An entry's number is made of its levels times `weights`.
Palette numbered_cube(std::initializer_list<uint8_t> levels, std::array<size_t, 3> weights) {
    const size_t count = levels.size();
    Palette palette;
    for (size_t entry = 0; entry < count * count * count; ++entry) {
        const auto level = [&](int c) { return levels.begin()[entry / weights[c] % count]; };
        palette.push_back({level(0), level(1), level(2)});
    }
    return palette;
}

/// The same with blue fastest.
Palette rgb_cube(std::initializer_list<uint8_t> levels) {
    return numbered_cube(levels, {levels.size() * levels.size(), levels.size(), 1});
}

/// For a machine that has a second black, at `entry`.
BuiltinPalette with_spare_black(BuiltinPalette palette, int entry) {
    palette.numbered = palette.colors;
    palette.numbered.insert(palette.numbered.begin() + entry, rgb(0x000000));
    return palette;
}

/// The NES has no RGB values. It sends a square wave between two voltages, whose mean is the
/// brightness and whose phase is the hue, and this decodes it as a television does. The voltages
/// are lidnariq's measurements, from the NESdev wiki's "NTSC video".
Color decode_nes_signal(int row, int hue) {
    constexpr std::array lows = {0.228, 0.312, 0.552, 0.880};
    constexpr std::array highs = {0.616, 0.840, 1.100, 1.100};
    constexpr double black = 0.312;
    constexpr double white = 1.100;
    constexpr double burst_swing = 0.524 - 0.148;  // a television scales this to ±0.2
    constexpr int burst_hue = 8;                   // which lies at 180°
    constexpr double lag_per_row = 5;              // degrees: higher voltages come out later
    if (hue > 0xd) return rgb(0x000000);

    const double low = hue == 0x0 ? highs[row] : lows[row];
    const double high = hue == 0xd ? lows[row] : highs[row];
    const double y = ((low + high) / 2 - black) / (white - black);
    const double chroma = 0.2 * (high - low) / burst_swing;
    const double degrees = 180 + 30 * (hue - burst_hue) - lag_per_row * row;
    const double u = chroma * std::cos(degrees * std::numbers::pi / 180);
    const double v = chroma * std::sin(degrees * std::numbers::pi / 180);
    return {to_byte(y + 1.140 * v), to_byte(y - 0.395 * u - 0.581 * v), to_byte(y + 2.032 * u)};
}

Palette nes() {
    Palette palette;
    for (int entry = 0; entry < 64; ++entry) {
        palette.push_back(decode_nes_signal(entry >> 4, entry & 0xf));
    }
    return palette;
}

/// Entry bits are rgbRGB: a third and two thirds of each channel.
Palette ega() {
    Palette palette;
    for (int entry = 0; entry < 64; ++entry) {
        const auto channel = [entry](int bit) {
            return static_cast<uint8_t>((entry >> bit & 1) * 0xaa +
                                        (entry >> (bit + 3) & 1) * 0x55);
        };
        palette.push_back({channel(2), channel(1), channel(0)});
    }
    return palette;
}

// Fades and indexed PNGs depend on the machines' own numbers.
std::vector<BuiltinPalette> make_palettes() {
    return {
        {"pico8", "PICO-8", "Lexaloffle Games",
         listed({0x000000, 0x1d2b53, 0x7e2553, 0x008751, 0xab5236, 0x5f574f, 0xc2c3c7, 0xfff1e8,
                 0xff004d, 0xffa300, 0xffec27, 0x00e436, 0x29adff, 0x83769c, 0xff77a8, 0xffccaa})},
        {"1bit", "1-bit", "Black and white", listed({0x000000, 0xffffff}), "monochrome"},
        {"2bit", "2-bit grey", "Four even greys", listed({0x000000, 0x555555, 0xaaaaaa, 0xffffff})},
        {"3bit", "3-bit RGB", "Teletext and the BBC Micro",
         listed({0x000000, 0xff0000, 0x00ff00, 0xffff00, 0x0000ff, 0xff00ff, 0x00ffff, 0xffffff})},
        {"gameboy", "Game Boy", "Nintendo's four shades, as the BGB emulator shows them",
         listed({0xe0f8d0, 0x88c070, 0x346856, 0x081820})},
        {"gameboy-dmg", "Game Boy, pea green", "The customary likeness of Nintendo's first screen",
         listed({0x9bbc0f, 0x8bac0f, 0x306230, 0x0f380f})},
        {"gameboy-pocket", "Game Boy Pocket", "The customary likeness of Nintendo's grey screen",
         listed({0xc4cfa1, 0x8b956d, 0x4d533c, 0x1f1f1f})},
        {"virtual-boy", "Virtual Boy", "Four even levels of Nintendo's red LEDs",
         listed({0x000000, 0x550000, 0xaa0000, 0xff0000})},
        {"nes", "NES", "Computed from the NTSC voltages on the NESdev wiki", nes(),
         "Nintendo, Famicom"},
        {"master-system", "Master System", "Sega's two bits a channel",
         rgb_cube({0x00, 0x55, 0xaa, 0xff}), "SMS",
         numbered_cube({0x00, 0x55, 0xaa, 0xff}, {1, 4, 16})},
        with_spare_black(
            {"zx", "ZX Spectrum", "Sinclair's eight colours, and seven of them bright",
             listed({0x000000, 0x0000d7, 0xd70000, 0xd700d7, 0x00d700, 0x00d7d7, 0xd7d700, 0xd7d7d7,
                     0x0000ff, 0xff0000, 0xff00ff, 0x00ff00, 0x00ffff, 0xffff00, 0xffffff})},
            8),
        {"c64", "Commodore 64", "Colodore, by Philip \"Pepto\" Timmermann",
         listed({0x000000, 0xffffff, 0x813338, 0x75cec8, 0x8e3c97, 0x56ac4d, 0x2e2c9b, 0xedf171,
                 0x8e5029, 0x553800, 0xc46c71, 0x4a4a4a, 0x7b7b7b, 0xa9ff9f, 0x706deb, 0xb2b2b2})},
        {"cpc", "Amstrad CPC", "Amstrad's three levels a channel", rgb_cube({0x00, 0x80, 0xff}), "",
         numbered_cube({0x00, 0x80, 0xff}, {3, 9, 1})},
        with_spare_black(
            {"msx", "MSX", "The Texas Instruments TMS9918",
             listed({0x000000, 0x3eb849, 0x74d07d, 0x5955e0, 0x8076f1, 0xb95e51, 0x65dbef, 0xdb6559,
                     0xff897d, 0xccc35e, 0xded087, 0x3aa241, 0xb766b5, 0xcccccc, 0xffffff})},
            0),
        {"cga", "CGA", "IBM's 320×200 mode: palette 1, bright",
         listed({0x000000, 0x55ffff, 0xff55ff, 0xffffff})},
        {"cga-warm", "CGA, warm", "IBM's 320×200 mode: palette 0, bright",
         listed({0x000000, 0x55ff55, 0xff5555, 0xffff55})},
        {"ega", "EGA", "IBM's default sixteen, which are also CGA's text colours",
         listed({0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa,
                 0x555555, 0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff})},
        {"ega64", "EGA, all 64", "IBM's two bits a channel", ega()},
        {"mac16", "Macintosh II", "Apple's default sixteen",
         listed({0xffffff, 0xfcf305, 0xff6402, 0xdd0806, 0xf20884, 0x4600a5, 0x0000d4, 0x02abea,
                 0x1fb714, 0x006411, 0x562c05, 0x90713a, 0xc0c0c0, 0x808080, 0x404040, 0x000000})},
        {"web", "Web-safe", "Netscape's six levels a channel",
         rgb_cube({0x00, 0x33, 0x66, 0x99, 0xcc, 0xff})},
        {"db16", "DawnBringer 16", "DawnBringer",
         listed({0x140c1c, 0x442434, 0x30346d, 0x4e4a4e, 0x854c30, 0x346524, 0xd04648, 0x757161,
                 0x597dce, 0xd27d2c, 0x8595a1, 0x6daa2c, 0xd2aa99, 0x6dc2ca, 0xdad45e, 0xdeeed6})},
        {"db32", "DawnBringer 32", "DawnBringer",
         listed({0x000000, 0x222034, 0x45283c, 0x663931, 0x8f563b, 0xdf7126, 0xd9a066, 0xeec39a,
                 0xfbf236, 0x99e550, 0x6abe30, 0x37946e, 0x4b692f, 0x524b24, 0x323c39, 0x3f3f74,
                 0x306082, 0x5b6ee1, 0x639bff, 0x5fcde4, 0xcbdbfc, 0xffffff, 0x9badb7, 0x847e87,
                 0x696a6a, 0x595652, 0x76428a, 0xac3232, 0xd95763, 0xd77bba, 0x8f974a, 0x8a6f30})},
        {"arne16", "Arne 16", "Arne Niklas Jansson",
         listed({0x000000, 0x9d9d9d, 0xffffff, 0xbe2633, 0xe06f8b, 0x493c2b, 0xa46422, 0xeb8931,
                 0xf7e26b, 0x2f484e, 0x44891a, 0xa3ce27, 0x1b2632, 0x005784, 0x31a2f2, 0xb2dcef})},
        {"sweetie16", "Sweetie 16", "GrafxKid; the default of TIC-80",
         listed({0x1a1c2c, 0x5d275d, 0xb13e53, 0xef7d57, 0xffcd75, 0xa7f070, 0x38b764, 0x257179,
                 0x29366f, 0x3b5dc9, 0x41a6f6, 0x73eff7, 0xf4f4f4, 0x94b0c2, 0x566c86, 0x333c57})},
        {"endesga32", "Endesga 32", "ENDESGA",
         listed({0xbe4a2f, 0xd77643, 0xead4aa, 0xe4a672, 0xb86f50, 0x733e39, 0x3e2731, 0xa22633,
                 0xe43b44, 0xf77622, 0xfeae34, 0xfee761, 0x63c74d, 0x3e8948, 0x265c42, 0x193c3e,
                 0x124e89, 0x0099db, 0x2ce8f5, 0xffffff, 0xc0cbdc, 0x8b9bb4, 0x5a6988, 0x3a4466,
                 0x262b44, 0x181425, 0xff0044, 0x68386c, 0xb55088, 0xf6757a, 0xe8b796, 0xc28569})},
        {"slso8", "SLSO8", "Luis Miguel Maldonado",
         listed({0x0d2b45, 0x203c56, 0x544e68, 0x8d697a, 0xd08159, 0xffaa5e, 0xffd4a3, 0xffecd6})},
    };
}

}  // namespace

std::span<const BuiltinPalette> builtin_palettes() {
    static const std::vector<BuiltinPalette> palettes = make_palettes();
    return palettes;
}

const BuiltinPalette* find_builtin_palette(std::string_view id) {
    const auto palettes = builtin_palettes();
    const auto found = std::ranges::find(palettes, id, &BuiltinPalette::id);
    return found == palettes.end() ? nullptr : &*found;
}

}  // namespace afterglow
