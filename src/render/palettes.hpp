// A frame's palettes: those that are taken from its source, and the one that its result is in.
#pragma once

#include "palette/palette.hpp"
#include "render/frame_source.hpp"

namespace afterglow {

/// Replaces each "auto" palette by colours from the source's first frame, so that nothing flickers.
/// That frame is drawn into `scratch`.
Result<bool> resolve_palettes(Look& look, double time, FrameSource& source, Surface& scratch,
                              TableCache& tables, Wait& wait);

/// The colours of the last effect that limits them, in order; or none.
struct FinalPalette {
    Palette colors;
    size_t effect = 0;
};

Result<bool> find_final_palette(const Look& look, double time, TableCache& tables, Wait& wait,
                                FinalPalette& found);

}  // namespace afterglow
