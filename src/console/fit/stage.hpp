// The console effect's cpu stage.
#pragma once

#include "image/image.hpp"
#include "palette/palette.hpp"

namespace afterglow {

/// Gives packed ConsoleNotes. Sprites are fitted all together, and screens one by one.
Bytes console_stage(std::span<Image> frames, std::string_view machine, std::string_view layer,
                    bool only_checks, int tiles, std::string_view dither, double strength,
                    const Palette& locked, const Palette& custom, std::string_view effort);

}  // namespace afterglow
