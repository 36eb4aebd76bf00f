// Fades as data: what each of a machine's colours becomes at each step. The hardware-fade effect
// draws from these tables, and people who write for real consoles can export them.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "image/image.hpp"
#include "palette/palette.hpp"

namespace afterglow {

struct FadeTable {
    /// A column for each colour and a row for each step. Row 0 is the picture at full brightness.
    Image colors;
    /// The same in reading order, as the numbers that the machine knows those colours by.
    std::vector<int> entries;
};

enum class Machine { nes, gameboy, megadrive, snes, pico8, c64 };

struct HardwareFade {
    Machine machine = Machine::nes;
    bool to_white = false;
    /// Only the Mega Drive comes back by another way than it went.
    bool fading_in = false;
};

/// What the columns stand for. The Mega Drive's 512 are numbered by their bits, bbbgggrrr. The
/// SNES fades each channel alike, so its columns are the 32 levels of one, as greys.
///
/// For the other machines, the user may give `custom` colours. As many as the machine has replace
/// its own in order; from any other number, each of its own takes the nearest.
Palette machine_colors(Machine machine, std::span<const Color> custom = {});

/// The SNES dims its signal and not its palette, so its entries are only the nearest levels.
FadeTable hardware_fade_table(const HardwareFade& fade, std::span<const Color> custom = {});

/// The parameters of `palette-fade`.
struct PaletteFade {
    Palette colors;
    int levels = 3;
    double red = 0.5;
    std::string_view match = "brightness";
    double snap = 0.15;
    bool soft = false;
};

/// The fade's own palette, with brightness falling evenly from 1 to 0 over `steps` steps. The last
/// row is black; if the palette has none, its entries name the darkest colour.
FadeTable palette_fade_table(const PaletteFade& fade, int steps);

}  // namespace afterglow
