// The console effect's cpu stage.
#pragma once

#include "image/image.hpp"
#include "palette/palette.hpp"

namespace afterglow {

/// Gives packed ConsoleNotes. Sprites are fitted all together, and screens one by one. `clip` is
/// empty, or what console_survey() gave for the clip that the frame is from.
Bytes console_stage(std::span<Image> frames, ByteView clip, std::string_view machine,
                    std::string_view layer, bool only_checks, int tiles, std::string_view dither,
                    double strength, const Palette& locked, const Palette& custom,
                    std::string_view effort);

/// With the same arguments, and some frames of a clip, it gives a packed ClipFit.
Bytes console_survey(std::span<Image> frames, ByteView unused, std::string_view machine,
                     std::string_view layer, bool only_checks, int tiles, std::string_view dither,
                     double strength, const Palette& locked, const Palette& custom,
                     std::string_view effort);
inline constexpr std::string_view console_survey_name = "console-survey";

}  // namespace afterglow
