// A program that shows a picture on its machine. src/console/viewers has their code.
#pragma once

#include "console/fade.hpp"
#include "console/tiled.hpp"

namespace afterglow {

/// How a program fades, at 60 ticks a second.
struct RomFade {
    HardwareFade fade;
    /// For each stretch: its ticks, and then its step of the fade. With none there is no fade.
    std::vector<int> stretches;
    /// Otherwise the last step stays.
    bool repeats = false;
};

/// The picture must fill its machine's screen, and be legal. `ending` is the machine's, or "scr".
Result<Bytes> write_rom(const Tiled& picture, std::string_view ending, const RomFade& fade);

}  // namespace afterglow
