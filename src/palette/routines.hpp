// This module as effect headers call it, with each choice by its name in a link.
#pragma once

#include <string_view>

#include "image/image.hpp"
#include "palette/builtin_luts.hpp"
#include "palette/fade_table.hpp"
#include "palette/palette.hpp"

namespace afterglow {

// palette

Image palette_swatches(const Palette& colors);
/// By the machine's numbers, if the palette is a machine's.
Image numbered_swatches(const PaletteText& colors);
Image nearest_entries(const Palette& colors, std::string_view match);
Image palette_mixes(const Palette& colors, std::string_view light, std::string_view match);
Image dither_thresholds(std::string_view dither);
void diffuse_errors(std::span<Image> grids, const Palette& colors, std::string_view dither,
                    double strength, std::string_view light, bool serpentine,
                    std::string_view match);

// hardware-fade. `colors` is empty, or the user's own for the machine's.

HardwareFade hardware_fade_named(std::string_view machine, std::string_view to,
                                 std::string_view direction);
Image machine_swatches(std::string_view machine, const Palette& colors);
Image machine_entries(std::string_view machine, const Palette& colors);
Image machine_fade(std::string_view machine, std::string_view to, std::string_view direction,
                   const Palette& colors);

// attribute-clash

Image clash_swatches(std::string_view machine);
Image numbered_clash_swatches(std::string_view machine);

// swap

/// Each colour of `from` above its partner in `to`, which is spread over them if it is of another
/// length. With either empty, one clear pair.
Image swap_pairs(const Palette& from, const Palette& to);

// cycle

/// The colours in a row. Without any, one clear pixel.
Image cycle_ramp(const Palette& colors);

// lut

template <Grade grade>
Image graded() {
    return builtin_lut(grade);
}

}  // namespace afterglow
