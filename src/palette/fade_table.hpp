// Fades as data: what each of a machine's colours becomes at each step. The hardware-fade effect
// draws from these tables, and people who write for real consoles can export them.
#pragma once

#include <span>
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
Palette machine_colors(Machine machine);

/// `colors` stands in for machine_colors(), and must be as long. The SNES dims its signal and not
/// its palette, so its entries are only the nearest levels to its colours.
FadeTable hardware_fade_table(const HardwareFade& fade, std::span<const Color> colors);

}  // namespace afterglow
