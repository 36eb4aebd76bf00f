// Filling a box on a web page with cells that are whole and equal, whatever the box's size. The
// box is the variables `room_width` and `room_height`, and shows all of the source.
#pragma once

#include "effect/grid.hpp"
#include "look/look.hpp"

namespace afterglow {

/// Where a stack's cells take their size from the box.
struct CellSizing {
    enum Kind {
        effect,     ///< the effect at `place` makes a few cells more or fewer
        resampled,  ///< there are no cells yet, so the picture is resampled before `place`
        kept        ///< each cell counts, so the result is the largest whole multiple that fits
    };

    Kind kind = resampled;
    size_t place = 0;
    /// Whether an effect before that has given the picture another shape than the box's.
    bool is_reshaped = false;
};

CellSizing cell_sizing(const Look& look);

struct WholeCells {
    /// From the grid to the cells.
    LiveMapping cells;
    /// The coarsening whose undoing brings those to the box.
    LiveMapping coarsening;
};

/// Cells of the whole size that is nearest to that of `own`, while `on` holds.
WholeCells nearest_cells(const Pair& grid, const LiveMapping& own, const Formula& on,
                         bool is_reshaped);

/// The grid's own cells. They are resampled only if the box has fewer pixels than that.
WholeCells kept_cells(const Pair& grid);

}  // namespace afterglow
