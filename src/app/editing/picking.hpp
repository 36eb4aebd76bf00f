// Picking a colour from the source, for an effect that takes one.
#pragma once

#include "look/look.hpp"
#include "work/footage.hpp"

namespace afterglow {

/// The source's colour under a place on the result, which is given from 0 to 1 across and down.
/// Nothing where the source is clear, or beside it. `unscaled` is the drawn frame's, and stands for
/// the source if it has any picture.
std::optional<Color> source_color_at(const Look& look, const Footage& source,
                                     std::span<const Picture> unscaled, double time,
                                     std::array<double, 2> place, int largest_side);

/// Adds a colour to those that an effect of Role::swap replaces. Unless its new colours are a ramp
/// of another length, it is its own partner until the user changes that.
Result<> add_swapped_color(Layer& effect, Color color);

}  // namespace afterglow
