// Whether a stack's picture can go to a real machine as its console effect left it.
#pragma once

#include "console/write/rom.hpp"
#include "look/look.hpp"

namespace afterglow {

struct ConsoleStack {
    const Console* machine = nullptr;
    /// Not every machine has them.
    /// The choice of that name: "screen", "sprites" or "map".
    std::string layer;
    /// A hardware-fade for the machine, after the console; or null.
    const Layer* fade = nullptr;
};

/// After the console there may be that fade, and then only effects that imitate a screen.
Result<ConsoleStack> read_console_stack(const Look& look);

/// The same for a program whose file has this ending, which gives what it needs of the look.
Result<RomFade> plan_rom(const Look& look, std::string_view ending);

}  // namespace afterglow
