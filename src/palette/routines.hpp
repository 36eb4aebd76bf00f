// This module as effect headers call it, with each choice by its name in a link.
#pragma once

#include <string_view>

#include "image/image.hpp"
#include "palette/dither/thresholds.hpp"
#include "palette/lut/builtin_luts.hpp"
#include "palette/palette.hpp"

namespace afterglow {

// palette

Image palette_swatches(const Palette& colors);
/// By the machine's numbers, if the palette is a machine's.
Image numbered_swatches(const PaletteText& colors);
Image nearest_entries(const Palette& colors, std::string_view match);
/// The same, by colour.
Image plain_entries(const Palette& colors);
Image palette_mixes(const Palette& colors, std::string_view light, std::string_view match);
/// Bayer's smallest, for a dither that is no pattern.
Pattern pattern_named(std::string_view dither);
Image dither_thresholds(std::string_view dither);
void diffuse_errors(std::span<Image> grids, const Palette& colors, std::string_view dither,
                    double strength, std::string_view light, bool serpentine,
                    std::string_view match);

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
