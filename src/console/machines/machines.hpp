// The table of machines. docs/extending.md says how to add one.
#pragma once

#include <array>

#include "console/write/rom.hpp"

namespace afterglow::machines {

extern const Console nes, gameboy, gbc, snes, megadrive, master_system, c64_hires, c64_multicolor,
    zx;

/// In the order of the menu.
inline constexpr std::array all = {
    &nes, &gameboy, &gbc, &snes, &megadrive, &master_system, &c64_hires, &c64_multicolor, &zx};

}  // namespace afterglow::machines
