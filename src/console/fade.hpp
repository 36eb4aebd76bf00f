// How games faded on each machine. The hardware-fade effect and the programs that we write use the
// same tables.
#pragma once

#include "palette/fade/fade_table.hpp"

namespace afterglow {

enum class FadeMachine { nes, gameboy, megadrive, snes, pico8, c64 };

struct HardwareFade {
    FadeMachine machine = FadeMachine::nes;
    bool to_white = false;
    /// Only the Mega Drive comes back by another way than it went.
    bool fading_in = false;
};

/// What the columns stand for. The Mega Drive's 512 are numbered by their bits, bbbgggrrr. The
/// SNES fades each channel alike, so its columns are the 32 levels of one, as greys.
///
/// For the other machines, the user may give `custom` colours. As many as the machine has replace
/// its own in order; from any other number, each of its own takes the nearest.
Palette machine_colors(FadeMachine machine, std::span<const Color> custom = {});

/// The SNES dims its signal and not its palette, so its entries are only the nearest levels.
FadeTable hardware_fade_table(const HardwareFade& fade, std::span<const Color> custom = {});

int step_count(const HardwareFade& fade);

/// By the names of hardware-fade's choices.
HardwareFade hardware_fade_named(std::string_view machine, std::string_view to,
                                 std::string_view direction);

}  // namespace afterglow
