// The geometry of a result with an exact size. The picture takes the result's shape as early as it
// can, and the enlargement then gives its cells a whole scale, and trims what is left over.
#pragma once

#include "effect/grid.hpp"
#include "look/look.hpp"

namespace afterglow {

/// The picture takes its shape after the last effect that has a shape of its own, or that places
/// something on the picture as it was.
ExactSize::Places places_of(const Look& look);

/// The look with only its first `count` effects, which draw just as they do in the whole of it.
Look stack_above(Look look, size_t count);

/// A new frame for the picture, and the scale at which its cells cover the result.
struct OutputFrame {
    Mapping mapping;
    int scale = 1;
};

/// Trims the picture to the result's shape, or gives it bars, for a later effect to make cells of.
Mapping shaped_like(Size grid, const ExactSize& output);

/// To the result's own size, whatever becomes of its pixels.
Mapping resampled_to(Size grid, const ExactSize& output);

/// Brings it to as many cells as the result takes. They stay as they are, unless there are far too
/// many, or they are only a photograph's pixels and a whole scale would waste much.
OutputFrame frame_for(Size grid, const ExactSize& output, bool are_cells);

/// For an effect that keeps its input's shape: the nearest whole scale, with the settings changed
/// to give as many cells as that takes, if need be and they can. Nothing, if they cannot.
std::optional<int> stretch_to(Settings& settings, Size grid, const ExactSize& output);

}  // namespace afterglow
