// The programs that show a picture on each machine, assembled.
#pragma once

#include <cstdint>

namespace afterglow::viewers {

inline constexpr uint8_t nes[] = {
#include "console/viewers/nes.inc"
};
inline constexpr uint8_t gameboy[] = {
#include "console/viewers/gameboy.inc"
};
inline constexpr uint8_t snes[] = {
#include "console/viewers/snes.inc"
};
inline constexpr uint8_t megadrive[] = {
#include "console/viewers/megadrive.inc"
};
inline constexpr uint8_t master_system[] = {
#include "console/viewers/master-system.inc"
};
inline constexpr uint8_t c64[] = {
#include "console/viewers/c64.inc"
};

}  // namespace afterglow::viewers
