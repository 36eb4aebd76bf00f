// A frame's palettes: those that are taken from an effect's input, and the one that its result is
// in.
#pragma once

#include "look/look.hpp"
#include "palette/palette.hpp"
#include "work/table_cache.hpp"
#include "work/wait.hpp"

namespace afterglow {

/// Replaces each "auto" palette by colours from what its effect has measured. Their number may have
/// keyframes, so that waits for a frame's time.
Result<bool> resolve_palettes(Look& look, double time, TableCache& tables, Wait& wait);

/// The colours of the last effect that limits them, in order; or none.
struct FinalPalette {
    Palette colors;
    size_t effect = 0;
};

Result<bool> find_final_palette(const Look& look, double time, TableCache& tables, Wait& wait,
                                FinalPalette& found);

}  // namespace afterglow
