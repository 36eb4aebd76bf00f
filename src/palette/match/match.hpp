// The ways to match a picture to a palette.
#pragma once

#include <span>

#include "palette/color_space.hpp"
#include "palette/palette.hpp"

namespace afterglow {

enum class Match {
    /// Each colour is reproduced as closely as the palette allows.
    color,
    /// The palette is a ramp: its darkest colour stands for black and its lightest for white.
    brightness,
    /// The nearest colour is judged as a painter would: by hue, and by whether there is one, more
    /// than by its strength. Mixes are as for `color`.
    hue,
    /// A colour is given a shade of its material's ramp; see palette/ramps.hpp. Mixes are as for
    /// `color`.
    ramps,
};

/// Puts the colours in order from dark to light, each once.
void sort_by_brightness(Palette& palette);

/// What each entry stands for: itself, or one of a run of evenly spaced greys.
Palette stand_ins(std::span<const Color> palette, Match match);

/// What is looked for among the stand-ins: the colour itself, or its grey.
constexpr Color sought(Color color, Match match) {
    return match != Match::brightness ? color
                                      : Color{luma(color), luma(color), luma(color), color.a};
}

}  // namespace afterglow
