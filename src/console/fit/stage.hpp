// The console effect's cpu stage.
#pragma once

#include "image/image.hpp"
#include "palette/palette.hpp"

namespace afterglow {

/// The parameters of shaders/effects/console.glsl.
struct ConsoleSettings {
    std::string_view machine;
    std::string_view layer;
    bool check;
    int tiles;
    std::string_view dither;
    double strength;
    double seams;
    const Palette& lock;
    const Palette& colors;
    const Palette& given;
    int reserved;
    int first_tile;
    bool tall;
    std::string_view effort;
};

/// Gives packed ConsoleNotes. Screens are fitted one by one, and other frames all together. `clip`
/// is empty, or what console_survey() gave for the clip that the frame is from.
Bytes console_stage(std::span<Image> frames, ByteView clip, const ConsoleSettings& settings);

/// With some frames of a clip, it gives a packed ClipFit.
Bytes console_survey(std::span<Image> frames, ByteView unused, const ConsoleSettings& settings);
inline constexpr std::string_view console_survey_name = "console-survey";

/// Either of those as a routine, which takes its arguments one by one.
template <auto function>
Bytes console_routine(std::span<Image> frames, ByteView notes, std::string_view machine,
                      std::string_view layer, bool check, int tiles, std::string_view dither,
                      double strength, double seams, const Palette& lock, const Palette& colors,
                      const Palette& given, int reserved, int first_tile, bool tall,
                      std::string_view effort) {
    return function(frames, notes,
                    {machine, layer, check, tiles, dither, strength, seams, lock, colors, given,
                     reserved, first_tile, tall, effort});
}

}  // namespace afterglow
