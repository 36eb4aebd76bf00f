// Fitting the frames of a clip so that they do not flicker. All have the same sub-palettes. The
// parts that stand still are fitted once, and keep their tiles; what moves shares the rest of the
// budget.
#pragma once

#include "console/fit/fit.hpp"

namespace afterglow {

struct ClipFit {
    /// What each cell shows in most frames. One that has no such look is clear.
    Image background;
    /// That picture fitted, in the clip's sub-palettes.
    Tiled fitted;
};

/// The frames are whole tiles, and of one size.
ClipFit fit_clip(std::span<const Image> frames, const ConsoleRequest& request,
                 const FitOptions& options);

/// As fit_picture().
Tiled fit_frame(const Image& frame, const ClipFit& clip, const ConsoleRequest& request,
                const FitOptions& options);

Bytes pack_clip(const ClipFit& clip);
/// Only for what pack_clip() gave.
ClipFit unpack_clip(ByteView bytes);

}  // namespace afterglow
