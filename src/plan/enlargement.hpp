// The arithmetic of an enlargement. Each mapping here says how a picture of its `size` was made
// coarser, which is what the enlargement undoes.
#pragma once

#include "plan/plan.hpp"

namespace afterglow {

/// `width` in square pixels.
int shaped_width(int width, Size pixel_shape);

/// Multiplies the grid by `scale`.
LiveMapping scaling(const Pair& grid, int scale, Size pixel_shape);

/// Covers `size` with square cells. Blocks start at the corner, as they do on the picture; a new
/// frame is `centred`.
LiveMapping covering(Size grid, Size size, bool centred);

/// The same, carried on to the size of a port's room.
LiveMapping into_room(const LiveMapping& own, Framing::Room room);

/// The lines that a screen effect draws after these, of which the last is undone first.
Pitch pitch_after(std::span<const LiveMapping> coarsenings, int fallback);

}  // namespace afterglow
